import type { ComponentChildren } from "preact";
import { useTitle } from "./useTitle";
import { cx } from "./words";

interface PageProps {
  title: string;
  lead?: string;
  actions?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** A screen under the GM's navigation: its heading, its buttons, and the window's title. */
export function Page({ title, lead, actions, wide, children }: PageProps) {
  useTitle(title);
  return (
    <main class={cx("page", wide && "wide")}>
      <header class="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </main>
  );
}

interface BadgeProps {
  tone?: "accent" | "good" | "warn" | "danger" | "info" | "secret";
  title?: string;
  children: ComponentChildren;
}

export function Badge({ tone, title, children }: BadgeProps) {
  return (
    <span class={cx("badge", tone)} title={title}>
      {children}
    </span>
  );
}

export function Kbd({ children }: { children: string }) {
  return <kbd>{children}</kbd>;
}
