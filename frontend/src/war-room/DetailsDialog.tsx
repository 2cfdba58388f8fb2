import { useEffect } from "preact/hooks";
import { api } from "../api/client";
import type { BattleRow, JobView } from "../api/types";
import { useLoad } from "../api/useLoad";
import { ResultDialog } from "../jobs/ResultDialog";
import { OddsDialog } from "../odds/OddsDialog";
import { attempt, toast } from "../ui";
import { command } from "./needs";

/** A job's result or, with no job, the odds, without leaving the war room. */
export function DetailsDialog({
  row,
  job,
  onClose,
}: {
  row: BattleRow;
  job?: JobView;
  onClose: () => void;
}) {
  const { data, error } = useLoad(
    () => api.get("/api/battles/{battle}", { battle: row.id }),
    [row],
  );
  useEffect(() => {
    if (!error) return;
    toast(error.message, "danger");
    onClose();
  }, [error]);
  if (!data) return null;
  if (!job) return <OddsDialog battle={row.id} view={data.view} onClose={onClose} />;
  return (
    <ResultDialog
      battle={row.id}
      job={job}
      sides={data.view.head.sides}
      send={(order) => attempt(command(row, order))}
      onClose={onClose}
    />
  );
}
