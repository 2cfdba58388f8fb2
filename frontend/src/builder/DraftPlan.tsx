import { useMemo } from "preact/hooks";
import { useLoad } from "../api/useLoad";
import { buildScene } from "../map/scene";
import { PlanEditor, type PlanEditorProps } from "../plans/PlanEditor";
import { useLoosePlan } from "../plans/useLoosePlan";
import { ensureCampaign } from "../shell/session";
import { Failure } from "../ui";
import type { DraftDialogProps } from "./dialogs";
import { fightName } from "./draft";
import { planOf, planSharers, withPlan } from "./plans";
import { drafts } from "./store";

type DraftPlanProps = DraftDialogProps & Pick<PlanEditorProps, "file" | "drawing"> & { of: string };

/** Edits the plan of a craft or a fight. Each edit is a step of the draft. */
export function DraftPlan({ draft, staged, of, file, drawing, onClose }: DraftPlanProps) {
  const { data: campaign, error } = useLoad(ensureCampaign, []);
  const loose = useLoosePlan(
    drafts,
    (now) => (now ? planOf(now, of) : undefined),
    (now, plan, replaced) => now && withPlan(now, of, plan, replaced),
  );
  const { craft, fight } = planSharers(draft, of);
  const id = staged?.idsOf.get(fight?.key ?? "")?.[0] ?? "";
  const scene = useMemo(() => staged && buildScene(staged.view, id), [staged, id]);
  if (!campaign) return error ? <Failure error={error} /> : null;
  const name = craft?.name ?? (fight ? fightName(draft, fight) : "");
  const holder = { ...loose, name, campaign: campaign.id, scene };
  return <PlanEditor {...{ holder, file, drawing, onClose }} />;
}
