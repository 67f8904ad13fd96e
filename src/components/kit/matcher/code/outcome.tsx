/** What a check found: the smallest failure, drawn, or what is known of a program that passed. */
import type { State } from "../../../../activities/kit/matcher/state.ts";
import { type Check, failureText, type Pass } from "../../../../math/bijections/outcome.ts";
import { count } from "../../../../text/words.ts";
import { Button } from "../../button.tsx";
import type { Example } from "../examples.ts";
import { Arrow, Specimen } from "../specimen.tsx";

interface Props {
  readonly state: State;
  readonly check: Check;
  tryOn(example: Example): void;
  showMap(): void;
}

export function Outcome({ state: { from, to }, check, tryOn, showMap }: Props) {
  if (check.kind === "pass") return <Passed check={check} showMap={showMap} />;
  if (check.kind === "unreadable" || check.kind === "indirect") {
    return <p class="problem">{failureText(check)}</p>;
  }
  const { size, input } = check;
  return (
    <>
      <p class="problem">{failureText(check)}</p>
      <div class="mapping">
        {check.kind === "collision" && (
          <Specimen side="from" family={from} element={check.earlier} n={size.n} />
        )}
        <Specimen side="from" family={from} element={input} n={size.n} />
        <Arrow />
        {check.kind === "stopped" ? (
          "no result"
        ) : (
          <Specimen side="to" family={to} element={check.output} n={size.n} />
        )}
      </div>
      <div>
        <Button label="Step through it" onClick={() => tryOn({ size, element: input })} />
      </div>
    </>
  );
}

function Passed({ check, showMap }: { check: Pass; showMap(): void }) {
  const { checked, elements, known, carried } = check;
  return (
    <>
      <p>
        <b>A bijection,</b> checked up to n = {checked} on {count(elements, "element")}.
      </p>
      <p>
        {known
          ? `It agrees with a known one: ${known.title}.`
          : "It is none of those that we know. Can you prove that it works for every n?"}
      </p>
      <div>
        <Button label="See the map that it makes" onClick={showMap} />
      </div>
      {carried.length > 0 && (
        <>
          <p>On every element checked:</p>
          <ul>
            {carried.map(([before, after]) => (
              <li key={before + after}>
                <i>{before}</i> {/^the /.test(before) ? "becomes" : "become"} <i>{after}</i>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
