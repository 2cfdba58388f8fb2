import { Download, FileSpreadsheet, FolderOpen } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api, fileUrl } from "../api/client";
import type { LibraryEntry, RulesetInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { FileButton } from "../forms/FileButton";
import { Notice } from "../forms/Notice";
import { useSettled } from "../forms/useSettled";
import { gameScope } from "../shell/session";
import { attempt, Button, Dialog, LinkButton, Loading, plural } from "../ui";
import { type ImportPlan, RosterFindings } from "./RosterFindings";
import "./roster.css";

/** A little over the server's limit, so that it is the server that names it. */
const MOST_BYTES = 65 * 2 ** 20;

interface RosterImportProps {
  game: RulesetInfo;
  planFor: (entries: LibraryEntry[]) => ImportPlan[];
  onTake: (entries: LibraryEntry[]) => unknown;
  onClose: () => void;
}

function base64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("The file has changed or moved. Choose it again."));
    reader.readAsDataURL(blob.slice(0, MOST_BYTES));
  });
}

/** Takes a file, dropped or chosen, or pasted cells, and shows what it holds before using it. */
export function RosterImport({ game, planFor, onTake, onClose }: RosterImportProps) {
  const [source, setSource] = useState<File | string>("");
  const settled = useSettled(source);
  const [meanings, setMeanings] = useState<Record<string, string>>({});
  const ruleset = game.key;
  const read = useLoad(
    async () =>
      settled
        ? api.post(
            "/api/rulesets/{ruleset}/roster",
            { ruleset, ...gameScope() },
            { file: await base64(new Blob([settled])), meanings },
          )
        : null,
    [settled, meanings],
  );
  const pending = read.pending || settled !== source;
  const entries = read.data?.entries ?? [];
  const plans = useMemo(() => planFor(entries), [read.data]);

  useEffect(() => {
    const listening = new AbortController();
    function receive(event: Event, data: DataTransfer | null) {
      // A spreadsheet copies its cells as text and as a picture, so text comes first.
      const text = data?.getData("text/plain");
      const file = data?.files[0];
      const isText = text && (event.type === "paste" || !file);
      // Part of one row, pasted among the cells, mends them; more than that replaces them.
      if (isText && event.target instanceof HTMLTextAreaElement && !/\n./.test(text)) return;
      event.preventDefault();
      if (isText) setSource(text);
      else if (file) setSource(file);
    }
    const { signal } = listening;
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, []);

  const take = () => attempt(Promise.resolve(onTake(entries)).then(onClose));

  const choose = (
    <FileButton icon={FolderOpen} accept=".csv,.tsv,.txt,.xlsx,.xlsm,.ods" onFile={setSource}>
      {source instanceof File ? "Choose another" : "Choose a file"}
    </FileButton>
  );
  const total = entries.reduce((sum, { unit }) => sum + (unit.count ?? 1), 0);
  const actions = (
    <>
      <LinkButton
        variant="ghost"
        class="roster-template"
        icon={Download}
        href={fileUrl("/api/rulesets/{ruleset}/roster", { ruleset, ...gameScope() })}
      >
        Template
      </LinkButton>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!total || pending} onClick={take}>
        {total ? `Import ${plural(total, "unit")}` : "Import"}
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title={`Import units for ${game.name}`}
      onClose={onClose}
      actions={actions}
      unsaved={Boolean(source)}
    >
      {source instanceof File ? (
        <div class="row">
          <FileSpreadsheet size={18} aria-hidden="true" />
          <bdi class="grow truncate">{source.name}</bdi>
          {choose}
        </div>
      ) : (
        <div class={source ? "roster-pasted" : "drop-zone roster-drop"}>
          {!source && <FileSpreadsheet size={30} strokeWidth={1.5} aria-hidden="true" />}
          {!source && <p>Drop an XLSX, ODS or CSV file here</p>}
          {choose}
          <textarea
            aria-label="Paste cells"
            placeholder="Or paste cells and headings"
            rows={source ? 5 : 1}
            wrap="off"
            spellcheck={false}
            autofocus
            value={source}
            onInput={({ currentTarget }) => setSource(currentTarget.value)}
          />
        </div>
      )}
      {!source && <Example game={game} />}
      {source && pending && !read.data && <Loading label="Reading" />}
      {read.error && !pending && <Notice fault>{read.error.message}</Notice>}
      {read.data && (
        <RosterFindings
          preview={read.data}
          plans={plans}
          onMeaning={(heading, column) => setMeanings({ ...meanings, [heading]: column })}
        />
      )}
    </Dialog>
  );
}

function Example({ game }: { game: RulesetInfo }) {
  const [first, second = first] = game.templates;
  const rows = [
    ["Captain", first?.name, 1, "Allies", "Player 1"],
    ["Raider", second?.name, 6, "Enemies", ""],
  ];
  return (
    <>
      <p class="muted">
        One row for each unit, under headings in any order. Give its stats in columns, or name a
        ready-made unit to start from. Further columns may say which Fight it is in, which craft it
        is Aboard, and at what Post. This is enough:
      </p>
      <table class="data-table roster-example">
        <thead>
          <tr>
            {["Name", "Template", "Count", "Side", "Player"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>
              {row.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
