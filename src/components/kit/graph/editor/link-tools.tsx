/** What the editor offers for arrows, weights and loops, where the activity takes them. */
import { useState } from "preact/hooks";
import { exactAmount } from "../../../../math/graphs/amounts.ts";
import { linkNames, weightText } from "../../../../math/graphs/links.ts";
import type { DrawnNetwork, Feature, Link } from "../../../../math/graphs/network.ts";
import { Button } from "../../button.tsx";
import type { Picked } from "./sketch-pad.tsx";

interface Props {
  readonly network: DrawnNetwork;
  readonly features: readonly Feature[];
  readonly picked: Picked;
  readonly directed: boolean;
  direct(directed: boolean): void;
  addLoop(vertex: number): void;
  replace(index: number, link: Link): void;
}

export function LinkTools({
  network,
  features,
  picked,
  directed,
  direct,
  addLoop,
  replace,
}: Props) {
  const { vertex, link: index } = picked;
  const link = index === undefined ? undefined : network.links[index];
  const change = (changes: Partial<Link>) =>
    link && index !== undefined && replace(index, { ...link, ...changes });
  return (
    <div class="row tools">
      {features.includes("arrows") && (
        <Button look="quiet" label="Arrows" pressed={directed} onClick={() => direct(!directed)} />
      )}
      {directed && (
        <Button
          look="quiet"
          label="Reverse"
          disabled={!link}
          onClick={() => link && change({ ends: [link.ends[1], link.ends[0]] })}
        />
      )}
      {features.includes("repeats") && (
        <Button
          look="quiet"
          label="Add a loop"
          disabled={vertex === undefined}
          onClick={() => vertex !== undefined && addLoop(vertex)}
        />
      )}
      {features.includes("weights") && link && index !== undefined && (
        <WeightField
          key={index}
          name={linkNames(network)[index]}
          link={link}
          set={(weight) => change({ weight })}
        />
      )}
    </div>
  );
}

function WeightField({ name, link, set }: { name: string; link: Link; set(weight: string): void }) {
  const [typed, setTyped] = useState<string>();
  const isUnread = typed !== undefined && exactAmount(typed) === undefined;

  function type(text: string): void {
    setTyped(text);
    const weight = exactAmount(text);
    if (weight !== undefined) set(weight);
  }
  return (
    <label class="field">
      Weight of {name}{" "}
      <input
        size={5}
        value={typed ?? weightText(link)}
        aria-invalid={isUnread}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      {isUnread && <small class="problem">Give a number, such as 3, 2.5 or 1/3.</small>}
    </label>
  );
}
