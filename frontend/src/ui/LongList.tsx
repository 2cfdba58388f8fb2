import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from ".";

export const AT_A_TIME = 100;

/** For a list whose rest the server keeps: its whole length, and how to ask for more. */
export interface Paged {
  count: number;
  fetch: (most: number) => void;
}

interface LongListProps<T> {
  of: readonly T[];
  class: string;
  paged?: Paged;
  /** Gives an `li`. */
  children: (item: T, index: number) => ComponentChildren;
}

/** A list that may be thousands long, shown a part at a time. */
export function LongList<T>({ of: items, class: name, paged, children }: LongListProps<T>) {
  const [shown, setShown] = useState(AT_A_TIME);
  const left = (paged?.count ?? items.length) - shown;
  function more() {
    setShown(shown * 2);
    paged?.fetch(shown * 2);
  }
  return (
    <>
      <ul class={name}>{items.slice(0, shown).map(children)}</ul>
      {left > 0 && <Button onClick={more}>Show more ({left.toLocaleString("en")} left)</Button>}
    </>
  );
}
