import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";

interface Props extends Pick<ComponentProps<typeof Button>, "label" | "look" | "disabled"> {
  /** The endings to offer, such as ".csv,.yaml". */
  readonly accept?: string;
  open(file: File): void;
}

/** A button that asks for a file. Choosing the same one again opens it again. */
export function FileButton({ accept, open, ...button }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) open(file);
          currentTarget.value = "";
        }}
      />
    </>
  );
}
