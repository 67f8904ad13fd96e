import { Button } from "./button.tsx";

interface Props {
  /** Of the main button, which poses the puzzle. */
  readonly label: string;
  readonly ready: boolean;
  /** For an editor in which something is drawn. */
  readonly draft?: { readonly canUndo: boolean; undo(): void; clear(): void };
  play(): void;
  cancel(): void;
}

/** The row of buttons that ends an editor. */
export function EditorActions({ label, ready, draft, play, cancel }: Props) {
  return (
    <div class="row">
      <Button look="primary" label={label} disabled={!ready} onClick={play} />
      {draft && (
        <>
          <Button
            look="tool"
            icon="undo"
            label="Undo"
            disabled={!draft.canUndo}
            onClick={draft.undo}
          />
          <Button look="tool" icon="reset" label="Clear" onClick={draft.clear} />
        </>
      )}
      <Button label="Cancel" onClick={cancel} />
    </div>
  );
}
