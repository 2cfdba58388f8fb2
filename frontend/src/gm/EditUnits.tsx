import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { EditUnits, UnitRecord } from "../api/types";
import { useLoad } from "../api/useLoad";
import { changesIn } from "../forms/changes";
import { MIXED, sharedValue, withMixed } from "../forms/mixed";
import { NumberField } from "../forms/NumberField";
import { SheetForm } from "../forms/SheetForm";
import type { Sheet } from "../forms/schema";
import { TracksForm } from "../forms/TracksForm";
import { useTable } from "../live";
import { Await, SelectField, Tabs, TextField } from "../ui";
import { CommandDialog } from "./dialogs";
import {
  nameOf,
  playerOptions,
  postOptions,
  type Selection,
  sideOptions,
  useGame,
  useGameScope,
} from "./options";

type Details = Pick<EditUnits, "name" | "side" | "player" | "group" | "post" | "initiative">;

const TABS = [
  { id: "state", label: "Details and counters" },
  { id: "stats", label: "Stats" },
] as const;

/** Shows the first unit's numbers. What is changed here, and only that, changes for them all. */
export function EditDialog({ units }: Selection) {
  const { live, view } = useTable();
  const game = useGame();
  const scope = useGameScope();
  const record = useLoad(
    () => api.get("/api/battles/{battle}/record", { battle: live.battle, unit: units[0] ?? "" }),
    [],
  );
  const [tab, setTab] = useState<"state" | "stats">("state");
  const [details, setDetails] = useState<Details>({});
  const [tracks, setTracks] = useState<Record<string, number>>();
  const [sheet, setSheet] = useState<Sheet>();

  function commands(): EditUnits[] {
    const first = record.data as UnitRecord;
    const counters = changesIn(first.tracks, { ...first.tracks, ...tracks });
    const stats = changesIn(first.sheet, sheet ?? first.sheet);
    const edit = {
      ...details,
      ...(Object.keys(counters).length > 0 && { tracks: counters as Record<string, number> }),
      ...(Object.keys(stats).length > 0 && { stats }),
    };
    return Object.keys(edit).length > 0 ? [{ type: "edit_units", units, ...edit }] : [];
  }

  return (
    <CommandDialog
      wide
      title={`Edit ${nameOf(view, units)}`}
      verb="Save"
      commands={commands}
      disabled={!record.data}
    >
      <Tabs label="Parts of the unit" tabs={TABS} value={tab} onValue={setTab} />
      {units.length > 1 && (
        <p class="field-hint">
          The numbers are those of <bdi>{nameOf(view, units.slice(0, 1))}</bdi>. Whatever you change
          here changes for all {units.length}.
        </p>
      )}
      <Await loaded={record}>
        {(first) =>
          tab === "state" ? (
            <>
              <DetailFields
                units={units}
                posts={game?.posts ?? []}
                initiative={first.initiative}
                value={details}
                onValue={setDetails}
              />
              <h3 class="eyebrow">Counters</h3>
              <TracksForm
                ruleset={view.head.ruleset}
                scope={scope}
                sheet={sheet ?? first.sheet}
                unchanged={first.tracks}
                value={tracks ?? first.tracks}
                onValue={setTracks}
              />
            </>
          ) : (
            game && (
              <SheetForm
                schema={game.stats_schema}
                value={sheet ?? first.sheet}
                onValue={setSheet}
              />
            )
          )
        }
      </Await>
    </CommandDialog>
  );
}

interface DetailProps extends Selection {
  posts: readonly string[];
  initiative: number | null;
  /** Only what has been changed. */
  value: Details;
  onValue: (value: Details) => void;
}

function DetailFields({ units, posts, initiative, value, onValue }: DetailProps) {
  const { view } = useTable();
  const all = units.flatMap((id) => view.units[id] ?? []);
  const change = (changes: Details) => onValue({ ...value, ...changes });
  function shared(field: Exclude<keyof Details, "initiative">): string {
    return field in value ? (value[field] ?? "") : sharedValue(all.map((unit) => unit[field]));
  }
  const riding = all.every(({ form, fight }) => form === "person" && !fight);
  return (
    <div class="form-grid">
      {units.length === 1 && (
        <TextField
          label="Name"
          maxLength={120}
          required
          value={shared("name")}
          onValue={(name) => change({ name })}
        />
      )}
      <SelectField
        label="Side"
        {...withMixed(shared("side"), sideOptions(view))}
        onValue={(side) => change({ side, player: null })}
      />
      <SelectField
        label="Played by"
        {...withMixed(shared("player"), playerOptions(view, shared("side")))}
        onValue={(player) => change({ player: player || null })}
      />
      <TextField
        label="Group"
        maxLength={120}
        placeholder={shared("group") === MIXED ? "As they are" : "None"}
        value={shared("group").replace(MIXED, "")}
        onValue={(group) => change({ group: group || null })}
      />
      {riding && posts.length > 0 && (
        <SelectField
          label="Post"
          {...withMixed(shared("post"), postOptions(posts))}
          onValue={(post) => change({ post: post || null })}
        />
      )}
      <NumberField
        label="Initiative roll"
        value={"initiative" in value ? value.initiative : initiative}
        onValue={(initiative) => change({ initiative })}
      />
    </div>
  );
}
