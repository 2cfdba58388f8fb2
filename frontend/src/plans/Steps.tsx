import { Redo2, Undo2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui";
import { useKeys } from "../ui/keys";
import type { PlanHolder } from "./holder";

/** Undo and redo, as buttons and keys. */
export function Steps({ undo, redo }: Pick<PlanHolder, "undo" | "redo">) {
  const within = useRef<HTMLSpanElement>(null);
  useKeys(
    [
      ["z", "Undo", undo ?? false],
      ["Z", "Redo", redo ?? false],
    ],
    { within, repeats: true },
  );
  const look = { variant: "ghost", repeats: true } as const;
  return (
    <span ref={within}>
      <Button {...look} icon={Undo2} label="Undo" shortcut="Z" disabled={!undo} onClick={undo} />
      <Button
        {...look}
        icon={Redo2}
        label="Redo"
        shortcut="Shift+Z"
        disabled={!redo}
        onClick={redo}
      />
    </span>
  );
}
