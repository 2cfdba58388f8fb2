import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { SeatChanged } from "../api/types";
import { useLoad } from "../api/useLoad";
import { useTable } from "../live";
import { Await, Button } from "../ui";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

function told({ name, kind, part, side }: SeatChanged): string {
  const what = side ? `${part} (${side})` : part;
  return {
    took: `${name} took ${what}`,
    left: `${name} left ${what}`,
    watched: `${name} came to watch`,
    given: `The GM gave ${what} to ${name}`,
    freed: `The GM took ${what} from ${name}`,
    revoked: `The GM revoked the seat of ${name}${part ? `, who held ${what}` : ""}`,
  }[kind];
}

/** Who took or left which part, newest first. It is read again whenever `seats` changes. */
export function SeatChanges({ seats }: { seats: unknown }) {
  const { live } = useTable();
  const [before, setBefore] = useState<number>();
  const page = useLoad(
    () => api.get("/api/battles/{battle}/seating", { battle: live.battle, before }),
    [seats, before],
  );
  return (
    <Await loaded={page}>
      {({ changes, has_earlier }) =>
        changes.length > 0 && (
          <section class="seat-changes" aria-label="Who took which part">
            <h3 class="eyebrow">Who took which part</h3>
            <ul>
              {changes.map((change) => (
                <li key={change.id}>
                  <bdi class="grow">{told(change)}</bdi>
                  <time dateTime={change.time}>{WHEN.format(new Date(change.time))}</time>
                </li>
              ))}
            </ul>
            <div class="row">
              {has_earlier && (
                <Button variant="ghost" small onClick={() => setBefore(changes.at(-1)?.id)}>
                  Earlier
                </Button>
              )}
              {before && (
                <Button variant="ghost" small onClick={() => setBefore(undefined)}>
                  Back to the latest
                </Button>
              )}
            </div>
          </section>
        )
      }
    </Await>
  );
}
