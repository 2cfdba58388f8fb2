/** Where other features plug into the table. Each entry is a component that calls `useTable()`. */
import { type LucideIcon, MessagesSquare } from "lucide-preact";
import type { ComponentType } from "preact";
import { useUnread } from "../chat/history";
import { pingProps } from "../chat/pings";
import { AdventureLink } from "../gm/AdventureLink";
import { planProps } from "../gm/mapProps";
import { Countdown } from "../jobs/Countdown";
import { JobStatus } from "../jobs/JobStatus";
import type { Table } from "../live";
import type { BattleMapProps } from "../map/props";
import { openOdds } from "../odds/menu";
import { pictureProps } from "../pictures/pictures";
import { historyItems } from "../replay/menu";
import { sheetsItem } from "../sheets/menu";
import { tvItem } from "../tv/menu";
import type { MenuItem } from "../ui";
import { lazy } from "../ui/lazy";
import { toWarRoom } from "../war-room/menu";

/** For the GM: under the card of the selected units. */
export const unitTools: ComponentType<{ units: readonly string[] }>[] = [
  lazy(async () => (await import("../gm")).UnitTools),
];

/** For the GM: in the brief of the fight on show, which stands there while no unit is selected. */
export const fightTools: ComponentType<{ fight: string }>[] = [
  lazy(async () => (await import("../gm")).FightTools),
  lazy(async () => (await import("../jobs/JobPanel")).JobPanel),
];

/** For everyone: under a fight's name in the tree, such as the progress of its job. */
export const fightStatus: ComponentType<{ fight: string }>[] = [JobStatus, AdventureLink];

/** For the GM: buttons in the top bar. They stay mounted, so they may hold dialogs and keys. */
export const gmTools: ComponentType[] = [
  lazy(async () => (await import("../gm")).GmBar),
  lazy(async () => (await import("../odds/OddsButton")).OddsButton),
];

/** For everyone: beside the round's number, such as a timer. They stay mounted. */
export const clockTools: ComponentType[] = [Countdown];

/** For everyone: tabs beside the log. `count` is a hook, for a number on the tab. */
export const panels: {
  label: string;
  icon: LucideIcon;
  Panel: ComponentType;
  count?: () => number;
}[] = [
  {
    label: "Chat",
    icon: MessagesSquare,
    Panel: lazy(async () => (await import("../chat/Chat")).Chat),
    count: useUnread,
  },
];

/** More items for the table's menu. */
export const menuItems: ((table: Table) => MenuItem | false)[] = [
  ...historyItems,
  tvItem,
  sheetsItem,
  ({ gm, view }) => gm && !view.head.manual && openOdds,
  ({ gm }) => gm && toWarRoom,
];

/** Hooks that give the map more props, such as pings or pictures. */
export const mapExtras: ((table: Table) => Partial<BattleMapProps>)[] = [
  pingProps,
  pictureProps,
  planProps,
];
