import { signal } from "@preact/signals";
import {
  ChevronsDown,
  ChevronsUp,
  Crosshair,
  ListOrdered,
  Map as MapIcon,
  ScrollText,
} from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useTable } from "../live";
import { FightBrief } from "../panels/FightBrief";
import { Button, cx, Tabs } from "../ui";
import { awaitedFrom } from "../view/reading";
import { RoundBar } from "./bar/RoundBar";
import { panels } from "./extensions";
import { Inspector } from "./Inspector";
import { LiveLog } from "./LiveLog";
import { type Draft, useDraft } from "./orders/useDraft";
import { useOrderKeys } from "./orders/useOrderKeys";
import { withMap } from "./preferences";
import { TableMap } from "./TableMap";
import { Fights, Units } from "./Units";

function matching(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

/** A round of the log needs nearly all of this height. */
const low = matching("(max-height: 820px)");
const wide = matching("(min-width: 1000px)");
/** Room for the map and a panel at once, as on a tablet. */
const roomy = matching("(min-width: 600px)");

export function Layout() {
  const draft = useDraft(useTable());
  useOrderKeys(draft);
  return wide.value ? <Desk draft={draft} /> : <Handheld draft={draft} />;
}

function useSidePanels() {
  const all = [{ label: "Log", icon: ScrollText, Panel: LiveLog, count: undefined }, ...panels];
  return all.map((panel) => ({ ...panel, id: panel.label, count: panel.count?.() }));
}

function Desk({ draft }: { draft: Draft }) {
  const tabs = useSidePanels();
  const [tab, setTab] = useState("Log");
  const Panel = tabs.find(({ id }) => id === tab)?.Panel ?? LiveLog;
  const [logOnly, setLogOnly] = useState(false);
  const { view, selected, fight } = useTable();
  useLayoutEffect(() => setLogOnly(false), [selected[0], fight]);
  return (
    <main class={cx("desk", low.value && "low")}>
      <div class="desk-left">
        <Fights />
        {withMap.value && <Units />}
        {low.value && selected.length === 0 && <FightBrief view={view} fight={fight} />}
      </div>
      <div class="desk-centre">
        {withMap.value ? <TableMap draft={draft} /> : <Units ranges />}
        <RoundBar />
      </div>
      <div class={cx("desk-right", logOnly && "log-only")}>
        <Inspector draft={draft} brief={!low.value} />
        <div class="desk-log">
          <Tabs label="Panels" tabs={tabs} value={tab} onValue={setTab} />
          <Button
            class="log-room"
            variant="ghost"
            small
            icon={logOnly ? ChevronsDown : ChevronsUp}
            label="Use the whole column"
            aria-pressed={logOnly}
            onClick={() => setLogOnly(!logOnly)}
          />
          <Panel />
        </div>
      </div>
    </main>
  );
}

function Handheld({ draft }: { draft: Draft }) {
  const {
    view,
    fight,
    screen: { you },
  } = useTable();
  const others = useSidePanels();
  const [chosen, setTab] = useState(you.role === "spectator" ? "Map" : "Orders");
  const awaited = awaitedFrom(view, you.player).length;
  const tabs = [
    { id: "Orders", label: "Orders", icon: Crosshair, count: awaited },
    ...(withMap.value && !roomy.value ? [{ id: "Map", label: "Map", icon: MapIcon }] : []),
    { id: "Units", label: "Units", icon: ListOrdered },
    ...others,
  ];
  const tab = tabs.some(({ id }) => id === chosen) ? chosen : "Orders";
  const Panel = others.find(({ id }) => id === tab)?.Panel;
  // The map stays once a place is picked, to show where the move or the blast will fall.
  const placed = draft.picked.some(({ action }) => action.to) || draft.templates.length > 0;
  const pointing = tab === "Orders" && draft.aiming?.needs === "point";
  // Among walls a player gives most orders on the map.
  const walking =
    tab === "Orders" && withMap.value && you.role === "player" && Boolean(view.plans?.[fight]);
  const placing = pointing || walking || (tab === "Orders" && placed);
  const mapped = withMap.value && (roomy.value || placing || tab === "Map");
  const toOrders = () => setTab("Orders");
  const onMap: Draft = {
    ...draft,
    pick: (option) => [draft.pick(option), toOrders()],
    pickPoint: (to) => [draft.pickPoint(to), toOrders()],
    moveTo: (unit, to) => [draft.moveTo(unit, to), toOrders()],
    goTo: draft.goTo && ((to) => [draft.goTo?.(to), toOrders()]),
  };
  return (
    <main
      class={cx("handheld", placing && "placing", pointing && "pointing", walking && "walking")}
    >
      <RoundBar />
      <div class="handheld-body">
        {mapped && <TableMap draft={onMap} />}
        {tab !== "Map" && (
          <div class="handheld-panel">
            {tab === "Orders" && (
              <Inspector draft={draft} recap={walking ? !draft.picked.length : !placing} />
            )}
            {tab === "Units" && (
              <div class="handheld-lists">
                <Fights />
                <Units ranges onOpen={toOrders} />
              </div>
            )}
            {Panel && <Panel />}
          </div>
        )}
      </div>
      <Tabs label="Panels" tabs={tabs} value={tab} onValue={setTab} />
    </main>
  );
}
