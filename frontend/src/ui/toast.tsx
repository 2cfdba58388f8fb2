import { signal } from "@preact/signals";
import { CircleAlert, CircleCheck } from "lucide-preact";

type Tone = "good" | "danger";

const SHOWN_MS = { good: 3500, danger: 8000 };
const MOST_AT_ONCE = 3;
const shown = signal<{ text: string; tone: Tone }[]>([]);

export function toast(text: string, tone: Tone = "good") {
  const message = { text, tone };
  shown.value = [...shown.value.filter((old) => old.text !== text), message].slice(-MOST_AT_ONCE);
  setTimeout(() => {
    shown.value = shown.value.filter((each) => each !== message);
  }, SHOWN_MS[tone]);
}

/** Waits for some work. If it fails, shows the reason and gives `undefined`. */
export function attempt<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: Error) => void toast(error.message, "danger"));
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="assertive">
      {shown.value.map(({ text, tone }) => (
        <p key={text} class={`toast ${tone}`}>
          {tone === "good" ? <CircleCheck size={16} /> : <CircleAlert size={16} />}
          <span>{text}</span>
        </p>
      ))}
    </div>
  );
}
