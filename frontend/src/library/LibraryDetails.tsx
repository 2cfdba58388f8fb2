import type { RosterUnit } from "../api/types";
import { words } from "../forms/schema";
import { Field, SelectField, TextField } from "../ui";

interface Props {
  unit: RosterUnit;
  change: (changes: Partial<RosterUnit>) => void;
  posts: readonly string[];
}

const NAMES = { side: "Side", player: "Player", group: "Group", aboard: "Aboard" } as const;

/** What the builder starts from when the unit is added to a battle. */
export function LibraryDetails({ unit, change, posts }: Props) {
  return (
    <>
      {Object.entries(NAMES).map(([name, label]) => (
        <TextField
          key={name}
          label={label}
          maxLength={120}
          value={unit[name as keyof typeof NAMES] ?? ""}
          onValue={(text) => change({ [name]: text || undefined })}
        />
      ))}
      {unit.aboard && (
        <SelectField
          label="Post"
          value={unit.post ?? ""}
          options={[["", "Passenger"], ...posts.map((post) => [post, words(post)] as const)]}
          onValue={(post) => change({ post: post || undefined })}
        />
      )}
      <div class="whole">
        <Field label="Notes" hint="For you alone.">
          {(control) => (
            <textarea
              {...control}
              rows={4}
              maxLength={2000}
              value={unit.notes ?? ""}
              onInput={(event) => change({ notes: event.currentTarget.value })}
            />
          )}
        </Field>
      </div>
    </>
  );
}
