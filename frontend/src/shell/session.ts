import { computed, signal } from "@preact/signals";
import { api } from "../api/client";
import type { CampaignInfo, Me, RulesetInfo } from "../api/types";
import { stored } from "../ui/stored";

/** Who this browser is. Screens under the navigation open only once it is known. */
export const me = signal<Me | null>(null);

export async function refreshMe(): Promise<Me> {
  me.value = await api.get("/api/me");
  return me.value;
}

export const chosenCampaign = stored<string | null>("campaign", null);
export const myCampaigns = computed(() => me.value?.campaigns.filter((each) => each.gm) ?? []);
export const playedCampaigns = computed(() => me.value?.campaigns.filter((each) => !each.gm) ?? []);
export const isGm = computed(() => Boolean(me.value?.host) || myCampaigns.value.length > 0);

/** The campaign that the GM is working in, if they have any yet. */
export const campaign = computed<CampaignInfo | undefined>(
  () => myCampaigns.value.find(({ id }) => id === chosenCampaign.value) ?? myCampaigns.value[0],
);

export async function createCampaign(name: string): Promise<CampaignInfo> {
  const made = await api.post("/api/campaigns", {}, { name });
  chosenCampaign.value = made.id;
  await refreshMe();
  return made;
}

let firstCampaign: Promise<CampaignInfo> | undefined;

/** The GM's campaign; a first one is made when it is first needed. */
export async function ensureCampaign(): Promise<CampaignInfo> {
  if (campaign.value) return campaign.value;
  firstCampaign ??= createCampaign("My campaign").finally(() => {
    firstCampaign = undefined;
  });
  return firstCampaign;
}

/** For the routes about a game, so that they find the campaign's own. */
export function gameScope() {
  return { campaign: campaign.value?.id };
}

export function loadRulesets(): Promise<RulesetInfo[]> {
  return api.get("/api/rulesets", gameScope());
}
