import { isGm, playedCampaigns } from "../shell/session";
import { lazy } from "../ui/lazy";

const Battles = lazy(async () => (await import("../home/Home")).default);
const PlayerHome = lazy(async () => (await import("../player/PlayerHome")).default);

/** The first screen: a player's own page, or else the GM's battles. */
export default function Start() {
  return !isGm.value && playedCampaigns.value.length > 0 ? <PlayerHome /> : <Battles />;
}
