import { useState } from "preact/hooks";
import { capital } from "../../../../activities/question/kinds/lettered.ts";
import { type PairsTask, UNPLACED } from "../../../../activities/question/kinds/pairs.ts";
import { useCardDrag } from "../../../kit/card-drag.ts";
import { Prose } from "../../../kit/maths.tsx";
import { useServices } from "../../../shell/services.ts";
import type { FieldProps } from "../field.ts";

const NOWHERE = -1;

/** A card is always in hand, so that pressing one place after another deals them all. */
export function PairsField(props: FieldProps<PairsTask>) {
  const { task, text, change, locked, labelledBy, remarks, button } = props;
  const { cards, partners } = task;
  const { announce } = useServices();
  const letters = text.toUpperCase().match(/[A-Z?]/g) ?? [];
  const places = cards.map((_, card) => partners.findIndex((_, i) => capital(i) === letters[card]));
  const [picked, setPicked] = useState<number>();
  const held = locked ? NOWHERE : (picked ?? places.indexOf(NOWHERE));

  function put(card: number, place: number): void {
    if (locked || card === NOWHERE) return;
    const next = places.with(card, place);
    change(next.map((i) => (i === NOWHERE ? UNPLACED : capital(i))).join(", "));
    setPicked(undefined);
    const following = cards[next.indexOf(NOWHERE)];
    const after = following === undefined ? "Every card has a place." : `Next is ${following}.`;
    announce(`${cards[card]} went with ${partners[place]}. ${after}`);
  }

  const drag = useCardDrag((card, under) => {
    const place = under.find((element) => element.matches(`.place[data-part="${labelledBy}"]`));
    if (place instanceof HTMLElement) put(Number(card.dataset.card), Number(place.dataset.place));
  });

  const cardsAt = (place: number) =>
    cards.map(
      (card, i) =>
        places[i] === place && (
          <button
            key={card}
            type="button"
            class="slip"
            data-card={i}
            aria-pressed={i === held}
            disabled={locked}
            onPointerDown={locked ? undefined : drag.onPointerDown}
            onClick={(click) => drag.isTap(click) && setPicked(i)}
          >
            <Prose text={card} />
            {remarks?.[i].says && (
              <small>
                <Prose text={remarks[i].says} />
              </small>
            )}
          </button>
        ),
    );

  return (
    <fieldset class="stack pairs" aria-labelledby={labelledBy}>
      {button && (
        <div class="row hand">
          {cardsAt(NOWHERE)}
          <small>
            {held === NOWHERE
              ? "To move a card, press it and then its new place."
              : "Press the place for the marked card, or drag it there."}
          </small>
        </div>
      )}
      {partners.map((partner, place) => (
        <div key={partner} class="place" data-part={labelledBy} data-place={place}>
          <button type="button" class="partner" disabled={locked} onClick={() => put(held, place)}>
            <Prose text={partner} />
          </button>
          <div class="row">{cardsAt(place)}</div>
        </div>
      ))}
      {button && <div class="row">{button}</div>}
    </fieldset>
  );
}
