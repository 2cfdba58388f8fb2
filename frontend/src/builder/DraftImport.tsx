import type { LibraryEntry } from "../api/types";
import { useUnits } from "../library/games";
import type { ImportPlan } from "../library/RosterFindings";
import { RosterImport } from "../library/RosterImport";
import type { DraftDialogProps } from "./dialogs";
import { type Draft, sameName } from "./draft";
import { addUnits, whereabouts } from "./newUnits";
import { edit } from "./store";

/** Imports a spreadsheet into the draft, and shows beforehand where each unit will be. */
export function DraftImport(props: DraftDialogProps & { within: string }) {
  const { draft, game, within, onClose } = props;
  const veterans = useUnits(game.key).data?.own.filter(({ veteran }) => veteran) ?? [];
  function joined(old: Draft, entries: LibraryEntry[]): Draft {
    const newUnits = entries.map(({ unit, likeness }) => ({
      ...unit,
      isCraft: likeness.form === "craft",
    }));
    return addUnits(old, newUnits, within);
  }
  function planFor(entries: LibraryEntry[]): ImportPlan[] {
    const grown = joined(draft, entries);
    const where = whereabouts(grown);
    return grown.units.slice(draft.units.length).map((unit) => ({
      side: grown.sides.findIndex(({ name }) => name === unit.side),
      facts: [
        unit.side,
        where(unit),
        `Played by ${unit.player ?? "the GM"}`,
        unit.group && `Group ${unit.group}`,
        veterans.some((veteran) => sameName(veteran.unit.name, unit.name ?? ""))
          ? "A fresh copy: for your veteran of this name, with their wounds, use Add from the library"
          : undefined,
      ],
    }));
  }
  return (
    <RosterImport
      game={game}
      planFor={planFor}
      onTake={(entries) => edit((old) => joined(old, entries))}
      onClose={onClose}
    />
  );
}
