import { House, Skull } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Screen, Survivor } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Notice } from "../forms/Notice";
import { navigate, type ScreenProps } from "../shell/router";
import { chosenCampaign } from "../shell/session";
import {
  Await,
  attempt,
  Badge,
  Button,
  Checkbox,
  Empty,
  LinkButton,
  Page,
  plural,
  toast,
} from "../ui";
import { LongList } from "../ui/LongList";
import { chosenGame } from "./games";
import { UnitLine, Wear } from "./UnitLine";

export default function Survivors({ params }: ScreenProps) {
  const battle = params.battle ?? "";
  const loaded = useLoad(
    () =>
      Promise.all([
        api.get("/api/battles/{battle}", { battle }),
        api.get("/api/battles/{battle}/survivors", { battle }),
      ]),
    [battle],
  );
  return (
    <Page
      title="Bring survivors home"
      lead="They join your units as veterans, and carry their wounds into the next battle. Veterans who died here are marked as fallen."
      actions={<LinkButton href={battle}>Back to the battle</LinkButton>}
    >
      <Await loaded={loaded}>{([screen, all]) => <SurvivorList screen={screen} all={all} />}</Await>
    </Page>
  );
}

function SurvivorList({ screen, all }: { screen: Screen; all: Survivor[] }) {
  const again = all.some((each) => each.returned);
  const usual = (each: Survivor) =>
    again ? each.returned : each.ours && each.status !== "surrendered";
  const [chosen, setChosen] = useState(() => new Set(all.filter(usual).map(({ id }) => id)));
  const { head, clock } = screen.view;

  function choose(units: Survivor[], on: boolean) {
    const next = new Set(chosen);
    for (const { id } of units) next[on ? "add" : "delete"](id);
    setChosen(next);
  }
  async function bringHome() {
    await api.put(
      "/api/battles/{battle}/survivors",
      { battle: screen.battle },
      { units: [...chosen] },
    );
    chosenCampaign.value = screen.campaign;
    chosenGame.value = head.ruleset;
    toast(`${plural(chosen.size, "survivor")} came home`);
    navigate("/units");
  }

  if (clock.phase !== "ended") return <Notice>Survivors return once the battle has ended.</Notice>;
  return (
    <>
      {again && <Notice>Some have come home already. Your choice here replaces that one.</Notice>}
      {all.length === 0 && <Empty icon={Skull} title="Nobody survived" />}
      {head.sides.map((side, index) => {
        const units = all.filter((each) => each.side === side.name);
        if (units.length === 0) return null;
        return (
          <section key={side.id} class="panel stack" aria-label={side.name}>
            <Checkbox
              label={`All of ${side.name}`}
              checked={units.every(({ id }) => chosen.has(id))}
              onValue={(on) => choose(units, on)}
            />
            <LongList of={units} class="unit-rows">
              {(unit) => (
                <li key={unit.id}>
                  <label class="survivor">
                    <input
                      type="checkbox"
                      checked={chosen.has(unit.id)}
                      onChange={(event) => choose([unit], event.currentTarget.checked)}
                    />
                    <UnitLine name={unit.name} likeness={unit.likeness} side={index}>
                      {unit.status !== "active" && <Badge>{unit.status}</Badge>}
                    </UnitLine>
                  </label>
                  <Wear likeness={unit.likeness} />
                </li>
              )}
            </LongList>
          </section>
        );
      })}
      <div class="row">
        <Button variant="primary" icon={House} onClick={() => attempt(bringHome())}>
          Bring {plural(chosen.size, "survivor")} home
        </Button>
      </div>
    </>
  );
}
