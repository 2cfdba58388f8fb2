import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { TheatreView } from "../api/types";
import type { Send } from "./commands";
import type { Chosen } from "./reading";

/** What the parts of the GM's theatre share. */
export interface Desk {
  campaign: string;
  view: TheatreView;
  version: number;
  /** It is today, through the GM's own eyes. */
  editable: boolean;
  send: Send;
  select: (chosen?: Chosen) => void;
  /** Has the GM pick a place, on the map or from the list. */
  askForPlace: (prompt: string, take: (place: string) => unknown) => void;
  /** Opens a dialog or, with none, closes it. */
  open: (dialog?: VNode) => void;
  /** How a battle stands now, with the button that moves it on. */
  standing: (battle: string) => VNode | undefined;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return useContext(DeskContext) as Desk;
}
