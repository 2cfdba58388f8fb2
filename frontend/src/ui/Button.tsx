import type { LucideIcon } from "lucide-preact";
import { type ComponentChildren, type ComponentProps, createContext } from "preact";
import { useContext } from "preact/hooks";
import { useUntilAnswered } from "./once";
import { cx } from "./words";

interface Look {
  variant?: "primary" | "plain" | "ghost" | "danger";
  small?: boolean;
  icon?: LucideIcon;
  /** The name and tooltip of a button that shows only its icon. */
  label?: string;
  /** The key that does the same, shown where there is a keyboard. */
  shortcut?: string;
  class?: string;
  children?: ComponentChildren;
}

export interface ButtonProps extends Look, Omit<ComponentProps<"button">, keyof Look> {
  /** It is meant to be pressed again and again, as a stepper is, so every press counts. */
  repeats?: boolean;
}

/** Whether the form around a button waits for the answer to its last submission. */
export const Submitting = createContext(false);

function buttonProps<T extends Look>(props: T) {
  const { variant = "plain", small, icon: Icon, label, shortcut, children, ...rest } = props;
  return {
    "aria-label": label,
    title: label && shortcut ? `${label} (${shortcut})` : label,
    ...rest,
    class: cx("button", variant, small && "small", !children && "icon-only", props.class),
    children: (
      <>
        {Icon && <Icon size={small ? 14 : 16} aria-hidden="true" />}
        {children}
        {children && shortcut && (
          <span class="shortcut" aria-hidden="true">
            {shortcut}
          </span>
        )}
      </>
    ),
  };
}

/** If `onClick` returns a promise, the button does nothing more until that has settled. */
export function Button({ repeats, onClick, ...props }: ButtonProps) {
  const [press, unanswered] = useUntilAnswered(onClick);
  const submitting = useContext(Submitting) && props.type === "submit";
  const waiting = unanswered || submitting;
  return (
    <button
      type="button"
      {...buttonProps(props)}
      data-repeats={repeats || undefined}
      data-waiting={waiting || undefined}
      aria-disabled={waiting || props["aria-disabled"]}
      onClick={repeats ? onClick : press}
    />
  );
}

export function LinkButton(props: Look & { href: string; target?: string; download?: string }) {
  return <a {...buttonProps(props)} />;
}
