import { Hammer, KeyRound } from "lucide-preact";
import { api } from "../api/client";
import type { BattleInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { ImportButton } from "../replay/ImportButton";
import { campaign, isGm, loadRulesets, me } from "../shell/session";
import { Await, Empty, LinkButton, Page } from "../ui";
import { BattleList } from "./BattleList";
import { Samples } from "./Samples";
import "./home.css";

export default function Home() {
  const host = me.value?.host;
  const loaded = useLoad(
    () =>
      Promise.all([
        api.get("/api/battles"),
        api.get("/api/samples"),
        api.get("/api/sample-war"),
        loadRulesets(),
      ]),
    [],
  );
  const shown = (battle: BattleInfo) =>
    battle.role !== "gm" || battle.campaign === campaign.value?.id;
  return (
    <Page
      title="Battles"
      actions={
        isGm.value && (
          <>
            <ImportButton onImported={loaded.reload} />
            <LinkButton icon={Hammer} href="/build">
              Build a battle
            </LinkButton>
          </>
        )
      }
      lead="Fights inside fights, from a fleet down to a corridor, on one clock."
    >
      <Await loaded={loaded}>
        {([battles, samples, war, rulesets]) => (
          <>
            {battles.some(shown) && (
              <BattleList
                battles={battles.filter(shown)}
                rulesets={rulesets}
                onChange={loaded.reload}
              />
            )}
            {host && <Samples samples={samples} war={war} rulesets={rulesets} />}
            {!isGm.value && battles.length === 0 && <NoSeat />}
          </>
        )}
      </Await>
    </Page>
  );
}

function NoSeat() {
  const server = me.value?.server;
  const signIn = <LinkButton href="/accounts/sign-in?next=/">Sign in as a GM</LinkButton>;
  return (
    <Empty icon={KeyRound} title="You have no seat here yet" action={server && signIn}>
      To play, scan your GM's QR code or follow their link.
      {!server && " To run battles, open the GM's link that Echelon printed when it started."}
    </Empty>
  );
}
