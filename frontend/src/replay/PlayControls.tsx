import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide-preact";
import { Button } from "../ui";
import { useKeys } from "../ui/keys";
import { useWidth } from "../ui/useWidth";
import { roundName } from "../view/reading";
import { type Playhead, SPEEDS } from "./playhead";
import { Timeline } from "./Timeline";

export function PlayControls({ playhead }: { playhead: Playhead }) {
  const { round, step, reel } = playhead.position.value;
  const { atStart, atEnd } = playhead;
  const playing = playhead.playing.value;
  const [line, width] = useWidth();
  const stepping = (move: () => void) => () => {
    if (playing) playhead.pause();
    move.call(playhead);
  };
  const steps = [
    ["[", "Previous round", SkipBack, () => playhead.previousRound(), atStart],
    [",", "Previous action", ChevronLeft, stepping(playhead.back), atStart],
    ["k", playing ? "Pause" : "Play", playing ? Pause : Play, () => playhead.toggle(), false],
    [".", "Next action", ChevronRight, stepping(playhead.forward), atEnd],
    ["]", "Next round", SkipForward, () => playhead.nextRound(), atEnd],
  ] as const;
  const keys = steps.map(([key, does, , run]): [string, string, () => void] => [key, does, run]);
  useKeys(keys.filter(([key]) => key === "k"));
  useKeys(
    [
      ...keys.filter(([key]) => key !== "k"),
      ["ArrowLeft", "Previous action", stepping(playhead.back)],
      ["ArrowRight", "Next action", stepping(playhead.forward)],
      ["Home", "To the start", () => playhead.toStart()],
      ["End", "To the end", () => playhead.toEnd()],
    ],
    { repeats: true },
  );
  return (
    <section class="play-controls" aria-label="Playback">
      <div class="play-controls-buttons">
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
      <div ref={line} class="play-controls-line">
        <Timeline playhead={playhead} width={width} />
      </div>
      <p class="play-controls-place number">
        <strong>{roundName(round)}</strong>
        <span class="muted">
          {step + 1} of {reel.frames.length}
        </span>
      </p>
      <select
        aria-label="Speed"
        value={playhead.speed.value}
        onChange={(event) => {
          playhead.speed.value = Number(event.currentTarget.value);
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
