import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icons.tsx";

interface Props {
  readonly label: string;
  readonly icon?: IconName;
  /** A `tool` shows only its icon in a narrow widget, and an `icon` always does. */
  readonly look?: "plain" | "primary" | "quiet" | "tool" | "icon";
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly expanded?: boolean;
  readonly submit?: boolean;
  readonly children?: ComponentChildren;
  onClick?(): void;
}

/** When disabled it keeps the focus, so that pressing Undo to the end loses nobody their place. */
export function Button({
  label,
  icon,
  look = "plain",
  disabled,
  pressed,
  expanded,
  submit,
  children,
  onClick,
}: Props) {
  return (
    <button
      type={submit && !disabled ? "submit" : "button"}
      class={`button ${look}`}
      title={look === "icon" || look === "tool" ? label : undefined}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      aria-expanded={expanded}
      onClick={disabled ? undefined : () => onClick?.()}
    >
      {icon && <Icon name={icon} />}
      <span class="label">{label}</span>
      {children && " "}
      {children}
    </button>
  );
}
