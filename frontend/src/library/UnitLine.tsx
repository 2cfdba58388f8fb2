import type { ComponentChildren } from "preact";
import type { LibraryEntry, UnitPreview } from "../api/types";
import { UnitSymbol } from "../map/UnitSymbol";
import { Notes } from "../panels/Notes";
import { Badge, cx } from "../ui";
import "./library.css";

interface UnitLineProps {
  name: string;
  likeness: UnitPreview;
  /** The index of its side. */
  side?: number;
  /** Adds its health and weapons, for choosing among units. */
  armed?: boolean;
  /** Badges, after the name. */
  children?: ComponentChildren;
}

function healthOf({ gauges }: UnitPreview) {
  const whole = gauges.filter(({ kind }) => kind === "vital").slice(0, 1);
  return whole.map(({ label, text, value, maximum }) => [
    label,
    text || (value < maximum ? `${value} / ${maximum}` : maximum),
  ]);
}

/** A unit's symbol, name and kind. */
export function UnitLine({ name, likeness, side = 0, armed, children }: UnitLineProps) {
  const { kind, weapons = [] } = likeness.card;
  const more = armed
    ? [
        ...healthOf(likeness).map((figure) => figure.join(" ")),
        weapons.map(({ name }) => name).join(", "),
      ]
    : [];
  return (
    <span class="unit-line">
      <UnitSymbol symbol={likeness.symbol} side={side} size={36} />
      <span class="grow">
        <span class="unit-line-name">
          <bdi class="truncate">{name}</bdi>
          {children}
        </span>
        <span class={cx("unit-line-kind", !armed && "truncate")}>
          {[kind, ...more].filter(Boolean).join(" · ")}
        </span>
      </span>
    </span>
  );
}

export function Standing({ entry }: { entry: LibraryEntry }) {
  if (entry.battle) return <Badge tone="secret">In battle</Badge>;
  return entry.veteran ? <Badge tone="accent">Veteran</Badge> : null;
}

/** One of no kind, such as its crew or its speed, matters only once it has changed. */
export function tellingGauges({ gauges, worn = [] }: UnitPreview) {
  return gauges.filter(({ kind, spendable, label }) => kind || spendable || worn.includes(label));
}

/** Whatever is not as it would be on a fresh unit. */
export function Wear({ likeness }: { likeness: UnitPreview }) {
  const worn = likeness.gauges.filter(({ label }) => likeness.worn?.includes(label));
  if (worn.length + likeness.flags.length === 0) return null;
  return (
    <span class="wear">
      {worn.map(({ label, value, maximum, text }) => (
        <Badge key={label} tone="warn">
          {label} {text || `${value} / ${maximum}`}
        </Badge>
      ))}
      {likeness.flags.map((flag) => (
        <Badge key={flag} tone="warn">
          {flag}
        </Badge>
      ))}
    </span>
  );
}

export function UnitFigures({ likeness }: { likeness: UnitPreview }) {
  const { stats = [], weapons = [] } = likeness.card;
  // A gauge of no kind that starts empty, such as a vehicle's speed, says nothing yet.
  const stores = likeness.gauges
    .filter(({ kind, spendable, value }) => kind || spendable || value > 0)
    .map(({ kind, label, maximum }) => [kind === "ammo" ? `${label} ammo` : label, maximum]);
  const figures = [...stores, ...stats];
  return (
    <>
      <dl class="unit-figures">
        {figures.map(([label, value], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul class="unit-weapons">
        {weapons.length === 0 && <li class="muted">Unarmed</li>}
        {weapons.map(({ name, text }, index) => (
          <li key={index}>
            <bdi>{name}</bdi> <span class="muted">{text}</span>
          </li>
        ))}
      </ul>
      <Notes card={likeness.card} />
    </>
  );
}
