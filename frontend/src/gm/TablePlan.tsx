import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PlanView } from "../api/types";
import { useLoad } from "../api/useLoad";
import { type Command, useTable } from "../live";
import { buildScene } from "../map/scene";
import type { PlanHolder } from "../plans/holder";
import { PlanEditor, type PlanEditorProps } from "../plans/PlanEditor";
import { close } from "./dialogs";
import { fightAboard } from "./options";

interface TablePlanProps extends Pick<PlanEditorProps, "file" | "drawing"> {
  of: { fight: string; craft?: undefined } | { craft: string; fight?: undefined };
}

/** Edits the plan of a fight or a craft. Each edit is a command, and undo is the battle's. */
export function TablePlan({ of, ...opening }: TablePlanProps) {
  const { live, screen, view, submit } = useTable();
  const fight = of.fight ?? fightAboard(view, of.craft);
  const craft = view.units[of.craft ?? view.fights[of.fight]?.aboard ?? ""];
  const record = useRecordedPlan(fight ? undefined : of.craft);
  const { can_undo, can_redo } = screen.history;

  const [interruptions, setInterruptions] = useState(0);
  useEffect(
    () =>
      live.listen(({ type }) => {
        const own = live.outbox.waiting.peek().length > 0;
        if (type === "patch" && !own) setInterruptions((count) => count + 1);
      }),
    [live],
  );

  const run = (command: Command) => submit(command).then(record.refresh);
  const holder: PlanHolder = {
    name: (craft ?? view.fights[fight ?? ""])?.name ?? "",
    campaign: screen.campaign,
    plan: fight ? (view.plans?.[fight] ?? null) : record.plan,
    error: record.error,
    scene: useMemo(() => buildScene(view, fight ?? ""), [view, fight]),
    doors: view.decks?.[fight ?? ""]?.doors,
    lay: (plan) =>
      run({ type: "lay_plan", ...of, ...(typeof plan === "string" ? { stock: plan } : { plan }) }),
    change: (edit) => run({ type: "change_plan", ...of, ...edit }),
    undo: can_undo ? () => run({ type: "undo" }) : undefined,
    redo: can_redo ? () => run({ type: "redo" }) : undefined,
    interruptions,
  };
  return <PlanEditor {...opening} holder={holder} onClose={close} />;
}

/** Until a craft is boarded, its plan is in no view, and must be asked for. */
function useRecordedPlan(unit: string | undefined) {
  const { live, screen } = useTable();
  const [plan, setPlan] = useState<PlanView | null>();
  const asked = useRef(0);
  async function refresh() {
    if (!unit) return;
    const turn = ++asked.current;
    const record = await live.read("/api/battles/{battle}/record", { battle: live.battle, unit });
    if (turn === asked.current) setPlan(record.plan ?? null);
  }
  const { error } = useLoad(refresh, [unit, screen.history.epoch]);
  return { plan, error, refresh };
}
