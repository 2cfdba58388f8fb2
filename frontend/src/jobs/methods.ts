import type { RunFight } from "../api/types";

export type Method = NonNullable<RunFight["method"]>;

export const METHODS: [Method, string][] = [
  ["simple", "Simple Combat"],
  ["full", "Full rules, by the computer"],
];
