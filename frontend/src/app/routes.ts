import { Calculator, Dices, Flag, Hammer, Radar, Swords, Users } from "lucide-preact";
import type { Route } from "../shell/router";

/** Every screen. Each loads when first opened; those with a `nav` are in the GM's navigation. */
export const routes: Route[] = [
  { path: "/", load: () => import("./Start"), nav: ["Battles", Swords] },
  { path: "/home", load: () => import("../player/PlayerHome") },
  { path: "/war", load: () => import("../war-room/WarRoomScreen"), nav: ["War room", Radar] },
  { path: "/battles/:battle", load: () => import("../table/TableScreen"), bare: true },
  { path: "/battles/:battle/tv", load: () => import("../tv/Television"), bare: true },
  { path: "/battles/:battle/sheets", load: () => import("../sheets/Sheets"), bare: true },
  { path: "/battles/:battle/replay", load: () => import("../replay/ReplayScreen"), bare: true },
  { path: "/battles/:battle/report", load: () => import("../report/ReportScreen") },
  { path: "/battles/:battle/compare", load: () => import("../replay/Compare") },
  { path: "/join/:invite", load: () => import("../join/Join"), bare: true },
  { path: "/build", load: () => import("../builder/Builder"), nav: ["Build", Hammer] },
  { path: "/units", load: () => import("../library/Library"), nav: ["Units", Users] },
  {
    path: "/calculator",
    load: () => import("../calculator/Calculator"),
    nav: ["Calculator", Calculator],
  },
  { path: "/games", load: () => import("../games/Games"), nav: ["Games", Dices] },
  { path: "/games/:game", load: () => import("../games/Editor") },
  { path: "/campaign", load: () => import("../campaign/Settings"), nav: ["Campaign", Flag] },
];
