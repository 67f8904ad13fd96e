/** The course as a town, with a building for each chapter. */
import { useState } from "preact/hooks";
import { Tabs } from "../../kit/tabs.tsx";
import type { Tool, ToolProps } from "../mount.tsx";
import { useProgress } from "../standing.ts";
import { Building } from "./building.tsx";
import styles from "./town.css";

const LOOKS = [
  ["town", "Town"],
  ["list", "List"],
] as const;

type Look = (typeof LOOKS)[number][0];

function View({ syllabus }: ToolProps) {
  const progress = useProgress(syllabus);
  const [look, setLook] = useState<Look>("town");
  const chapters = syllabus.pages.filter(({ page }) => page.startsWith("chapters/"));

  return (
    <>
      <ol class={look}>
        {chapters.map(({ page, title, exercises }, index) => {
          const solved = progress.solvedIn(exercises);
          return (
            <li key={page}>
              <a href={progress.addressOf(page)}>
                {look === "town" && (
                  <Building
                    index={index}
                    share={exercises.length > 0 ? solved / exercises.length : 1}
                  />
                )}
                <span>{title}</span>{" "}
                {exercises.length > 0 && <small>{`${solved} of ${exercises.length} solved`}</small>}
              </a>
            </li>
          );
        })}
      </ol>
      <div class="row">
        <Tabs<Look> label="Show the chapters as" tabs={LOOKS} current={look} choose={setLook} />
      </div>
    </>
  );
}

export default { View, styles: [styles] } satisfies Tool;
