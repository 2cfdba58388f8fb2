import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, type Given } from "../api/client";
import { newId } from "../api/ids";
import type { ChangeWar } from "../api/types";
import { Notice } from "../forms/Notice";
import { Button, Dialog } from "../ui";

const COMMANDS = "/api/campaigns/{campaign}/theatre/commands";

export type WarCommand = Given<typeof COMMANDS, "post">[1]["command"];
export type WarChange = ChangeWar["changes"][number];
export type Send = (command: WarCommand) => Promise<unknown>;

/** With the `day` on show, it is refused if another tab has moved the war on since. */
export function sendTo(campaign: string, command: WarCommand, day?: number) {
  return api.post(COMMANDS, { campaign }, { id: newId(), command, day });
}

/** As one step to undo. */
export function together(...changes: (WarChange | false)[]): WarCommand {
  return { type: "together", changes: changes.filter((each) => each !== false) };
}

interface Props {
  title: string;
  verb?: string;
  onSave: () => Promise<unknown>;
  onClose: () => void;
  disabled?: boolean;
  wide?: boolean;
  children: ComponentChildren;
}

/** A form that closes once it is saved, and otherwise stays, with the reason. */
export function WarDialog({ verb = "Save", onSave, disabled, ...dialog }: Props) {
  const [refusal, setRefusal] = useState("");
  const save = () => onSave().then(dialog.onClose, (error: Error) => setRefusal(error.message));
  const actions = (
    <>
      {refusal && <Notice fault>{refusal}</Notice>}
      <Button variant="ghost" onClick={dialog.onClose}>
        Cancel
      </Button>
      <Button variant="primary" type="submit" disabled={disabled}>
        {verb}
      </Button>
    </>
  );
  return <Dialog {...dialog} onSubmit={save} actions={actions} />;
}
