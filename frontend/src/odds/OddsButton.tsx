import { useEffect } from "preact/hooks";
import { useTable } from "../live";
import { Button } from "../ui";
import { oddsAreOpen, openOdds } from "./menu";
import { OddsDialog } from "./OddsDialog";

function close() {
  oddsAreOpen.value = false;
}

export function OddsButton() {
  const { live, view } = useTable();
  const { icon, label, onSelect } = openOdds;
  useEffect(() => close, []);
  if (view.head.manual) return null;
  return (
    <>
      <Button class="odds-button" variant="ghost" icon={icon} label={label} onClick={onSelect} />
      {oddsAreOpen.value && <OddsDialog battle={live.battle} view={view} onClose={close} />}
    </>
  );
}
