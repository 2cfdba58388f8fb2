import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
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

export type ButtonProps = Look & Omit<ComponentProps<"button">, keyof Look>;

function dress<T extends Look>(props: T) {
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

export function Button(props: ButtonProps) {
  return <button type="button" {...dress(props)} />;
}

export function LinkButton(props: Look & { href: string; target?: string; download?: string }) {
  return <a {...dress(props)} />;
}
