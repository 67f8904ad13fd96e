/** What a result depended on, such as a file's content. It is fresh while every such fact still holds. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";

/** A kind, and what it is asked of. Nothing that depends on `chance` is ever fresh. */
export type Question = readonly [
  kind: "file" | "list" | "tree" | "env" | "chance",
  subject: string,
];
export type Fact = readonly [question: Question, answer: string];

export function hashOf(...parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, 20);
}

export function answer([kind, subject]: Question): string {
  if (kind === "chance") return "";
  if (kind === "env") return hashOf(JSON.stringify([process.env[subject]]));
  try {
    if (kind !== "file") {
      return hashOf(
        ...readdirSync(subject, { recursive: kind === "tree", encoding: "utf8" }).sort(),
      );
    }
    return statSync(subject).isFile() ? hashOf(readFileSync(subject)) : "folder";
  } catch {
    return "unreadable";
  }
}

export function allHold(facts: readonly Fact[]): boolean {
  return facts.every(([question, then]) => question[0] !== "chance" && answer(question) === then);
}
