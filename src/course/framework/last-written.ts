/** Most edits leave a page's skeleton as it was, and then Framework need not write the page again. */
import { normalize } from "node:path";
import type { Course } from "../course.ts";
import type { CompiledPage } from "../markdown/page.ts";

interface Written {
  readonly file: string;
  readonly given: string;
  readonly html: string;
}

/** All that a page is written from, but for the course's other files. */
function givenFor({ config }: Course, { page, head }: CompiledPage): string {
  const code = page.code.map(({ node }) => node.input);
  return JSON.stringify([config.pages, head, { ...page, code }]);
}

export class LastWritten {
  constructor(private readonly byAddress = new Map<string, Written>()) {}

  recall(address: string, course: Course, page: CompiledPage): string | undefined {
    const written = this.byAddress.get(address);
    return written?.given === givenFor(course, page) ? written.html : undefined;
  }

  keep(address: string, course: Course, page: CompiledPage, html: string): void {
    this.byAddress.set(address, {
      file: normalize(page.file),
      given: givenFor(course, page),
      html,
    });
  }

  /** Any other page may show the file that has changed, so only that file's own page is kept. */
  after(changed: string): LastWritten {
    return new LastWritten(new Map([...this.byAddress].filter(([, { file }]) => file === changed)));
  }
}
