import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from ".";

const AT_A_TIME = 100;

interface LongListProps<T> {
  of: readonly T[];
  class: string;
  /** Gives an `li`. */
  children: (item: T, index: number) => ComponentChildren;
}

/** A list that may be thousands long, shown a part at a time. */
export function LongList<T>({ of: items, class: name, children }: LongListProps<T>) {
  const [shown, setShown] = useState(AT_A_TIME);
  const left = items.length - shown;
  return (
    <>
      <ul class={name}>{items.slice(0, shown).map(children)}</ul>
      {left > 0 && (
        <Button onClick={() => setShown(shown * 2)}>
          Show more ({left.toLocaleString("en")} left)
        </Button>
      )}
    </>
  );
}
