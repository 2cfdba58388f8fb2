import { Timer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLoad } from "../api/useLoad";
import { type Connection, useTable } from "../live";
import { cx } from "../ui";
import "./jobs.css";

const TICK_MS = 250;
const URGENT_SECONDS = 10;

/** The time left for declarations, in a battle with a timer. */
export function Countdown() {
  const { live, view } = useTable();
  return view.head.options.timer ? <TimeToDeclare live={live} /> : null;
}

/** It asks for the seconds left, since this device's clock may disagree with the server's. */
export function TimeToDeclare({ live }: { live: Connection }) {
  const [, setTick] = useState(0);
  const { data: ends, reload } = useLoad(async () => {
    const { seconds } = await live.read("/api/battles/{battle}/timer", live.params);
    return seconds === null ? null : performance.now() + 1000 * seconds;
  }, [live]);
  useEffect(() => live.listen(({ type }) => type === "countdown" && reload()), [live]);
  useEffect(() => {
    const ticking = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(ticking);
  }, []);
  if (!ends) return null;
  const left = Math.max(0, Math.ceil((ends - performance.now()) / 1000));
  return (
    <span
      class={cx("countdown number", left <= URGENT_SECONDS && "urgent")}
      role="timer"
      aria-label="Time left to declare"
    >
      <Timer size={14} aria-hidden="true" />
      {Math.floor(left / 60)}:{`${left % 60}`.padStart(2, "0")}
    </span>
  );
}
