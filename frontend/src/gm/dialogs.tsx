import { signal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Together } from "../api/types";
import { Notice } from "../forms/Notice";
import { type Command, useTable } from "../live";
import { Button, Dialog } from "../ui";
import "./gm.css";

const shown = signal<VNode | null>(null);

/** Opens one of the GM's dialogs. It stays open whatever happens to the selection. */
export function open(dialog: VNode) {
  shown.value = dialog;
}

/** A menu item that opens a dialog. */
export function opening(label: string, icon: LucideIcon, dialog: VNode) {
  return { label, icon, onSelect: () => open(dialog) };
}

export function close() {
  shown.value = null;
}

export function OpenDialog() {
  useEffect(() => close, []);
  return shown.value;
}

export type Change = Together["changes"][number];
type Sent = [Command] | (Change | false)[];
type Commands = () => Sent;

/** Several changes go as one command, so that a refusal or an undo takes them all. */
function asOne(sent: Sent): Command | undefined {
  const changes = sent.filter((each) => each !== false);
  return changes.length > 1 ? { type: "together", changes: changes as Change[] } : changes[0];
}

interface Props {
  title: string;
  /** The words on the button that sends `commands`. It may throw a reason not to. */
  verb: string;
  commands: Commands | (() => Promise<Sent>);
  /** A second button, and what it sends. */
  other?: [verb: string, commands: Commands];
  onDone?: () => void;
  disabled?: boolean;
  danger?: boolean;
  wide?: boolean;
  children: ComponentChildren;
}

/** A form that closes once its commands are taken, and otherwise stays, with the reason. */
export function CommandDialog(props: Props) {
  const { submit } = useTable();
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState("");
  const { other, disabled = false } = props;

  async function run(commands: Props["commands"]) {
    setBusy(true);
    try {
      const command = asOne(await commands());
      if (command) await submit(command);
      close();
      props.onDone?.();
    } catch (error) {
      setRefusal((error as Error).message);
      setBusy(false);
    }
  }

  const actions = (
    <>
      {refusal && <Notice fault>{refusal}</Notice>}
      <Button variant="ghost" onClick={close}>
        Cancel
      </Button>
      {other && (
        <Button disabled={busy || disabled} onClick={() => run(other[1])}>
          {other[0]}
        </Button>
      )}
      <Button
        variant={props.danger ? "danger" : "primary"}
        type="submit"
        disabled={busy || disabled}
      >
        {props.verb}
      </Button>
    </>
  );
  return (
    <Dialog
      title={props.title}
      wide={props.wide}
      onClose={close}
      onSubmit={() => run(props.commands)}
      actions={actions}
    >
      {props.children}
    </Dialog>
  );
}
