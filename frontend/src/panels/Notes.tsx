import type { Card } from "../api/types";
import "./card.css";

/** The notes on a unit's sheet. */
export function Notes({ card }: { card?: Card }) {
  if (!card?.notes) return null;
  return (
    <dl class="sheet-notes">
      {card.notes.map(([name, text]) => (
        <div key={name}>
          <dt dir="auto">{name}</dt>
          <dd dir="auto">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
