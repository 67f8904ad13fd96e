import type { ComponentChildren } from "preact";
import { BoardKeys } from "../graph/keys-help.tsx";

/** An activity's own terms, and then what is the same for all. */
export function CertificateHelp({ children }: { children: ComponentChildren }) {
  return (
    <>
      {children}
      <p>
        Choose your answer, and lay its evidence on the board by tapping or by typing. Then press
        “Check”. Drag a vertex to move it.
      </p>
      <BoardKeys />
    </>
  );
}
