import { untracked } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";
import type { Done, Screen, View, Viewpoint } from "../api/types";
import { type Command, Connection } from "./connection";

export type { Command, Connection };

/** All that a part of the live table may need. */
export interface Table {
  live: Connection;
  screen: Screen;
  view: View;
  /** Whether commands are taken as the GM's. False while the GM looks through another's eyes. */
  gm: boolean;
  /**
   * Sends a command for the round, step and epoch that are drawn, and rejects with a refusal. It is
   * a new function when one of them changes, so a memo must list it, or `send`.
   */
  submit: (command: Command) => Promise<Done>;
  /** As `submit`, but a refusal is shown as a toast, and gives `undefined`. */
  send: (command: Command) => Promise<Done | undefined>;
  /** The fight on show. */
  fight: string;
  showFight: (fight: string) => void;
  selected: readonly string[];
  /** Selects units, and shows the fight of the first. */
  select: (units: readonly string[]) => void;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return useContext(TableContext) as Table;
}

/** A connection that lasts as long as the component. */
export function useConnection(battle: string, viewpoint: Viewpoint): Connection {
  const live = useMemo(
    () => new Connection(battle, viewpoint),
    [battle, JSON.stringify(viewpoint)],
  );
  useEffect(() => () => live.close(), [live]);
  return live;
}

/** Something that is made when a connection first needs it, and shared by all its components. */
export function oncePer<T>(make: (live: Connection) => T): (live: Connection) => T {
  const made = new WeakMap<Connection, T>();
  return (live) => {
    if (!made.has(live))
      made.set(
        live,
        untracked(() => make(live)),
      );
    return made.get(live) as T;
  };
}
