/** The controls of the part that is selected. */
import type { Edit } from "../../../../math/adventure/edits.ts";
import type { Connection, Game, GameNode, Part } from "../../../../math/adventure/game.ts";
import { Button } from "../../../kit/button.tsx";
import type { Drawable } from "./changes.ts";
import { Count, Flag, Name } from "./fields.tsx";

interface Props {
  readonly game: Game;
  readonly selected: Part;
  edit(edit: Edit): boolean;
  /** Begins a wire from the part. */
  draw(kind: Drawable): void;
}

export function Inspector(props: Props) {
  const Controls = { node: NodeControls, connection: ConnectionControls, link: LinkControls }[
    props.selected.part
  ];
  return <Controls {...props} />;
}

function NodeControls({ game, selected: { index }, edit, draw }: Props) {
  const node = game.nodes[index];
  const set = (changed: GameNode) => edit({ type: "set-node", index, node: changed });
  const name = <Name label="Name" value={node.name} set={(name) => set({ ...node, name })} />;
  if (node.kind === "object") {
    return (
      <>
        {name}
        <Flag
          label="Countable"
          value={node.countable}
          set={(countable) => set({ ...node, countable })}
        />
        <Button label="Require…" onClick={() => draw("requires")} />
      </>
    );
  }
  return (
    <>
      {name}
      <Flag label="Start" value={node.start} set={(start) => set({ ...node, start })} />
      <Flag label="Goal" value={node.goal} set={(goal) => set({ ...node, goal })} />
      <Flag
        label="Random"
        value={node.exit === "random"}
        set={(isRandom) => set({ ...node, exit: isRandom ? "random" : "choice" })}
      />
      <Button label="Connect…" onClick={() => draw("connection")} />
      <Button label="Provide…" onClick={() => draw("provides")} />
      <Button label="Deprive…" onClick={() => draw("deprives")} />
    </>
  );
}

function ConnectionControls({ game, selected: { index }, edit, draw }: Props) {
  const connection = game.connections[index];
  const { from, to, both, requires } = connection;
  const set = (change: Partial<Connection>) =>
    edit({ type: "set-connection", index, connection: { ...connection, ...change } });
  return (
    <>
      <Flag label="Two-way" value={both} set={(value) => set({ both: value })} />
      <Button label="Reverse" disabled={both} onClick={() => set({ from: to, to: from })} />
      <Button label="Require…" onClick={() => draw("requires")} />
      {requires.map(({ object, count }, place) => (
        <span key={object} class="field">
          <Count
            label={`Needs ${game.nodes[object].name} ×`}
            value={count}
            set={(value) => set({ requires: requires.with(place, { object, count: value }) })}
          />
          <Button
            look="icon"
            icon="close"
            label={`Stop requiring ${game.nodes[object].name}`}
            onClick={() => set({ requires: requires.toSpliced(place, 1) })}
          />
        </span>
      ))}
    </>
  );
}

function LinkControls({ game, selected: { index }, edit }: Props) {
  const link = game.links[index];
  const set = (count: number) => edit({ type: "set-link", index, link: { ...link, count } });
  return <Count label="Count" value={link.count} set={set} />;
}
