import type { Duel } from "../api/types";
import { cx, SelectField } from "../ui";

interface DuelsProps {
  duels: Duel[];
  units: string[];
  /** They are of the last version that had no mistake. */
  stale: boolean;
  onPair: (names: string[]) => void;
}

/** What two of the game's units do to each other, at each range. */
export function Duels({ duels, units, stale, onPair }: DuelsProps) {
  const pair = duels.map(({ attacker }) => attacker);
  return (
    <section class={cx("panel stack duels", stale && "stale")} aria-label="Try it">
      <div class="form-grid">
        {["Try", "Against"].map((label, index) => (
          <SelectField
            key={label}
            label={label}
            value={pair[index] ?? ""}
            options={units.map((name) => [name, name])}
            onValue={(name) => onPair(pair.with(index, name))}
          />
        ))}
      </div>
      {duels.map(({ attacker, target, shots }, index) => (
        <table key={index}>
          <caption>
            <bdi>{attacker}</bdi> at <bdi>{target}</bdi>
            {shots.length === 0 && ": it has no attack"}
          </caption>
          <tbody>
            {shots.map(({ label, metres, preview, refusal }, row) => (
              <tr key={row} title={preview?.working}>
                <th scope="row">
                  {label} <span class="muted">at {metres.toLocaleString()} m</span>
                </th>
                <td>{preview && `${Math.round((preview.chance ?? 0) * 100)}% to hit`}</td>
                <td>{preview?.effect ?? refusal}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </section>
  );
}
