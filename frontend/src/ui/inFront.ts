import type { RefObject } from "preact";

/** Something in a dialog. Left out, it stands for the page behind all dialogs. */
export type Within = RefObject<Element | null> | undefined;

/** Whether no dialog covers it. */
export function isInFront(within: Within): boolean {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1);
  return front === within?.current?.closest("dialog");
}
