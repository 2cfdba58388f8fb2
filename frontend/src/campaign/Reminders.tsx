import { BellOff, Send } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { ReminderStatus } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Await, attempt, Button, TextField, timeText, useUntilAnswered } from "../ui";

const ASK_AGAIN_MS = 1000;
const PATH = "/api/campaigns/{campaign}/reminders";

/** Where "Your turn" is sent, and how the last message fared. */
export function Reminders({ campaign }: { campaign: string }) {
  const status = useLoad(() => api.get(PATH, { campaign }), [campaign]);
  const [url, setUrl] = useState("");
  const [error, setError] = useState<string>();
  useEffect(() => {
    const asking = status.data?.testing ? setTimeout(status.reload, ASK_AGAIN_MS) : undefined;
    return () => clearTimeout(asking);
  }, [status.data]);
  const change = (work: Promise<unknown>) => attempt(work).then(status.reload);
  const [save] = useUntilAnswered(() =>
    api.put(PATH, { campaign }, { url }).then(
      () => [setUrl(""), status.reload()],
      ({ message }: Error) => setError(message),
    ),
  );
  function submit(event: Event) {
    event.preventDefault();
    save();
  }
  return (
    <section class="stack" aria-labelledby="reminders">
      <div>
        <h2 id="reminders">“Your turn” messages</h2>
        <p class="muted">
          For play over days, Echelon can tell your group's chat whose turn it is.
        </p>
      </div>
      <Await loaded={status}>
        {(now) => (
          <div class="panel reminders">
            {now.goes_to && (
              <div class="row">
                <Outcome {...now} />
                <Button
                  icon={Send}
                  disabled={now.testing}
                  onClick={() => change(api.post(`${PATH}/test`, { campaign }))}
                >
                  Send a test
                </Button>
                <Button icon={BellOff} onClick={() => change(api.delete(PATH, { campaign }))}>
                  Turn off
                </Button>
              </div>
            )}
            <form class="stack" onSubmit={submit}>
              <TextField
                label={now.goes_to ? "Another address" : "Address"}
                hint={hintFor(now)}
                error={error}
                value={url}
                onValue={(url) => [setUrl(url), setError(undefined)]}
                maxLength={500}
                required
              />
              <Button type="submit">{now.goes_to ? "Use this address" : "Turn on"}</Button>
            </form>
          </div>
        )}
      </Await>
    </section>
  );
}

function hintFor({ allowed }: ReminderStatus): string {
  const limit = allowed && `This server's operator allows ${allowed.join(", ") || "none yet"}.`;
  return `A Discord webhook's URL, https://ntfy.sh/TOPIC or https://api.telegram.org/botTOKEN/CHAT. It is not shown again. ${limit ?? ""}`;
}

function Outcome({ goes_to, testing, tried, failure }: ReminderStatus) {
  const when = tried && timeText(tried);
  const last = failure ? `Not sent, ${when}: ${failure}` : when && `Last sent ${when}`;
  return (
    <p class="grow" role="status">
      <strong>On: {goes_to}</strong>
      <span class={failure && !testing ? "field-error" : "field-hint"}>
        {testing ? "Sending a test…" : last || "Nothing has been sent yet"}
      </span>
    </p>
  );
}
