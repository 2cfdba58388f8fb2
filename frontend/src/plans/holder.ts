import { api, fileUrl } from "../api/client";
import type { ChangePlan, DeckPlan, DoorView, PlanView } from "../api/types";
import type { Scene } from "../map/scene";

export type PlanEdit = Pick<ChangePlan, "add" | "remove" | "picture" | "square">;

/** The craft or fight whose plan is edited, be it in a draft, the library or a battle. */
export interface PlanHolder {
  name: string;
  campaign: string;
  /** `null` if it has none, and `undefined` until that is known. */
  plan: PlanView | null | undefined;
  /** Why it cannot be known. */
  error?: Error;
  /** The fight on the plan, whose units are shown to draw around. */
  scene?: Scene;
  /** In a battle, its doors as they are now. */
  doors?: Record<string, DoorView>;
  /** Gives it a whole plan, or the stock plan of that name, or none. */
  lay: (plan: DeckPlan | string | undefined) => Promise<unknown>;
  change: (edit: PlanEdit) => Promise<unknown>;
  /** These two are left out while there is no such step. */
  undo?: () => unknown;
  redo?: () => unknown;
  /** Rises when someone else does something, which an undo would take back first. */
  interruptions?: number;
}

let stock: Record<string, PlanView> | undefined;

export async function stockPlans(): Promise<Record<string, PlanView>> {
  stock ??= await api.get("/api/stock-plans");
  return stock;
}

export function planPictureUrl(campaign: string, picture: string): string {
  return fileUrl("/api/campaigns/{campaign}/plan-pictures/{picture}", { campaign, picture });
}
