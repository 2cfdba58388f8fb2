import { ArrowLeft, Printer, ScrollText } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, withQuery } from "../api/client";
import type { Screen, UnitView } from "../api/types";
import { useLoad } from "../api/useLoad";
import { viewpointOf } from "../api/viewpoint";
import { pictureUrl, portraitsIn } from "../pictures/pictures";
import type { ScreenProps } from "../shell/router";
import { Await, Button, Empty, LinkButton, Page, SelectField } from "../ui";
import { Sheet } from "./Sheet";
import "./sheets.css";

type UnitFilter = [name: string, holds: (unit: UnitView) => unknown];

/** Unit sheets to print, with no more on them than the reader sees at the table. */
export default function Sheets({ params, query }: ScreenProps) {
  const viewpoint = viewpointOf(query);
  const asked = { battle: params.battle ?? "", ...viewpoint };
  const loaded = useLoad(
    () =>
      Promise.all([
        api.get("/api/battles/{battle}", asked),
        api.get("/api/battles/{battle}/pictures", asked),
      ]),
    [JSON.stringify(asked)],
  );
  const actions = (
    <>
      <LinkButton icon={ArrowLeft} href={withQuery(`/battles/${asked.battle}`, viewpoint)}>
        Back to the table
      </LinkButton>
      <Button variant="primary" icon={Printer} onClick={() => print()}>
        Print
      </Button>
    </>
  );
  return (
    <div class="sheets-page">
      <Page title="Unit sheets" lead={loaded.data?.[0].view.head.name} actions={actions}>
        <Await loaded={loaded}>
          {([screen, pictures]) => (
            <FilteredSheets
              screen={screen}
              portraits={portraitsIn(pictures, (picture) => pictureUrl(asked, picture))}
            />
          )}
        </Await>
      </Page>
    </div>
  );
}

function FilteredSheets({
  screen,
  portraits,
}: {
  screen: Screen;
  portraits: Record<string, string>;
}) {
  const { view, you } = screen;
  const [chosen, choose] = useState("0");
  const units = Object.entries(view.units).filter(([, { form }]) => form !== "ordnance");
  const possible: UnitFilter[] = [
    ["Your units", (unit) => you.player && unit.player === you.player],
    ["Player characters", (unit) => unit.player],
    ...view.head.sides.map(({ id, name }): UnitFilter => [name, (unit) => unit.side === id]),
    ["Everyone", () => true],
  ];
  const filters = possible.filter(([, holds]) => units.some(([, unit]) => holds(unit)));
  const holds = filters[Number(chosen)]?.[1];
  if (!holds) {
    return (
      <Empty icon={ScrollText} title="No units in sight">
        Come back once there are some on the table.
      </Empty>
    );
  }
  return (
    <>
      <SelectField
        label="Whose sheets"
        value={chosen}
        options={filters.map(([name], index) => [`${index}`, name])}
        onValue={choose}
      />
      <div class="sheets">
        {units
          .filter(([, unit]) => holds(unit))
          .map(([id, unit]) => (
            <Sheet key={id} view={view} id={id} unit={unit} portrait={portraits[id]} />
          ))}
      </div>
    </>
  );
}
