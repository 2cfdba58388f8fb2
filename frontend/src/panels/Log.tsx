import { ScrollText } from "lucide-preact";
import { Fragment } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Entry, View } from "../api/types";
import { Button, Empty, plural } from "../ui";
import { type Fold, folded } from "./folds";
import { type LineAction, LogLine } from "./LogLine";
import "./log.css";

const BLOCK_LINES = 50;
const BLOCKS_AT_FIRST = 5;
const MOST_READ_OUT = 20;

interface Props {
  /** Oldest first. */
  entries: readonly Entry[];
  /** Given while there are earlier rounds to load. */
  onEarlier?: () => void;
  /** What an opened line offers. Keep the array's identity, or every line is drawn again. */
  actions?: readonly LineAction[];
  /** With more than one fight, the lines of each stand under its name. */
  fights?: View["fights"];
}

/** The log, held at its newest line. Older blocks of lines are drawn as they are scrolled to. */
export function Log({ entries, onEarlier, actions, fights }: Props) {
  const blocks = useMemo(() => inBlocks(folded(entries, fights ?? {})), [entries]);
  const [drawn, setDrawn] = useState(BLOCKS_AT_FIRST);
  const scroller = useRef<HTMLElement>(null);
  const top = useRef<HTMLDivElement>(null);
  const undrawn = blocks.length > drawn;

  useEffect(() => {
    if (!undrawn || !top.current) return;
    const watcher = new IntersectionObserver(
      (sightings) => sightings.at(-1)?.isIntersecting && setDrawn(drawn + 1),
      { root: scroller.current, rootMargin: "1500px" },
    );
    watcher.observe(top.current);
    return () => watcher.disconnect();
  }, [drawn, undrawn]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={scroller} class="log" aria-label="Log" tabIndex={0}>
      <div>
        <div ref={top} class="log-top">
          {!undrawn && onEarlier && (
            <Button variant="ghost" small onClick={onEarlier}>
              Show the round before
            </Button>
          )}
        </div>
        {blocks.slice(-drawn).map((block, index, shown) => (
          <Block
            key={keyOf(firstOf(block[0]))}
            folds={block}
            before={shown[index - 1]}
            actions={actions}
            fights={fights}
          />
        ))}
        {entries.length === 0 && (
          <Empty icon={ScrollText} title="Nothing has happened yet">
            Every roll lands here. Open a line to see its working.
          </Empty>
        )}
      </div>
    </section>
  );
}

/** Reads the latest lines out to screen readers, whether or not the log is on show. */
export function Announcer({ fresh }: { fresh: readonly Entry[] }) {
  const told = fresh.filter(({ kind }) => kind !== "initiative");
  const skipped = told.length - MOST_READ_OUT;
  return (
    <div class="visually-hidden" role="log" aria-label="Latest events">
      {skipped > 0 && <p>{plural(skipped, "earlier line")} in the log.</p>}
      {told.slice(-MOST_READ_OUT).map((entry) => (
        <p key={keyOf(entry)}>{entry.text}</p>
      ))}
    </div>
  );
}

const keys = new WeakMap<Entry, number>();
let lastKey = 0;

function keyOf(entry: Entry): number {
  if (!keys.has(entry)) keys.set(entry, ++lastKey);
  return keys.get(entry) as number;
}

const firstOf = (fold: Fold | undefined) => fold?.entries[0] as Entry;

/** Blocks start afresh with each round, so lines added at either end leave the others alone. */
function inBlocks(folds: Fold[]): Fold[][] {
  const blocks: Fold[][] = [];
  for (const fold of folds) {
    const block = blocks.at(-1);
    if (block && block.length < BLOCK_LINES && firstOf(fold).kind !== "round") block.push(fold);
    else blocks.push([fold]);
  }
  return blocks;
}

/** The fight under whose name a line stands, unless it just follows the line before. */
function placeOf({ fight, kind, cause }: Entry) {
  return cause || kind === "initiative" ? undefined : fight;
}

interface BlockProps extends Pick<Props, "actions" | "fights"> {
  folds: Fold[];
  before?: Fold[];
}

function Block({ folds, actions, fights = {}, before }: BlockProps) {
  return useMemo(() => {
    const opensRound = firstOf(folds[0]).kind === "round";
    let place = opensRound ? "" : before?.map(firstOf).map(placeOf).findLast(Boolean);
    function heading(entry: Entry) {
      const fight = placeOf(entry);
      if (!fight || fight === place) return null;
      place = fight;
      return Object.keys(fights).length > 1 && <li class="log-fight">{fights[fight]?.name}</li>;
    }
    return (
      <ol class="log-block" style={{ "--lines": folds.length }}>
        {folds.map((fold) => {
          const { entries, title } = fold;
          const first = firstOf(fold);
          const several = title && entries.length > 1 && { ...title(entries), details: entries };
          return (
            <Fragment key={keyOf(first)}>
              {heading(first)}
              <LogLine entry={several || first} actions={actions} folded={Boolean(several)} />
            </Fragment>
          );
        })}
      </ol>
    );
  }, [folds.at(-1)?.entries.at(-1), folds.length, actions]);
}
