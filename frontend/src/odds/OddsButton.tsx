import { Percent } from "lucide-preact";
import { useState } from "preact/hooks";
import { useTable } from "../table/live";
import { Button } from "../ui";
import { OddsDialog } from "./OddsDialog";

export function OddsButton() {
  const { live, view } = useTable();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="ghost"
        icon={Percent}
        label="Odds and balance"
        onClick={() => setOpen(true)}
      />
      {open && <OddsDialog battle={live.battle} view={view} onClose={() => setOpen(false)} />}
    </>
  );
}
