import { CornerDownRight, Play } from "lucide-preact";
import type { Cause } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Await, Button, Dialog } from "../ui";
import "./why.css";

interface Props {
  ask: () => Promise<Cause[]>;
  onWatch: (cause: Cause) => void;
  onClose: () => void;
}

export function Why({ ask, onWatch, onClose }: Props) {
  const loaded = useLoad(ask, []);
  return (
    <Dialog title="Why?" onClose={onClose}>
      <Await loaded={loaded}>
        {(causes) => (
          <>
            <ol class="causes">
              {causes.map((cause, place) => (
                <li key={place}>
                  {place > 0 && <CornerDownRight size={16} aria-hidden="true" />}
                  <div class="grow">
                    <p class="eyebrow">
                      {place > 0 && "because, in "}round {cause.round}
                    </p>
                    <p dir="auto">{cause.entry.text}</p>
                    {cause.entry.working && <p class="causes-working">{cause.entry.working}</p>}
                  </div>
                  {cause.at !== causes[place - 1]?.at && (
                    <Button small icon={Play} onClick={() => onWatch(cause)}>
                      Watch
                    </Button>
                  )}
                </li>
              ))}
            </ol>
            {causes.length === 1 && <p class="muted">The log shows no cause before this.</p>}
          </>
        )}
      </Await>
    </Dialog>
  );
}
