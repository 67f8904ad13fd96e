/** Who handed a file in, where a learning platform has put that in its path. */

export interface Submitter {
  /** As the platform shows them. Under blind marking it is their number. */
  readonly name: string;
  /** What tells them apart in their download: a number, or on Blackboard the assignment's title and their username. */
  readonly account: string;
  readonly platform: "Moodle" | "Canvas" | "Blackboard";
  readonly download: string;
}

const MOODLE = /^(?<name>.*?)_(?<account>\d+)_assignsubmission_/;
const CANVAS_BLIND = /^anon_(?:LATE_)?(?<account>[a-z0-9]+)_/i;
const CANVAS = /^(?<name>[^\s_]+?)_(?:LATE_)?(?<account>\d+)_(?:\d+_.|(?:text|link)\.html$)/i;
const BLACKBOARD = /^(?<account>.*_.*?)_attempt_\d{4}(?:-\d\d){5}[_.]/;

function submitterIn(part: string): Omit<Submitter, "download"> | undefined {
  const moodle = MOODLE.exec(part)?.groups;
  if (moodle) {
    const { name, account } = moodle;
    const isHidden = name === "Participant" || name === "";
    return { platform: "Moodle", account, name: isHidden ? `Participant ${account}` : name };
  }
  const user = BLACKBOARD.exec(part)?.groups?.account;
  if (user) return { platform: "Blackboard", account: user, name: user.replace(/.*_/, "") };
  const blind = CANVAS_BLIND.exec(part)?.groups?.account;
  if (blind) return { platform: "Canvas", account: blind, name: `Anonymous ${blind}` };
  const canvas = CANVAS.exec(part)?.groups;
  return canvas && { platform: "Canvas", account: canvas.account, name: canvas.name };
}

/** The outermost name counts, since a student chooses those inside it. */
export function submitterOf({
  path,
  download = "",
}: {
  path: string;
  download?: string;
}): Submitter | undefined {
  const parts = path.split(/[\\/]/);
  for (const [depth, part] of parts.entries()) {
    // Canvas makes no folders, and a folder called "maths_2026_27_week" is nobody.
    const found = submitterIn(part);
    const isFolder = depth < parts.length - 1 && !/\.zip$/i.test(part);
    if (!found || (found.platform === "Canvas" && isFolder)) continue;
    return { ...found, download: [download, ...parts.slice(0, depth)].join("/") };
  }
  return undefined;
}

/** Only Canvas's accounts are the same for every assignment, so between downloads only the name can tell. */
export function isSamePerson(a: Submitter, b: Submitter): boolean {
  const isRenumbered = a.platform !== "Canvas" && a.download !== b.download;
  return isRenumbered ? a.name === b.name : a.platform === b.platform && a.account === b.account;
}

export function isBlind({ name, account }: Submitter): boolean {
  return name.endsWith(` ${account}`);
}
