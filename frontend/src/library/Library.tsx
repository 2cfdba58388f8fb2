import {
  Copy,
  Download,
  HeartPulse,
  MapIcon,
  Pencil,
  Plus,
  Sheet,
  Trash2,
  Users,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, fileUrl } from "../api/client";
import type { LibraryEntry, RosterUnit, RulesetInfo } from "../api/types";
import { changesIn } from "../forms/changes";
import { campaign } from "../shell/session";
import {
  Await,
  attempt,
  Badge,
  Button,
  Confirm,
  DropMenu,
  Empty,
  Page,
  plural,
  toast,
} from "../ui";
import { LongList } from "../ui/LongList";
import { lazy } from "../ui/lazy";
import { useFileDrop } from "../ui/useFileDrop";
import { addToLibrary, ByGame, matching, useUnits } from "./games";
import { LibraryDetails } from "./LibraryDetails";
import type { ImportPlan } from "./RosterFindings";
import { RosterImport } from "./RosterImport";
import { UnitEditor } from "./UnitEditor";
import { UnitFigures, UnitLine, Wear } from "./UnitLine";

const LibraryPlan = lazy(async () => (await import("./LibraryPlan")).LibraryPlan);

export default function Library() {
  return (
    <Page
      title="Units"
      lead="Templates to make units from: your campaign's own, and each game's ready-made ones. Veterans are under Records, in the war room."
    >
      <ByGame>{(game) => <GameLibrary game={game} />}</ByGame>
    </Page>
  );
}

interface Draft {
  id?: string;
  unit: RosterUnit;
}

function GameLibrary({ game }: { game: RulesetInfo }) {
  const loaded = useUnits(game.key, undefined, false);
  const [search, setSearch] = useState("");
  const [editing, setEditing] = useState<Draft | null>(null);
  const [deleting, setDeleting] = useState<LibraryEntry | null>(null);
  const [importing, setImporting] = useState(false);
  const [planning, setPlanning] = useState<{ entry: LibraryEntry; file?: File } | null>(null);
  const library = { campaign: campaign.value?.id ?? "", ruleset: game.key };
  const own = loaded.data?.own ?? [];

  useFileDrop(
    (file, tile) => {
      const entry = own.find(({ id }) => id === tile?.dataset.craft);
      if (entry) setPlanning({ entry, file });
      else
        toast(
          "Drop a map onto a craft of your own. A ready-made one must be copied first.",
          "danger",
        );
    },
    { targets: "[data-craft]" },
  );

  async function save(unit: RosterUnit, { id, unit: was }: Draft) {
    await (id
      ? api.patch(
          "/api/campaigns/{campaign}/library/{ruleset}/{unit}",
          { ...library, unit: id },
          { changes: changesIn(was, unit) },
        )
      : addToLibrary(game.key, [unit]));
    loaded.reload();
  }
  async function takeRoster(entries: LibraryEntry[]) {
    const units = entries.map(({ unit }) => unit);
    await addToLibrary(game.key, units, true);
    toast(`${plural(units.length, "unit")} imported`);
    loaded.reload();
  }

  async function remove(unit: string) {
    await api.delete("/api/campaigns/{campaign}/library/{ruleset}/{unit}", { ...library, unit });
    loaded.reload();
  }
  const copy = ({ unit }: LibraryEntry) =>
    setEditing({ unit: { ...unit, name: `${unit.name.slice(0, 113)} (copy)`, tracks: {} } });
  const ownActions = (entry: LibraryEntry) => (
    <DropMenu
      label={`Actions for ${entry.unit.name}`}
      items={[
        { label: "Edit", icon: Pencil, onSelect: () => setEditing(entry) },
        entry.likeness.form === "craft" && {
          label: "Deck plan",
          icon: MapIcon,
          onSelect: () => setPlanning({ entry }),
        },
        { label: "Copy and adjust", icon: Copy, onSelect: () => copy(entry) },
        Boolean(entry.unit.tracks) && {
          label: "Heal and rearm",
          icon: HeartPulse,
          onSelect: () => attempt(save({ ...entry.unit, tracks: {} }, entry)),
        },
        { label: "Delete", icon: Trash2, danger: true, onSelect: () => setDeleting(entry) },
      ]}
    />
  );
  const readyActions = (entry: LibraryEntry) => (
    <Button
      variant="ghost"
      icon={Copy}
      label={`Copy and adjust ${entry.unit.name}`}
      onClick={() => copy(entry)}
    />
  );

  return (
    <>
      <div class="row">
        <input
          type="search"
          class="library-search"
          aria-label="Search units"
          placeholder="Search by name, side or scale"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {own.length > 0 && <Export game={game.key} />}
        <Button icon={Sheet} onClick={() => setImporting(true)}>
          Import a spreadsheet
        </Button>
        <Button
          variant="primary"
          icon={Plus}
          onClick={() => setEditing({ unit: { name: "", sheet: {} } })}
        >
          New unit
        </Button>
      </div>
      <Await loaded={loaded}>
        {({ ready }) => (
          <>
            {own.length === 0 && (
              <div class="panel">
                <Empty icon={Users} title="No units of your own yet">
                  Import a spreadsheet, or copy a ready-made unit below and adjust it.
                </Empty>
              </div>
            )}
            <UnitSection title="Your units" entries={matching(own, search)} actions={ownActions} />
            <UnitSection
              title="Ready-made"
              entries={matching(ready, search)}
              actions={readyActions}
            />
            {matching([...own, ...ready], search).length === 0 && <Empty title="No unit matches" />}
          </>
        )}
      </Await>
      {editing && (
        <UnitEditor
          title={editing.id ? "Edit unit" : "New unit"}
          game={game}
          unit={editing.unit}
          details={(unit, change) => (
            <LibraryDetails unit={unit} change={change} posts={game.posts} />
          )}
          onSave={(unit) => save(unit, editing)}
          onClose={() => setEditing(null)}
        />
      )}
      {planning && (
        <LibraryPlan
          campaign={library.campaign}
          unit={planning.entry.unit}
          file={planning.file}
          onSave={(plan) => save({ ...planning.entry.unit, plan }, planning.entry)}
          onClose={() => setPlanning(null)}
        />
      )}
      {deleting && (
        <Confirm
          title={`Delete ${deleting.unit.name}?`}
          verb="Delete"
          onConfirm={() => attempt(remove(deleting.id))}
          onClose={() => setDeleting(null)}
        >
          It leaves the library for good. Battles that hold it are not changed.
        </Confirm>
      )}
      {importing && (
        <RosterImport
          game={game}
          planFor={(entries) => importPlans(entries, own)}
          onTake={takeRoster}
          onClose={() => setImporting(false)}
        />
      )}
    </>
  );
}

/** What the library will keep of a roster's units. */
function importPlans(entries: LibraryEntry[], own: LibraryEntry[]): ImportPlan[] {
  const known = new Set(own.map(({ unit }) => unit.name));
  const sides = [...new Set(entries.flatMap(({ unit }) => unit.side ?? []))];
  const sideOf = new Map(entries.map(({ unit }) => [unit.name, unit.side]));
  return entries.map(({ unit: { name, side, aboard, post, player, group } }) => ({
    side: Math.max(0, sides.indexOf(side ?? sideOf.get(aboard ?? "") ?? "")),
    facts: [side, aboard && `Aboard ${aboard}`, post, player && `Played by ${player}`, group],
    replaces: known.has(name),
  }));
}

interface UnitSectionProps {
  title: string;
  entries: LibraryEntry[];
  actions: (entry: LibraryEntry) => ComponentChildren;
}

function UnitSection({ title, entries, actions }: UnitSectionProps) {
  if (entries.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2>
        {title} <span class="muted number">{entries.length.toLocaleString("en")}</span>
      </h2>
      <LongList of={entries} class="unit-tiles">
        {(entry) => (
          <li
            key={entry.id}
            class="panel"
            data-craft={entry.likeness.form === "craft" ? entry.id : undefined}
          >
            <div class="unit-tile-head">
              <UnitLine name={entry.unit.name} likeness={entry.likeness}>
                {entry.unit.plan && <Badge>Deck plan</Badge>}
              </UnitLine>
              {actions(entry)}
            </div>
            {entry.unit.notes && <p class="muted unit-notes">{entry.unit.notes}</p>}
            {entry.unit.tracks && <Wear likeness={entry.likeness} />}
            <UnitFigures likeness={entry.likeness} />
          </li>
        )}
      </LongList>
    </section>
  );
}

function Export({ game }: { game: string }) {
  const library = { campaign: campaign.value?.id ?? "", ruleset: game };
  const formats = [
    ["xlsx", "Spreadsheet (XLSX)"],
    ["csv", "Text (CSV)"],
  ] as const;
  const items = formats.map(([format, label]) => ({
    label,
    onSelect: () =>
      location.assign(
        fileUrl("/api/campaigns/{campaign}/roster/{ruleset}", { ...library, format }),
      ),
  }));
  return (
    <DropMenu variant="plain" icon={Download} items={items}>
      Export
    </DropMenu>
  );
}
