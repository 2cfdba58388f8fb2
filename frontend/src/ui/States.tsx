import { type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Loaded } from "../api/useLoad";
import { Button } from "./Button";

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  /** What to do next. */
  children?: ComponentChildren;
  action?: ComponentChildren;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps) {
  return (
    <div class="empty">
      {Icon && <Icon size={28} strokeWidth={1.5} aria-hidden="true" />}
      <p class="empty-title">{title}</p>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

export function Failure({ error, onRetry }: { error: Error; onRetry?: () => void }) {
  const retry = onRetry && <Button onClick={onRetry}>Try again</Button>;
  return (
    <div role="alert">
      <Empty icon={TriangleAlert} title="That did not work" action={retry}>
        {error.message}
      </Empty>
    </div>
  );
}

export function Loading({ label = "Loading" }: { label?: string }) {
  return (
    <div class="loading" role="status">
      <span class="spinner" />
      {label}…
    </div>
  );
}

/** Shows what `useLoad` fetched, or that it is on its way, or why it failed. */
export function Await<T>(props: { loaded: Loaded<T>; children: (data: T) => ComponentChildren }) {
  const { data, error, reload } = props.loaded;
  if (error) return <Failure error={error} onRetry={reload} />;
  return data === undefined ? <Loading /> : props.children(data);
}
