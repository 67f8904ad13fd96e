import type { Budget } from "../../math/budget.ts";
import { digest } from "../../math/hash.ts";
import type { PairingGraph } from "../../math/yeti/deck/pairing.ts";
import type { DeckStudy } from "../../math/yeti/simulator/deck-study.ts";
import { MOVE_STYLES } from "../../math/yeti/simulator/matching.ts";
import { PLAYERS } from "../../math/yeti/simulator/sight.ts";
import type { Scenario } from "../../math/yeti/simulator/simulate.ts";
import type { Definition } from "../activity.ts";
import { loaderOutput } from "../built-in.ts";
import { choiceOption, integerOption, withDefault } from "../options.ts";
import {
  DECK_OPTIONS,
  type DeckFile,
  type DeckOptions,
  deckFile,
  levelFiles,
  readNamed,
  SETUP_OPTIONS,
  setupOf,
} from "../yeti/setup.ts";

export interface Options extends DeckOptions, Scenario {
  readonly games: number;
}

export interface Inputs {
  readonly file: DeckFile;
  readonly levels: readonly string[];
  /** What the loader worked out. */
  readonly prepared: readonly DeckStudy[];
}

export function scenarioOf(options: Scenario): Scenario {
  return { ...setupOf(options), player: options.player, moves: options.moves };
}

export function preparedFor({ prepared }: Inputs, { text }: DeckFile): DeckStudy | undefined {
  const wanted = digest(text);
  return prepared.find((deck) => deck.digest === wanted);
}

/** The prover is fetched only for a deck that the loader has not seen. */
const readers = () => import("../../math/yeti/deck/pairing-file.ts");

export async function graphOf(file: DeckFile, budget: Budget): Promise<PairingGraph> {
  const { readPairing } = await readers();
  return readNamed(file, (text) => readPairing(text, budget));
}

export const lab: Definition<Options, Inputs> = {
  name: "yeti-lab",
  title: "Tune YETI by simulation",
  summary: "Play thousands of games of YETI, to see what its rules do.",
  options: {
    ...DECK_OPTIONS,
    ...SETUP_OPTIONS,
    player: withDefault(
      choiceOption("What players see: easy pairs, one step more, or all.", PLAYERS),
      "experienced",
    ),
    moves: withDefault(
      choiceOption("Whether they lay the first pairs that fit, or the most.", MOVE_STYLES),
      "optimal",
    ),
    games: withDefault(integerOption("The games in a run.", 1, 10_000_000), 10_000),
  },
  examples: {
    beginners: { player: "beginner", moves: "simplified", reinforcement: false },
    expert: { level: "expert" },
  },

  async load(options, read) {
    const file = await deckFile(options, read);
    const levels = [...(await levelFiles(read)).keys()];
    const prepared = JSON.parse((await loaderOutput("yeti-lab/decks.json", read)) ?? "[]");
    const inputs = { file, levels, prepared };
    if (!preparedFor(inputs, file)) await readNamed(file, (await readers()).checkPairing);
    return inputs;
  },
};
