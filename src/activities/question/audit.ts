/** The build's test of a question: for many seeds, its author's own answers get the verdicts that they should. */
import { show } from "../../math/language/values.ts";
import { range } from "../../math/lists.ts";
import { seededRandom } from "../../math/random.ts";
import { InputError, orFault } from "../../text/input-error.ts";
import { withoutDelimiters } from "../../text/tex-spans.ts";
import { list, quote } from "../../text/words.ts";
import type { Dialect } from "./dialect.ts";
import type { Kind } from "./kind.ts";
import { type PosedPart, pose, type Source, sceneFor } from "./pose.ts";
import type { Scene } from "./scene.ts";
import type { Part } from "./schema.ts";
import { concealed } from "./sealing.ts";
import { isForeseen, replyTo } from "./state.ts";

const SEEDS = 60;

/** Is told of a listed mistake that is a right answer. Every other fault is thrown. */
type OnClash = (scene: Scene, message: string) => void;

function verdictOn(kind: Kind, posed: PosedPart, typed: string) {
  const reply = orFault(() => replyTo(kind, posed, typed));
  if (reply instanceof InputError) return { verdict: "refused", says: reply.message };
  const { status, says } = reply;
  return { verdict: status === "near" ? "refused" : status, says: withoutDelimiters(says) };
}

function auditPart(kind: Kind, part: Part, posed: PosedPart, scene: Scene, onClash: OnClash): void {
  const { task, secret } = posed;
  if (!secret) return;
  const values = Object.entries(scene.setting.values).map(
    ([name, v]) => `${name} = ${show(v, 40)}`,
  );
  const when = values.length > 0 ? `with ${list(values)}, ` : "";

  const model = kind.model(secret.key, task);
  const own = verdictOn(kind, posed, model);
  if (own.verdict !== "right" && own.verdict !== "kept") {
    scene.fail(`${when}its own answer, ${quote(model)}, is not accepted. ${own.says}`);
  }
  for (const { answer } of secret.mistakes) {
    const isModel = isForeseen(kind, kind.read(model, task), answer, task);
    if (!isModel && verdictOn(kind, posed, answer).verdict !== "right") continue;
    const message = `${when}the mistake ${quote(answer)} is a right answer. Rule that out with “where”.`;
    onClash(scene.at("mistakes"), message);
  }
  for (const [i, check] of (part.checks ?? []).entries()) {
    const here = scene.at("checks").at(i);
    const typed = here.typed(check.answer);
    const { verdict, says } = verdictOn(kind, posed, typed);
    if (verdict !== check.verdict) {
      here.fail(`${when}${quote(typed)} is ${verdict}, and not ${check.verdict}. ${says}`);
    }
    const wanted = withoutDelimiters(here.words(check.says));
    if (!says.includes(wanted)) {
      here.fail(
        `${when}the reply to ${quote(typed)} does not say ${quote(wanted)}. It is: ${says}`,
      );
    }
  }
}

export function audit(dialect: Dialect, source: Source, onClash: OnClash, seeds = SEEDS): void {
  const published = source.sealed && { ...source, question: concealed(dialect, source) };
  const seen = new Set<string>();
  for (const seed of range(seeds)) {
    const sceneOf = (given: Source) => sceneFor(dialect, given, seededRandom(`audit ${seed}`));
    const scene = sceneOf(source);
    const { parts, essence } = pose(dialect, source, scene);
    if (seen.has(essence)) continue;
    seen.add(essence);
    for (const [i, posed] of parts.entries()) {
      const kind = dialect.kinds[posed.kind];
      auditPart(kind, source.question.parts[i], posed, scene.at("parts").at(i), onClash);
    }
    if (published && pose(dialect, published, sceneOf(published)).essence !== essence) {
      scene.at("parts").fail("a sealed answer must have the same shape for every seed.");
    }
  }
}
