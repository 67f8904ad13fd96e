import { ControlsHelp } from "./stage/controls-help.tsx";

export function Help() {
  return (
    <>
      <p>
        <strong>Solve all six faces.</strong> Each lights up when it is right. On the classic cube,
        that is when its four stickers match.
      </p>
      <p>
        <strong>On a word cube,</strong> a face must spell a word: top row, then bottom row, with
        the face held any way up. Any word in the dictionary counts, not only the goal words.{" "}
        <strong>In the strict game</strong> the letters must also stand the same way up, with the
        marked one first.
      </p>
      <ControlsHelp />
    </>
  );
}
