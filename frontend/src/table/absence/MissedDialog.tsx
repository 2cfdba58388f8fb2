import type { Missed } from "../../api/types";
import { LogLine } from "../../panels/LogLine";
import { Button, Dialog, timeText } from "../../ui";

export function MissedDialog({ missed, onClose }: { missed: Missed; onClose: () => void }) {
  const { since, entries = [], rewound, has_earlier } = missed;
  const done = (
    <Button variant="primary" onClick={onClose}>
      Back to the battle
    </Button>
  );
  return (
    <Dialog title="Since you were last here" onClose={onClose} actions={done}>
      <p class="muted">
        {since && `That was ${timeText(since)}. `}
        {rewound && "The GM has undone some of what you saw. "}
        {has_earlier && "These are the last rounds, and the log has the rest."}
      </p>
      <ol class="missed-lines">
        {entries.map((entry, index) => (
          <LogLine key={index} entry={entry} />
        ))}
      </ol>
    </Dialog>
  );
}
