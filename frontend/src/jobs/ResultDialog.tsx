import { Check, Dices, Flag, RotateCcw, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { JobView, ResultPreview, Side } from "../api/types";
import { useLoad } from "../api/useLoad";
import type { Command } from "../live";
import { LogLine } from "../panels/LogLine";
import { Await, attempt, Button, Dialog, DropMenu, plural, Tabs } from "../ui";
import type { Method } from "./methods";
import { type Edit, ResultUnits } from "./ResultUnits";
import "../panels/log.css";
import "./jobs.css";

interface Props {
  battle: string;
  job: JobView;
  sides: readonly Side[];
  /** For rolling again. By default, the one that gave this result. */
  method?: Method;
  /** Gives nothing if the command is refused. */
  send: (command: Command) => Promise<unknown>;
  onClose: () => void;
}

const TABS = [
  { id: "units", label: "Units" },
  { id: "log", label: "How it went" },
] as const;

/** A worker's result before it lands. The server previews each edit with the rules. */
export function ResultDialog({ battle, job, sides, method, send, onClose }: Props) {
  const preview = (edits: Edit[]) =>
    api.post("/api/battles/{battle}/jobs/{job}/preview", { battle, job: job.id }, { edits });
  const unedited = useLoad(() => preview([]), [job.id]);
  const [edited, setEdited] = useState<{ edits: Edit[]; shown: ResultPreview }>();
  const [tab, setTab] = useState<"units" | "log">("units");
  // Edits and the last command take turns, so that a quick "Accept" includes the edit before it.
  const [line] = useState(() => ({
    edits: [] as Edit[],
    last: Promise.resolve() as Promise<unknown>,
  }));
  const inTurn = (work: () => Promise<unknown>) => {
    line.last = line.last.then(work);
    return line.last;
  };
  const amend = (change: (edits: Edit[]) => Edit[]) =>
    inTurn(async () => {
      const edits = change(line.edits);
      const shown = await attempt(preview(edits));
      if (shown) line.edits = edits;
      setEdited((old) => (shown ? { edits, shown } : old && { ...old }));
    });
  const edit = (more: Edit) => amend((edits) => [...edits, more]);
  const finish = (command: () => Command) =>
    inTurn(async () => (await send(command())) && onClose());
  const { fight, span } = job;

  const actions = (
    <>
      <Button
        variant="ghost"
        icon={X}
        onClick={() => finish(() => ({ type: "stop_fight", fight }))}
      >
        Discard
      </Button>
      <Button
        icon={Dices}
        onClick={() => finish(() => ({ type: "run_fight", fight, span, method }))}
      >
        Roll again
      </Button>
      <Button
        variant="primary"
        icon={Check}
        onClick={() => finish(() => ({ type: "accept_result", job: job.id, edits: line.edits }))}
      >
        {edited?.edits.length ? "Accept as edited" : "Accept"}
      </Button>
    </>
  );
  const winners = [...sides, { id: null, name: "Nobody" }].map(({ id, name }) => ({
    label: `${name} wins`,
    onSelect: () => edit({ type: "end_fight", fight, winner: id }),
  }));
  return (
    <Dialog
      wide
      title={unedited.data?.fights[fight]?.name ?? "Result"}
      unsaved={Boolean(edited?.edits.length)}
      onClose={onClose}
      actions={actions}
    >
      <Await loaded={unedited}>
        {(first) => {
          const shown = edited?.shown ?? first;
          const result = shown.fights[fight]?.result;
          return (
            <>
              <div class="job-result row">
                <div class="grow">
                  <p class="job-outcome">{result || "The fight goes on"}</p>
                  <p class="job-secret">
                    {plural(shown.rounds, "round")}. Players see nothing until you accept.
                  </p>
                </div>
                {!result && (
                  <DropMenu variant="plain" small icon={Flag} items={winners}>
                    End it
                  </DropMenu>
                )}
                {Boolean(edited?.edits.length) && (
                  <Button small icon={RotateCcw} onClick={() => amend(() => [])}>
                    Drop edits
                  </Button>
                )}
              </div>
              <Tabs label="The result" tabs={TABS} value={tab} onValue={setTab} />
              {tab === "units" ? (
                <ResultUnits units={shown.units} sides={sides} onEdit={edit} />
              ) : (
                <ol>
                  {shown.log.map((entry, index) => (
                    <LogLine key={index} entry={entry} />
                  ))}
                </ol>
              )}
            </>
          );
        }}
      </Await>
    </Dialog>
  );
}
