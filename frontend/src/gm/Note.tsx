import { useState } from "preact/hooks";
import { Checkbox, TextField } from "../ui";
import { CommandDialog } from "./dialogs";

export function NoteDialog() {
  const [text, setText] = useState("");
  const [secret, setSecret] = useState(false);
  return (
    <CommandDialog
      title="Write a note in the log"
      verb="Add the note"
      commands={() => [{ type: "note", text, secret }]}
    >
      <TextField label="Note" maxLength={2000} required autofocus value={text} onValue={setText} />
      <Checkbox label="Secret" hint="Only you see it." checked={secret} onValue={setSecret} />
    </CommandDialog>
  );
}
