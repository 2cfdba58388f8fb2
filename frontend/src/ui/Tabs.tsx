import type { LucideIcon } from "lucide-preact";
import { rove } from "./roving";
import { cx } from "./words";

interface TabsProps<T> {
  label: string;
  tabs: readonly { id: T; label: string; icon?: LucideIcon; count?: number }[];
  value: T;
  onValue: (id: T) => void;
  class?: string;
}

export function Tabs<T extends string>(props: TabsProps<T>) {
  return (
    <div
      role="tablist"
      aria-label={props.label}
      class={cx("tabs", props.class)}
      onKeyDown={(event) => rove(event, "[role=tab]")?.click()}
    >
      {props.tabs.map(({ id, label, icon: Icon, count }) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === props.value}
          tabIndex={id === props.value ? 0 : -1}
          onClick={() => props.onValue(id)}
        >
          {Icon && <Icon size={16} aria-hidden="true" />}
          {label}
          {count ? <span class="count">{count}</span> : null}
        </button>
      ))}
    </div>
  );
}
