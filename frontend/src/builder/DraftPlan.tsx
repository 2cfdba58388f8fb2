import { useMemo, useRef } from "preact/hooks";
import { useLoad } from "../api/useLoad";
import { buildScene } from "../map/scene";
import { PlanEditor, type PlanEditorProps } from "../plans/PlanEditor";
import { useLoosePlan } from "../plans/useLoosePlan";
import { ensureCampaign } from "../shell/session";
import { Failure } from "../ui";
import type { DraftDialogProps } from "./dialogs";
import { type Draft, fightName } from "./draft";
import { NEAREST, planOf, planSharers, withPlan } from "./plans";
import { drafts } from "./store";

type DraftPlanProps = DraftDialogProps & Pick<PlanEditorProps, "file" | "drawing"> & { of: string };

/** Edits the plan of a craft or a fight. Each edit is a step of the draft. */
export function DraftPlan({ draft, staged, of, file, drawing, onClose }: DraftPlanProps) {
  const { data: campaign, error } = useLoad(ensureCampaign, []);
  const { craft, fight } = planSharers(draft, of);
  const id = staged?.idsOf.get(fight?.key ?? "")?.[0] ?? "";
  const scene = useMemo(() => staged && buildScene(staged.view, id), [staged, id]);
  // The preview tells which stock plan is nearest. That is kept, for an undo back to it.
  const nearest = useRef<string>(undefined);
  function planIn(now: Draft | null) {
    const plan = now ? planOf(now, of) : undefined;
    if (plan !== NEAREST) return plan;
    nearest.current ??= scene?.plan?.plan.name?.toLowerCase();
    return nearest.current;
  }
  const loose = useLoosePlan(
    drafts,
    planIn,
    (now, plan, replaced) => now && withPlan(now, of, plan, replaced),
  );
  if (!campaign) return error ? <Failure error={error} /> : null;
  const name = craft?.name ?? (fight ? fightName(draft, fight) : "");
  const holder = { ...loose, name, campaign: campaign.id, scene };
  return <PlanEditor {...{ holder, file, drawing, onClose }} />;
}
