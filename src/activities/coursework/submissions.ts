/** Files as they come from students or from a learning platform. */
import { unzipSync } from "fflate";
import { InputError } from "../../text/input-error.ts";
import { numeral, quote } from "../../text/words.ts";
import { submitterOf } from "./submitters.ts";

const ZIP_LIMITS = { bytes: 500_000_000, files: 20_000 } as const;

/** A platform's zip may hold a student's own. */
const DEEPEST_ZIP = 2;

export interface Submission {
  readonly path: string;
  /** The zip that it came in. */
  readonly download?: string;
  /** Throws an `InputError` if the file cannot be had. */
  bytes(): Uint8Array;
}

/** A folder, or what an operating system leaves in one. It may still show who handed in. */
export function isClutter(path: string): boolean {
  return /(^|[\\/])(\._[^\\/]*|\.DS_Store|Thumbs\.db|desktop\.ini|\.git[\\/].*)$|\/$/.test(path);
}

/** What has been unpacked so far. */
interface Tally {
  bytes: number;
  files: number;
}

function unreadable(path: string, why: string): Submission {
  return {
    path,
    bytes() {
      throw new InputError(why);
    },
  };
}

/** A zip gives the files inside it. Their stated sizes are added up before any is unpacked. */
export function submissionsIn(path: string, bytes: Uint8Array): Submission[] {
  return unpack(path, bytes, { bytes: 0, files: 0 }, 0).map((file) =>
    file.path === path ? file : { ...file, download: path },
  );
}

function unpack(path: string, bytes: Uint8Array, tally: Tally, depth: number): Submission[] {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8;
  if (!isZip) return [{ path, bytes: () => bytes }];
  const members = membersOf(bytes);
  if (!members) return [unreadable(path, "The zip cannot be opened.")];
  if (members.some(({ name }) => name === "[Content_Types].xml" || name === "mimetype")) {
    return [unreadable(path, "It is an office document, and not a hand-in.")];
  }
  if (depth === DEEPEST_ZIP) {
    return [unreadable(path, "It is a zip in a zip in a zip, and the limit is two deep.")];
  }

  const total = members.reduce((size, member) => size + member.size, tally.bytes);
  if (total > ZIP_LIMITS.bytes || tally.files + members.length > ZIP_LIMITS.files) {
    const limit = `${numeral(ZIP_LIMITS.bytes)} bytes or ${numeral(ZIP_LIMITS.files)} files`;
    const why = `${quote(path)} unpacks past the limit of ${limit}.`;
    // One student's zip must not stop the rest being marked.
    if (depth === 0) throw new InputError(why);
    return [unreadable(path, why)];
  }
  Object.assign(tally, { bytes: total, files: tally.files + members.length });

  const contents = extract(bytes, 0, members.length);
  const files = members.flatMap(({ name }, i) => {
    const [inner, content] = [depth > 0 ? `${path}/${name}` : name, contents[i]];
    if (/(^|\/)__MACOSX\//.test(name)) return [];
    return content
      ? unpack(inner, content, tally, depth + 1)
      : [unreadable(inner, "It is corrupt or locked, and cannot be unpacked.")];
  });
  const isUsed = files.some((file) => !isClutter(file.path) || (depth === 0 && submitterOf(file)));
  return isUsed ? files : [...files, unreadable(path, "The zip is empty.")];
}

function membersOf(zip: Uint8Array): { name: string; size: number }[] | undefined {
  const members: { name: string; size: number }[] = [];
  try {
    unzipSync(zip, {
      filter({ name, originalSize, size }) {
        members.push({ name, size: Math.max(originalSize, size) });
        return false;
      },
    });
    return members;
  } catch {
    return undefined;
  }
}

/**
 * The members in a range, in order. The library stops at a corrupt one, and gives only one of two
 * with the same path, so a range that has either is halved.
 */
function extract(zip: Uint8Array, from: number, to: number): (Uint8Array | undefined)[] {
  const names: string[] = [];
  let index = -1;
  const filter = ({ name }: { name: string }) =>
    ++index >= from && index < to && names.push(name) > 0;
  try {
    const files = unzipSync(zip, { filter });
    if (new Set(names).size === names.length) return names.map((name) => files[name]);
  } catch {
    if (to - from === 1) return [undefined];
  }
  const middle = Math.ceil((from + to) / 2);
  return [...extract(zip, from, middle), ...extract(zip, middle, to)];
}
