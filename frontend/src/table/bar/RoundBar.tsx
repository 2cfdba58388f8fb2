import { ChevronUp, Cpu, FastForward, History, Pause, Play, Redo2, Undo2 } from "lucide-preact";
import { Until } from "../../jobs/Countdown";
import { type Command, type Table, useTable } from "../../live";
import { waitingText } from "../../panels/Waiting";
import { Button, cx, DropMenu, plural, useUntilAnswered } from "../../ui";
import { useKeys } from "../../ui/keys";
import { lazy } from "../../ui/lazy";
import { awaitedFrom } from "../../view/reading";

const NextBattle = lazy(async () => (await import("../../gm")).NextBattle);

/** Whom the round waits for and, for the GM, the buttons that move it on or back. */
export function RoundBar() {
  const table = useTable();
  const { view, screen, gm } = table;
  const { waiting_for, waiting_for_gm } = view.clock;
  const due = gm ? waiting_for_gm : waiting_for?.includes(screen.you.player ?? "");
  return (
    <section class={cx("round-bar", due && "due")} aria-label="Round">
      <p class="round-status" role="status">
        <span class="dot" />
        <span class="truncate">{waitingText(table)}</span>
        <Until />
      </p>
      {gm && <Controls />}
    </section>
  );
}

/** The one thing that moves the battle on from here. */
function nextStep({ view, screen }: Table): [label: string, command: Command] | null {
  const { phase, waiting_for } = view.clock;
  if (screen.history.hold === "paused") return ["Resume", { type: "pause", paused: false }];
  if (screen.history.hold || phase === "ended") return null;
  if (phase === "setup") return ["Begin the battle", { type: "begin" }];

  const lacking = awaitedFrom(view);
  if (lacking.length > 0 && !view.head.manual) {
    return [
      `Accept ${plural(lacking.length, "proposal")}`,
      { type: "declare_by_computer", units: lacking },
    ];
  }
  if (waiting_for) return null;
  return phase === "declaring" ? ["Resolve the round", { type: "resolve" }] : null;
}

function Controls() {
  const table = useTable();
  const { view, screen, send, live } = table;
  const { can_undo = false, can_redo = false, hold } = screen.history;
  const { round, phase, waiting_for, roll } = view.clock;
  const step = nextStep(table);
  const busy = live.outbox.waiting.value.length > 0;
  const next = step !== null && !busy && (() => send(step[1]));
  // A button and its key are one control, so that neither acts while the other is unanswered.
  const [undo, undoing] = useUntilAnswered(() => send({ type: "undo" }));
  const [redo, redoing] = useUntilAnswered(() => send({ type: "redo" }));
  const backTo = (round: number) => ({
    label: `Back to the start of round ${round}`,
    icon: History,
    onSelect: () => send({ type: "undo_to_round", round }),
  });
  const running = !hold && (phase === "declaring" || phase === "resolving");
  const absent = running && waiting_for !== undefined;
  const press = () => send({ type: "resolve", absent: "computer" });
  // As a key, it ends a press or closes a menu that was begun for the round before.
  const moment = `${screen.history.epoch} ${round}`;
  useKeys([
    ["n", "Next: accept the proposals, resolve or resume", next],
    // A key of its own, so that one press too many never takes the players' turn from them.
    [
      "N",
      "Resolve without the players who have not declared",
      absent ? !busy && press : running && next,
    ],
    ["z", "Undo", can_undo && undo],
    ["Z", "Redo", can_redo && redo],
  ]);
  return (
    <div class="round-controls" aria-busy={busy}>
      <Button
        variant="ghost"
        icon={Undo2}
        label="Undo"
        shortcut="Z"
        disabled={!can_undo}
        aria-disabled={undoing}
        onClick={undo}
      />
      <Button
        variant="ghost"
        icon={Redo2}
        label="Redo"
        shortcut="Shift+Z"
        disabled={!can_redo}
        aria-disabled={redoing}
        onClick={redo}
      />
      {phase === "ended" && !screen.parent && <NextBattle />}
      {absent && !step && (
        <Button
          key={`press ${moment}`}
          icon={FastForward}
          shortcut="⇧N"
          aria-disabled={busy}
          onClick={busy ? undefined : press}
        >
          {roll ? "Roll for them" : "Resolve without them"}
        </Button>
      )}
      {step && (
        <Button
          variant="primary"
          icon={Play}
          shortcut="N"
          aria-disabled={busy}
          onClick={next || undefined}
        >
          {step[0]}
        </Button>
      )}
      <DropMenu
        key={moment}
        icon={ChevronUp}
        label="More for this round"
        disabled={phase === "setup"}
        items={[
          absent &&
            !view.head.manual && {
              label: "Resolve: the computer plays the absent",
              icon: Cpu,
              onSelect: press,
            },
          absent && {
            label: "Resolve: the absent hold",
            icon: FastForward,
            onSelect: () => send({ type: "resolve", absent: "hold" }),
          },
          running && {
            label: "Pause",
            icon: Pause,
            onSelect: () => send({ type: "pause", paused: true }),
          },
          round > 0 && backTo(round),
          round > 1 && backTo(round - 1),
        ]}
      />
    </div>
  );
}
