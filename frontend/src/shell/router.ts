import { signal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";

/** What a screen is given: the `:named` parts of its path, and the query. */
export interface ScreenProps {
  params: Record<string, string>;
  query: URLSearchParams;
}

export interface Route {
  /** Such as `/battles/:battle`. */
  path: string;
  load: () => Promise<{ default: ComponentType<ScreenProps> }>;
  nav?: [label: string, icon: LucideIcon];
  /** The screen fills the window, without the navigation. */
  bare?: boolean;
}

export const address = signal(new URL(location.href));

function readAddress() {
  address.value = new URL(location.href);
}

export function navigate(to: string, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  readAddress();
  if (!replace) scrollTo(0, 0);
}

export function match(routes: Route[], pathname: string) {
  for (const route of routes) {
    const found = pathname.match(`^${route.path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`);
    if (found) return { route, params: { ...found.groups } };
  }
  return null;
}

/** Makes the back button, and plain links to our own screens, work without loading the page. */
export function followLinks(routes: Route[]) {
  addEventListener("popstate", readAddress);
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target) return;
    if (link.origin !== location.origin || !match(routes, link.pathname)) return;
    event.preventDefault();
    navigate(link.href);
  });
}
