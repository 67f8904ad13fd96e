import type { Command } from "commander";
import { readExercise } from "../activities/exercise.ts";
import type { Option } from "../activities/options.ts";
import { deckFile } from "../activities/yeti/setup.ts";
import { graphOf, lab, scenarioOf } from "../activities/yeti-lab/index.ts";
import { stepBudget } from "../math/budget.ts";
import { runStudy, type Study } from "../math/yeti/simulator/study.ts";
import { estimates } from "../math/yeti/simulator/tally.ts";
import { checkTargets } from "../math/yeti/simulator/targets.ts";
import { InputError } from "../text/input-error.ts";
import { numeral, quote } from "../text/words.ts";
import { surroundings } from "./surroundings.ts";

export function addSimulate(program: Command): void {
  const command = program
    .command("simulate")
    .description("play many games of YETI with a deck, and give the figures")
    .argument("<game>", "yeti")
    .argument("[file]", "a deck, a pairing graph, or - for standard input")
    .option("--json", "write one JSON object")
    .option("--seed <text>", "the same seed always gives the same figures")
    .option("--reinforcement [true|false]", "let players swap three series once a game", false);
  for (const [name, { help, accepts }] of Object.entries<Option<unknown>>(lab.options)) {
    if (name !== "reinforcement") command.option(`--${name} <value>`, `${help} It is ${accepts}.`);
  }

  command.action(async (game: string, src: string | undefined, { json, ...flags }) => {
    if (game !== "yeti") throw new InputError(`Only yeti can be simulated, not ${quote(game)}.`);
    const { options, settings } = readExercise(lab, { ...flags, src });
    const { read } = await surroundings();
    const graph = await graphOf(await deckFile(options, read), stepBudget(Infinity));
    const { games } = options;
    const { study } = runStudy({
      graph,
      scenario: scenarioOf(options),
      games,
      seed: settings.seed,
    });
    console.log(json ? JSON.stringify(figures(study)) : readable(study));
  });
}

function figures(study: Study) {
  const found = Object.entries(estimates(study.chosen));
  return {
    games: study.chosen.games,
    ...Object.fromEntries(found.map(([name, { value }]) => [name, value])),
    intervals: Object.fromEntries(found.map(([name, { low, high }]) => [name, [low, high]])),
    targets: checkTargets(study),
  };
}

function readable(study: Study): string {
  const shown = (value: number) => value.toFixed(2);
  const rows = Object.entries(estimates(study.chosen)).map(([name, { value, low, high }]) => {
    const unit = name === "rounds" || name === "pairs" ? " " : "%";
    return `  ${name.padEnd(10)}${shown(value).padStart(7)}${unit}  (${shown(low)} to ${shown(high)})`;
  });
  const targets = checkTargets(study).map(
    ({ aim, found, met, isClose }) =>
      `  ${met ? "met   " : "missed"}  ${aim}: ${found}${isClose ? " (too close to be sure)" : ""}`,
  );
  const heading = `${numeral(study.chosen.games)} games, with 95% intervals`;
  return [heading, ...rows, "", "Design targets", ...targets].join("\n");
}
