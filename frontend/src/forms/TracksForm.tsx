import { api } from "../api/client";
import { useLoad } from "../api/useLoad";
import { gameScope } from "../shell/session";
import { Await } from "../ui";
import { ScalarField } from "./ScalarField";
import { type Sheet, withField } from "./schema";
import "./forms.css";

type Tracks = Record<string, number>;

interface TracksFormProps {
  ruleset: string;
  /** Whose version of the game it is. By default, the campaign's. */
  scope?: { campaign?: string; battle?: string };
  sheet: Sheet;
  /** In stored points, as are all tracks. */
  value: Tracks;
  onValue: (value: Tracks) => void;
  /** What an empty field stands for, if not an unhurt unit's. */
  unchanged?: Tracks;
}

/** A unit's counters, under the labels and in the points of its card. */
export function TracksForm(props: TracksFormProps) {
  const { ruleset, scope = gameScope(), sheet, value, onValue, unchanged } = props;
  const loaded = useLoad(
    () => api.post("/api/rulesets/{ruleset}/likeness", { ruleset, ...scope }, { sheet }),
    [ruleset, sheet],
  );
  return (
    <Await loaded={loaded}>
      {({ counters = {} }) => (
        <div class="form-grid">
          {Object.entries(counters).map(([name, counter]) => {
            const { label, fresh, minimum = 0, maximum, per_point: worth = 1, internal } = counter;
            const points = value[name];
            const field = {
              name,
              title: label,
              description: `${minimum / worth} to ${maximum / worth}`,
              type: worth > 1 ? "number" : "integer",
              default: (unchanged?.[name] ?? fresh) / worth,
              minimum: minimum / worth,
              maximum: maximum / worth,
              required: false,
            };
            const change = (shown: unknown) => {
              const stored = typeof shown === "number" ? Math.round(shown * worth) : undefined;
              onValue(withField(value, name, stored) as Tracks);
            };
            return internal || minimum === maximum ? null : (
              <ScalarField
                key={name}
                field={field}
                value={points === undefined ? undefined : points / worth}
                onValue={change}
              />
            );
          })}
        </div>
      )}
    </Await>
  );
}
