const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** Lets the arrow keys move the focus round the matching elements. Returns the one focused. */
export function rove(event: KeyboardEvent, selector: string): HTMLElement | undefined {
  const step = STEPS[event.key];
  if (!step || event.target instanceof HTMLInputElement) return undefined;
  event.preventDefault();
  const items = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(selector)];
  const next = items.at((items.indexOf(event.target as HTMLElement) + step) % items.length);
  next?.focus();
  return next;
}
