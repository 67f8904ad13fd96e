import { Button } from "./button.tsx";

interface Props {
  readonly label: string;
  /** From 1. */
  readonly step: number;
  readonly steps: number;
  goTo(step: number): void;
}

/** Walks through a sequence, a step at a time or by sliding. */
export function StepSlider({ label, step, steps, goTo }: Props) {
  return (
    <div class="row">
      <Button
        look="icon"
        icon="previous"
        label="Previous step"
        disabled={step === 1}
        onClick={() => goTo(step - 1)}
      />
      <input
        class="grow"
        type="range"
        aria-label={label}
        min={1}
        max={steps}
        value={step}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <Button
        icon="next"
        label="Next step"
        disabled={step === steps}
        onClick={() => goTo(step + 1)}
      />
    </div>
  );
}
