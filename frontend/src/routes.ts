import { Swords } from "lucide-preact";
import type { Route } from "./shell/router";

/** Every screen. Each loads when first opened; those with a `nav` are in the GM's navigation. */
export const routes: Route[] = [
  { path: "/", load: () => import("./home/Home"), nav: ["Battles", Swords] },
];
