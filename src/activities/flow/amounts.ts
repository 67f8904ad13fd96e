/** A flow on the board. An edge with no arrow has a signed amount, and is drawn with the arrow that it gives. */
import { amountText } from "../../math/graphs/links.ts";
import type { DrawnNetwork, Link } from "../../math/graphs/network.ts";
import type { LabelTool } from "../kit/certificate/tools/label.ts";
import { type Amount, labelEdges } from "../kit/certificate/tools/label.ts";
import type { Marking } from "../kit/certificate/tools/tool.ts";

const isBack = (amount: Amount) => String(amount).startsWith("-");
const size = (amount: Amount) => String(amount).replace("-", "");

export function oriented(shown: DrawnNetwork, amounts: readonly Amount[]): DrawnNetwork {
  const links = shown.links.map((link, edge): Link => {
    if (link.arrow || !amounts[edge]) return link;
    const [u, v] = link.ends;
    return { ...link, arrow: true, ends: isBack(amounts[edge]) ? [v, u] : [u, v] };
  });
  return { ...shown, links };
}

export function carrying({ arrow }: Link, amount: Amount): Marking | undefined {
  if (!amount) return undefined;
  const badge = amountText(arrow ? amount : size(amount));
  return { look: "picked", badge, says: `carries ${badge}` };
}

const labelling = labelEdges("flow", "Your flow", { signed: true });

export const flowing: LabelTool<"flow"> = {
  ...labelling,
  instruction: ({ links }) =>
    links.every(({ arrow }) => arrow)
      ? "Tap an edge, and give its flow. An edge that you leave alone carries nothing."
      : "Tap an edge, and give its flow. On x–y it runs from x to y, and a negative amount runs back.",
  picture: (_, amounts, shown) => oriented(shown, amounts),
  atEdge: ({ links }, amounts, edge) => carrying(links[edge], amounts[edge]),
  towards: (board, amounts, goal) =>
    labelling
      .towards(board, amounts, goal)
      ?.filter(({ edge = 0, value }) => value || amounts[edge]),
};
