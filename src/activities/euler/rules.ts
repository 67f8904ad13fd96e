import { isDirected } from "../../math/graphs/network.ts";
import { InputError } from "../../text/input-error.ts";
import { kindOption } from "../kit/certificate/kinds.ts";
import { certificateRules } from "../kit/certificate/rules.ts";
import { booleanOption, withDefault } from "../options.ts";
import { apart, aTrail, odd, type Terms, trail, unbalanced } from "./claims.ts";
import { generate, type Options } from "./generate.ts";

export const rules = certificateRules<Options, Terms>({
  name: "euler",
  title: "Euler trails",
  summary: "Walk along every edge once, or show why nobody can.",
  keeps: ["arrows", "repeats"],
  options: {
    closed: withDefault(booleanOption("Whether the trail must end where it starts."), false),
    directed: booleanOption("Whether a generated graph has arrows."),
    kind: kindOption("Whether a generated graph has such a trail."),
  },
  examples: {
    Königsberg: { graph: "konigsberg" },
    "The envelope": { graph: "a@0,9 b@8,9 c@8,4 d@0,4 e@4,0 a-b-c-d-a-c-e-d-b" },
    "A closed trail": { closed: true, kind: "possible" },
    "One-way streets": { directed: true, closed: true },
    "Loops and arrows": { graph: "00->00->01->10->01->11->11->10->00", closed: true },
  },
  generator: {
    sizes: { least: 5, most: 30, usual: 9 },
    options: ["directed", "kind"],
    make: generate,
    like: (network) => ({ directed: isDirected(network) }),
  },

  terms({ closed }, { links }) {
    if (links.length === 0) throw new InputError("The graph has no edge to walk along.");
    if (links.some(({ arrow }) => arrow !== links[0].arrow)) {
      throw new InputError(
        "Some edges have arrows and some have none. Give them to all, or to none.",
      );
    }
    return { closed };
  },
  task: (given) =>
    `Is there a ${aTrail(given)} that uses every edge exactly once${isDirected(given) ? ", following the arrows" : ""}? Walk one, or show why there is none.`,
  idea: (given) =>
    `A trail that passes through a vertex arrives by one edge and leaves by another. So count ${isDirected(given) ? "the arrows in and out" : "the edges"} at each vertex: where must the trail start and end?`,
  claims: { trail, odd, unbalanced, apart },
});
