import { useState } from "preact/hooks";
import { scormPackage } from "../../../export/scorm-package.ts";
import {
  type Design,
  fenceSnippet,
  iframeSnippet,
  pageAddress,
  scriptSnippet,
} from "../../../export/snippets.ts";
import { type Kit, widgetPage } from "../../../export/standalone.ts";
import { Button } from "../../kit/button.tsx";
import { Copyable } from "../../kit/copyable.tsx";
import { download } from "../../kit/download.ts";
import { useJob } from "../../kit/job.ts";
import { JobStatus } from "../../kit/job-status.tsx";
import { Tabs } from "../../kit/tabs.tsx";
import { useServices } from "../../shell/services.ts";

const FORMS = {
  Script: {
    write: scriptSnippet,
    use: "For your own web page, Quarto or Pandoc notes, or reveal.js slides.",
  },
  Iframe: {
    write: iframeSnippet,
    use: "For Moodle, Canvas and other sites that strip scripts. Paste it in their HTML view.",
  },
  Fence: {
    write: fenceSnippet,
    use: "For a chapter of a Playproof course. Put any file beside the chapter.",
  },
  Link: { write: pageAddress, use: "Opens the widget on a page of its own." },
};

type Form = keyof typeof FORMS;

export function Outputs({ design, title, kit }: { design: Design; title: string; kit: Kit }) {
  const { site } = useServices();
  const [form, setForm] = useState<Form>("Script");
  const job = useJob();
  const name = design.options.id ?? design.widget;
  const saveHtml = async () =>
    download(`${name}.html`, (await widgetPage(design, kit)).html, "text/html");
  const saveScorm = async () =>
    download(
      `${name}-scorm.zip`,
      await scormPackage(await widgetPage(design, kit), kit),
      "application/zip",
    );

  return (
    <div class="card stack">
      <h2>3. Take it away</h2>
      <Tabs<Form>
        label="Kind of snippet"
        tabs={(Object.keys(FORMS) as Form[]).map((key) => [key, key])}
        current={form}
        choose={setForm}
      />
      <small>{FORMS[form].use}</small>
      <Copyable label="Snippet" text={FORMS[form].write(design, site.base, title)} rows={4}>
        <Button label="Download as one HTML file" onClick={() => job.start(saveHtml)} />
        <Button
          label="Download for Moodle or Canvas (SCORM)"
          onClick={() => job.start(saveScorm)}
        />
      </Copyable>
      <JobStatus job={job} />
    </div>
  );
}
