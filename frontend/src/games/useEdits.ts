import { useEffect, useState } from "preact/hooks";
import type { Sheet } from "../forms/schema";
import { useSettled } from "../forms/useSettled";

/** What is being edited: the file's text after typing there, or its fields after a form. */
export type Edit = string | Sheet;

interface Version {
  edit: Edit;
  /** That of the saved game which it grew from. */
  revision: number;
}

const MOST_UNDOS = 200;

/** Edits can be undone. Those not saved outlast a reload, and a save on another screen. */
export function useEdits(name: string, start: Edit, revision: number) {
  const [now, setNow] = useState<Version>(
    () => JSON.parse(sessionStorage.getItem(name) ?? "null") ?? { edit: start, revision },
  );
  const [past, setPast] = useState<Version[]>([]);
  const settled = useSettled(now.edit);
  const forget = () => sessionStorage.removeItem(name);
  useEffect(() => {
    if (now.edit === start) forget();
    else sessionStorage.setItem(name, JSON.stringify(now));
  }, [now]);
  /** For the same game in another form, which is no step to undo. */
  const restate = (edit: Edit) =>
    setNow({ edit, revision: edit === start ? revision : now.revision });
  function setEdit(edit: Edit) {
    if (settled === now.edit) setPast([...past.slice(-MOST_UNDOS), now]);
    restate(edit);
  }
  const last = past.at(-1);
  const undo =
    last &&
    (() => {
      setNow(last);
      setPast(past.slice(0, -1));
    });
  return { ...now, settled, setEdit, restate, undo, forget };
}
