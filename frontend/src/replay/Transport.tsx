import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide-preact";
import { Button } from "../ui";
import { useKeys } from "../ui/keys";
import { useWidth } from "../ui/useWidth";
import { roundName } from "../view/reading";
import { type Projector, SPEEDS } from "./projector";
import { Timeline } from "./Timeline";

export function Transport({ projector }: { projector: Projector }) {
  const { round, step, reel } = projector.picture.value;
  const { atStart, atEnd } = projector;
  const playing = projector.playing.value;
  const [line, width] = useWidth();
  const stepping = (move: () => void) => () => {
    if (playing) projector.pause();
    move.call(projector);
  };
  const steps = [
    ["[", "Previous round", SkipBack, () => projector.previousRound(), atStart],
    [",", "Previous action", ChevronLeft, stepping(projector.back), atStart],
    ["k", playing ? "Pause" : "Play", playing ? Pause : Play, () => projector.toggle(), false],
    [".", "Next action", ChevronRight, stepping(projector.forward), atEnd],
    ["]", "Next round", SkipForward, () => projector.nextRound(), atEnd],
  ] as const;
  const keys = steps.map(([key, does, , run]): [string, string, () => void] => [key, does, run]);
  useKeys(keys.filter(([key]) => key === "k"));
  useKeys(
    [
      ...keys.filter(([key]) => key !== "k"),
      ["ArrowLeft", "Previous action", stepping(projector.back)],
      ["ArrowRight", "Next action", stepping(projector.forward)],
      ["Home", "To the start", () => projector.toStart()],
      ["End", "To the end", () => projector.toEnd()],
    ],
    { repeats: true },
  );
  return (
    <section class="transport" aria-label="Playback">
      <div class="transport-buttons">
        {steps.map(([key, label, icon, run, idle]) => (
          <Button
            key={key}
            variant={key === "k" ? "primary" : "ghost"}
            icon={icon}
            label={label}
            shortcut={key.toUpperCase()}
            aria-disabled={idle}
            repeats={key !== "k"}
            onClick={run}
          />
        ))}
      </div>
      <div ref={line} class="transport-line">
        <Timeline projector={projector} width={width} />
      </div>
      <p class="transport-place number">
        <strong>{roundName(round)}</strong>
        <span class="muted">
          {step + 1} of {reel.frames.length}
        </span>
      </p>
      <select
        aria-label="Speed"
        value={projector.speed.value}
        onChange={(event) => {
          projector.speed.value = Number(event.currentTarget.value);
        }}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </section>
  );
}
