import {
  Bomb,
  ChevronRight,
  CircleSlash,
  Crosshair,
  Dices,
  DoorOpen,
  Flag,
  Flame,
  HeartCrack,
  HeartPulse,
  type LucideIcon,
  Minus,
  MoveRight,
  PenLine,
  Rocket,
  Skull,
  Sparkles,
  StickyNote,
  Swords,
  Users,
  Wrench,
} from "lucide-preact";
import { useState } from "preact/hooks";
import type { Entry } from "../api/types";
import { Button, cx } from "../ui";

const ICONS: Partial<Record<NonNullable<Entry["kind"]>, LucideIcon>> = {
  hit: Crosshair,
  miss: CircleSlash,
  critical: Sparkles,
  launch: Rocket,
  impact: Bomb,
  boarding: DoorOpen,
  crew: HeartCrack,
  system: Wrench,
  fight: Swords,
  initiative: Dices,
  move: MoveRight,
  damage: Flame,
  heal: HeartPulse,
  loss: Skull,
  capture: Flag,
  note: StickyNote,
  gm: PenLine,
  orders: PenLine,
  wreck: Bomb,
};

export interface LineAction {
  label: string;
  icon: LucideIcon;
  /** Which lines offer it. By default, all. */
  when?: (entry: Entry) => boolean;
  run: (entry: Entry) => void;
}

interface Props {
  entry: Entry;
  actions?: readonly LineAction[];
  /** It only stands for its details, so the actions are theirs. */
  folded?: boolean;
  startsOpen?: boolean;
}

const MOST_NAMED = 4;

function someOf(lines: Entry[]): string {
  const named = lines.slice(0, MOST_NAMED).map(({ text }) => text);
  const more = lines.length - named.length;
  return [...named, ...(more > 0 ? [`and ${more} more`] : [])].join("; ");
}

/** One line, which opens to its working or to the lines that it sums up. */
export function LogLine({ entry, actions = [], folded, startsOpen = false }: Props) {
  const [open, setOpen] = useState(startsOpen);
  const { text, working, details, cause, secret } = entry;
  const kind = entry.kind || entry.highlight;
  if (kind === "round") return <li class="log-round eyebrow">{text}</li>;
  const group = !entry.actor && details;
  const Icon = (kind && ICONS[kind]) || (group ? Users : Minus);
  const offered = folded ? [] : actions.filter(({ when }) => when?.(entry) ?? true);
  const opens = Boolean(working || details || offered.length);
  // However many lines a group's one stands for, nobody falls unannounced.
  const within = open || !group ? [] : group.flatMap((each) => each.details ?? each);
  const fallen = within.filter(({ kind }) => kind === "loss");
  // A group that only withdrew or reloaded has no tally to show.
  const untallied = !kind && !folded && within.every((each) => !each.kind) ? within : [];
  const words = (
    <>
      <Icon size={14} aria-hidden="true" />
      <span class="grow" dir="auto">
        {untallied.length > 0 ? `${text}: ${someOf(untallied)}` : text}
        {secret && <span class="log-secret"> secret</span>}
      </span>
      {(working || details) && <ChevronRight class="log-chevron" size={13} aria-hidden="true" />}
    </>
  );
  return (
    <li class={cx("log-line", kind && `is-${kind}`, entry.highlight && "turn", cause && "caused")}>
      {opens ? (
        <button type="button" class="log-words" aria-expanded={open} onClick={() => setOpen(!open)}>
          {words}
        </button>
      ) : (
        <p class="log-words">{words}</p>
      )}
      {fallen.length > 0 && (
        <p class="log-fallen" dir="auto">
          {someOf(fallen)}
        </p>
      )}
      {open && (
        <div class="log-detail">
          {working && <p class="working">{working}</p>}
          {details && (
            <ol>
              {details.map((detail, index) => (
                <LogLine
                  key={index}
                  entry={detail}
                  actions={actions}
                  startsOpen={!group && !detail.cause && Boolean(detail.working)}
                />
              ))}
            </ol>
          )}
          {offered.map(({ label, icon, run }) => (
            <Button key={label} variant="ghost" small icon={icon} onClick={() => run(entry)}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}
