import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { api } from "../api/client";
import type { RosterUnit } from "../api/types";
import { useLoad } from "../api/useLoad";
import { PlanEditor } from "../plans/PlanEditor";
import { type LoosePlan, useLoosePlan, viewOf } from "../plans/useLoosePlan";
import { attempt, Button, Failure } from "../ui";
import { History } from "../ui/history";
import { plansOf } from "./games";

interface LibraryPlanProps {
  campaign: string;
  unit: RosterUnit;
  file?: File;
  /** Given the plan's id, or none. The editor stays open if this fails. */
  onSave: (plan: RosterUnit["plan"]) => Promise<unknown>;
  onClose: () => void;
}

/** Edits the plan of a craft in the library. Like the rest of it, it is kept only on saving. */
export function LibraryPlan(props: LibraryPlanProps) {
  const { campaign, unit } = props;
  const { data, error } = useLoad(() => plansOf(campaign, [unit]), []);
  if (!data) return error ? <Failure error={error} /> : null;
  return <Opened {...props} saved={unit.plan ? (data[unit.plan] ?? unit.plan) : undefined} />;
}

function Opened(props: LibraryPlanProps & { saved: LoosePlan }) {
  const { campaign, unit, file, saved, onClose } = props;
  const history = useMemo(() => new History(signal(saved)), []);
  const loose = useLoosePlan(
    history,
    (plan) => plan,
    (_, plan) => plan,
  );
  const plan = history.now.value;

  async function idOf(plan: LoosePlan) {
    if (typeof plan === "string") return plan;
    const view = await viewOf(plan);
    return view && (await api.post("/api/campaigns/{campaign}/plans", { campaign }, view.plan)).id;
  }
  const save = () => attempt(idOf(plan).then(props.onSave).then(onClose));
  const actions = (busy: boolean) => (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={busy} onClick={save}>
        Save
      </Button>
    </>
  );
  const holder = { ...loose, name: unit.name, campaign };
  return <PlanEditor {...{ holder, file, actions, onClose }} unsaved={plan !== saved} />;
}
