import { Timer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLoad } from "../api/useLoad";
import { type Connection, useTable } from "../live";
import { cx, timeText } from "../ui";
import "./jobs.css";

const TICK_MS = 250;
const URGENT_SECONDS = 10;
const HOUR = 3600;

/** The time left for declarations, in a battle with a timer. */
export function Countdown() {
  const { live, view } = useTable();
  return view.head.options.timer ? <TimeToDeclare live={live} /> : null;
}

/** It asks for the seconds left, since this device's clock may disagree with the server's. */
function useDeadline(live: Connection) {
  const { data, reload } = useLoad(async () => {
    const { seconds } = await live.read("/api/battles/{battle}/timer", live.params);
    return seconds === null ? null : Date.now() + 1000 * seconds;
  }, [live]);
  useEffect(() => live.listen(({ type }) => type === "countdown" && reload()), [live]);
  return data;
}

function leftText(seconds: number): string {
  if (seconds > 48 * HOUR) return `${Math.floor(seconds / (24 * HOUR))} d`;
  if (seconds > HOUR) return `${Math.floor(seconds / HOUR)} h`;
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export function TimeToDeclare({ live }: { live: Connection }) {
  const [, setTick] = useState(0);
  const ends = useDeadline(live);
  useEffect(() => {
    const ticking = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(ticking);
  }, []);
  if (!ends) return null;
  const left = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
  return (
    <span
      class={cx("countdown number", left <= URGENT_SECONDS && "urgent")}
      role="timer"
      aria-label="Time left to declare"
    >
      <Timer size={14} aria-hidden="true" />
      {leftText(left)}
    </span>
  );
}

/** When a long timer ends, in this device's time zone. */
export function Until() {
  const { live, view } = useTable();
  return (view.head.options.timer ?? 0) > HOUR ? <LongDeadline live={live} /> : null;
}

function LongDeadline({ live }: { live: Connection }) {
  const ends = useDeadline(live);
  return ends ? <time class="until">until {timeText(ends)}</time> : null;
}
