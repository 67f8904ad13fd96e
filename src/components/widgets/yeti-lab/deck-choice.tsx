import { type DeckFile, deckFile } from "../../../activities/yeti/setup.ts";
import type { Inputs } from "../../../activities/yeti-lab/index.ts";
import { readChosenFile } from "../../kit/chosen-file.ts";
import { FileButton } from "../../kit/file-button.tsx";
import { useServices } from "../../shell/services.ts";
import { Choice } from "./controls.tsx";

interface Props {
  readonly inputs: Inputs;
  readonly file: DeckFile;
  choose(reading: Promise<DeckFile>): void;
}

export function DeckChoice({ inputs, file, choose }: Props) {
  const { read } = useServices();
  const names = [...new Set([...inputs.levels, inputs.file.name, file.name])];
  const named = async (level: string) =>
    level === inputs.file.name ? inputs.file : deckFile({ level }, read);
  const opened = async (chosen: File) => ({
    name: chosen.name,
    text: await readChosenFile(chosen),
  });

  return (
    <>
      <Choice
        label="Deck"
        value={file.name}
        choices={names.map((name) => [name, name] as const)}
        choose={(name) => choose(named(name))}
      />
      <FileButton
        label="Open a deck…"
        accept=".csv,.tsv,.txt,.yaml,.yml,.json"
        open={(chosen) => choose(opened(chosen))}
      />
    </>
  );
}
