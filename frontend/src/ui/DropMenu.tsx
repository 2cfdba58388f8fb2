import { Ellipsis, type LucideIcon } from "lucide-preact";
import { createPortal } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";
import { untilAnswered } from "./once";
import { rove } from "./roving";
import { cx } from "./words";

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  /** If it returns a promise, the item does nothing more until that has settled. */
  onSelect: () => void;
  danger?: boolean;
  disabled?: boolean;
}

const ENABLED = "[role=menuitem]:enabled";
const GAP = 6;

/** A button that opens a list of commands. Items that are `false` are left out. */
export function DropMenu({ items, ...button }: ButtonProps & { items: (MenuItem | false)[] }) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const unanswered = useRef(new Set<string>()).current;
  const shown = items
    .filter((item) => item !== false)
    .map((item) => ({
      ...item,
      onSelect: () => untilAnswered(unanswered, item.label, item.onSelect),
    }));
  const list = anchor && (
    <List anchor={anchor} label={button.label} items={shown} onClose={() => setAnchor(undefined)} />
  );
  return (
    <>
      <Button
        variant="ghost"
        icon={Ellipsis}
        {...button}
        aria-haspopup="menu"
        aria-expanded={Boolean(anchor)}
        onClick={({ currentTarget }) => setAnchor(anchor ? undefined : currentTarget)}
      />
      {/* A panel or a row would cut it off. In a dialog it stays, as all else is out of reach. */}
      {list && (anchor.closest("dialog") ? list : createPortal(list, document.body))}
    </>
  );
}

interface ListProps {
  anchor: HTMLElement;
  label?: string;
  items: MenuItem[];
  onClose: () => void;
}

function List({ anchor, label, items, onClose }: ListProps) {
  const list = useRef<HTMLDivElement>(null);
  function leave() {
    anchor.focus({ preventScroll: true });
    onClose();
  }

  useLayoutEffect(() => {
    const menu = list.current as HTMLElement;
    const box = anchor.getBoundingClientRect();
    const fitsBelow = box.bottom + GAP + menu.offsetHeight < innerHeight;
    const top = fitsBelow ? box.bottom + GAP : box.top - GAP - menu.offsetHeight;
    menu.style.top = `${Math.max(GAP, top)}px`;
    menu.style.left = `${Math.max(GAP, box.right - menu.offsetWidth)}px`;
    (menu.querySelector<HTMLElement>(ENABLED) ?? menu).focus();

    function closeIfOutside({ target }: Event) {
      if (![menu, anchor].some((part) => part.contains(target as Node))) onClose();
    }
    addEventListener("pointerdown", closeIfOutside, true);
    return () => removeEventListener("pointerdown", closeIfOutside, true);
  }, []);

  /** While it is open, no key is the dialog's or the table's. */
  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Escape") event.preventDefault();
    if (event.key === "Escape" || event.key === "Tab") leave();
    else rove(event, ENABLED);
  }

  return (
    <div
      ref={list}
      role="menu"
      tabIndex={-1}
      aria-label={label}
      class="drop-menu"
      onKeyDown={onKeyDown}
    >
      {items.map(({ label, icon: Icon, onSelect, danger, disabled }) => (
        <button
          key={label}
          type="button"
          role="menuitem"
          class={cx(danger && "danger")}
          disabled={disabled}
          onClick={() => {
            leave();
            onSelect();
          }}
        >
          {Icon && <Icon size={16} aria-hidden="true" />}
          {label}
        </button>
      ))}
    </div>
  );
}
