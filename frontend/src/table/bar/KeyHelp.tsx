import { Dialog, Kbd } from "../../ui";
import { boundKeys } from "../../ui/keys";

function keyName(key: string): string {
  if (key.length > 1) return key;
  return key === key.toLowerCase() ? key.toUpperCase() : `Shift ${key}`;
}

export function KeyHelp({ onClose }: { onClose: () => void }) {
  const keys = new Map(boundKeys().map(([key, does]) => [key, does]));
  return (
    <Dialog title="Keys" onClose={onClose} wide>
      <dl class="key-list">
        {[...keys].map(([key, does]) => (
          <div key={key}>
            <dt>
              <Kbd>{keyName(key)}</Kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p class="field-hint">
        Arrow keys move within a list, and Enter picks. Ctrl or Shift with a click selects several
        units.
      </p>
    </Dialog>
  );
}
