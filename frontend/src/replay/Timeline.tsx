import { DoorOpen, Flag, type LucideIcon, Rocket, Skull, Sparkles } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { TimelineMark } from "../api/types";
import { roundName } from "../view/reading";
import type { Playhead } from "./playhead";

const ICONS: Record<TimelineMark["kind"], LucideIcon> = {
  loss: Skull,
  capture: Flag,
  boarding: DoorOpen,
  launch: Rocket,
  critical: Sparkles,
};
const WEIGHT = Object.keys(ICONS);
/** The range of the slider within one round. */
const GRAIN = 10_000;
const MARK_PIXELS = 24;
const LABEL_PIXELS = 36;

/** Every round gets the same width, so that the line keeps its shape while its marks arrive. */
export function Timeline({ playhead, width }: { playhead: Playhead; width: number }) {
  const { rounds } = playhead.source;
  const { round, step, reel } = playhead.position.value;
  const place = rounds.indexOf(round) + shareOf(step, reel.frames.length);
  const every = Math.ceil((rounds.length * LABEL_PIXELS) / width);

  function scrub(value: number) {
    const index = Math.floor(value / GRAIN);
    const share = value / GRAIN - index;
    playhead.show(rounds[index] as number, (steps) => Math.floor(share * steps));
  }

  return (
    <div class="timeline" style={{ "--played": `${(100 * place) / rounds.length}%` }}>
      <Marks playhead={playhead} width={width} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`${roundName(round)}, action ${step + 1} of ${reel.frames.length}`}
        min={0}
        max={rounds.length * GRAIN - 1}
        value={Math.round(place * GRAIN)}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
        onKeyDown={(event) => steer(playhead, event)}
      />
      <div class="timeline-rounds number" aria-hidden="true">
        {rounds.map(
          (number, index) =>
            index % every === 0 && (
              <span key={number} style={{ left: `${(100 * index) / rounds.length}%` }}>
                {number}
              </span>
            ),
        )}
      </div>
    </div>
  );
}

function shareOf(step: number, steps: number): number {
  return (step + 0.5) / steps;
}

/** The slider's own steps would be too fine to reach the next action. */
function steer(playhead: Playhead, event: KeyboardEvent) {
  const run = {
    ArrowRight: playhead.forward,
    ArrowUp: playhead.forward,
    ArrowLeft: playhead.back,
    ArrowDown: playhead.back,
    PageDown: playhead.nextRound,
    PageUp: playhead.previousRound,
    " ": playhead.toggle,
  }[event.key];
  if (!run) return;
  event.preventDefault();
  run.call(playhead);
}

/** Of marks that would overlap, the weightiest is shown. */
function Marks({ playhead, width }: { playhead: Playhead; width: number }) {
  const { rounds } = playhead.source;
  const chapters = playhead.source.chapters.value;
  return useMemo(() => {
    const all = rounds.flatMap((round, index) => {
      const { marks = [], steps = 1 } = chapters.get(round) ?? {};
      return marks.map((mark) => ({
        ...mark,
        round,
        x: (width * (index + shareOf(mark.step, steps))) / rounds.length,
      }));
    });
    const shown: typeof all = [];
    for (const mark of all.toSorted((a, b) => WEIGHT.indexOf(a.kind) - WEIGHT.indexOf(b.kind)))
      if (shown.every(({ x }) => Math.abs(x - mark.x) >= MARK_PIXELS)) shown.push(mark);
    return (
      <div class="timeline-marks">
        {shown
          .toSorted((one, other) => one.x - other.x)
          .map((mark) => {
            const Icon = ICONS[mark.kind];
            const label = `${roundName(mark.round)}: ${mark.text}`;
            return (
              <button
                key={`${mark.round}.${mark.step}`}
                type="button"
                class={`is-${mark.kind}`}
                style={{ left: `${mark.x}px` }}
                title={label}
                aria-label={label}
                onClick={() => playhead.seek(mark)}
              >
                <Icon size={14} aria-hidden="true" />
              </button>
            );
          })}
      </div>
    );
  }, [playhead, chapters, width]);
}
