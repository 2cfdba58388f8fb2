import { Ellipsis, type LucideIcon } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";
import { useUntilAnswered } from "./once";
import { rove } from "./roving";
import { cx } from "./words";

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  onSelect: () => void;
  danger?: boolean;
  disabled?: boolean;
}

const ENABLED = "[role=menuitem]:enabled";
const GAP = 6;

export function isMenuOpen(): boolean {
  return document.querySelector("[aria-haspopup=menu][aria-expanded=true]") !== null;
}

/** A button that opens a list of commands. Items that are `false` are left out. */
export function DropMenu({ items, ...button }: ButtonProps & { items: (MenuItem | false)[] }) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  function toggle(event: MouseEvent) {
    event.preventDefault();
    const menu = list.current;
    if (!menu?.togglePopover()) return;
    const anchor = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const fitsBelow = anchor.bottom + GAP + menu.offsetHeight < innerHeight;
    const top = fitsBelow ? anchor.bottom + GAP : anchor.top - GAP - menu.offsetHeight;
    menu.style.top = `${Math.max(GAP, top)}px`;
    menu.style.left = `${Math.max(GAP, anchor.right - menu.offsetWidth)}px`;
    menu.querySelector<HTMLElement>(ENABLED)?.focus();
  }

  return (
    <>
      <Button
        variant="ghost"
        icon={Ellipsis}
        {...button}
        aria-haspopup="menu"
        aria-expanded={open}
        popovertarget={id}
        onClick={toggle}
      />
      <div
        ref={list}
        id={id}
        popover="auto"
        role="menu"
        aria-label={button.label}
        class="drop-menu"
        onToggle={(event) => setOpen(event.newState === "open")}
        onKeyDown={(event) => rove(event, ENABLED)}
      >
        {items
          .filter((item) => item !== false)
          .map((item) => (
            <Item key={item.label} item={item} close={() => list.current?.hidePopover()} />
          ))}
      </div>
    </>
  );
}

function Item({ item, close }: { item: MenuItem; close: () => void }) {
  const { label, icon: Icon, onSelect, danger, disabled } = item;
  const [select, waiting] = useUntilAnswered(onSelect);
  return (
    <button
      type="button"
      role="menuitem"
      class={cx(danger && "danger")}
      disabled={disabled || waiting}
      onClick={() => {
        close();
        select();
      }}
    >
      {Icon && <Icon size={16} aria-hidden="true" />}
      {label}
    </button>
  );
}
