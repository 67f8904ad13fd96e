import { checkFileSize, decodeText } from "../../text/text-file.ts";

/** Reads a file that someone chose or dropped. */
export async function readChosenFile(file: File): Promise<string> {
  checkFileSize(file.name, file.size);
  return decodeText(file.name, new Uint8Array(await file.arrayBuffer()));
}
