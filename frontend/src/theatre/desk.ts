import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { TheatreView } from "../api/types";
import type { Send } from "./commands";
import type { Chosen } from "./reading";

/** What the next press on the map answers. With no `take` for a place, it asks for open ground. */
export interface Question {
  prompt: string;
  take?: (place: string) => unknown;
}

/** What the parts of the GM's theatre share. */
export interface Desk {
  campaign: string;
  view: TheatreView;
  version: number;
  /** It is today, through the GM's own eyes. */
  editable: boolean;
  send: Send;
  selected?: Chosen;
  select: (chosen?: Chosen) => void;
  asked?: Question;
  ask: (question?: Question) => void;
  /** Opens a dialog or, with none, closes it. */
  open: (dialog?: VNode) => void;
  /** How a battle stands now, with the button that moves it on. */
  standing: (battle: string) => VNode | undefined;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return useContext(DeskContext) as Desk;
}
