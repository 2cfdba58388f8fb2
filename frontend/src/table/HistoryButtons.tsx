import { useTable } from "../live";
import { historyItems } from "../replay/menu";
import { Button } from "../ui";

/** Once the battle is over, the ways to look back on it. */
export function HistoryButtons() {
  const table = useTable();
  if (table.view.clock.phase !== "ended") return null;
  return (
    <div class="history-buttons">
      {historyItems.map((item) => {
        const { label, icon, onSelect } = item(table);
        return (
          <Button key={label} icon={icon} onClick={onSelect}>
            {label}
          </Button>
        );
      })}
    </div>
  );
}
