import { useEffect, useMemo, useState } from "preact/hooks";
import { api, type Watch } from "../api/client";
import type { ImportedMap, StoredPicture } from "../api/types";
import { Notice } from "../forms/Notice";
import { Button, Dialog } from "../ui";
import type { PlanHolder } from "./holder";
import { SquareField, USUAL_SQUARE } from "./SquareField";

/** One byte over the server's limit is enough for it to say that a file is too large. */
function enough(file: File): Blob {
  return file.slice(0, 128 * 2 ** 20 + 1);
}

/** Sends a file, for as long as the component is there. */
function useSending() {
  const [share, setShare] = useState<number>();
  const [fault, setFault] = useState("");
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  async function send(work: (watch: Watch) => Promise<unknown>) {
    setFault("");
    setShare(0);
    await work({ onProgress: setShare, signal: leaving.signal }).catch((error: Error) =>
      setFault(error.message),
    );
    setShare(undefined);
  }
  const status = fault ? (
    <Notice fault>{fault}</Notice>
  ) : (
    share !== undefined && (
      <label class="plan-progress muted">
        {share < 1 ? "Sending" : "Reading"}
        <progress key={share < 1} value={share < 1 ? share : undefined} />
      </label>
    )
  );
  return { send, status };
}

interface ImportProps {
  holder: PlanHolder;
  file: File;
  onClose: () => void;
}

/** Reads a Universal VTT file. The plan that is there stays until `onMap` has taken the new one. */
export function MapImport(props: ImportProps & { onMap: (map: ImportedMap) => Promise<unknown> }) {
  const { holder, file, onClose } = props;
  const [square, setSquare] = useState<number | undefined>(USUAL_SQUARE);
  const { send, status } = useSending();
  const name = file.name.replace(/\.\w+$/, "").slice(0, 120) || undefined;
  const params = { campaign: holder.campaign, square, name };
  const read = async (watch: Watch) =>
    props.onMap(await api.upload("/api/campaigns/{campaign}/maps", params, enough(file), watch));
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit">
        Import
      </Button>
    </>
  );
  return (
    <Dialog
      title="Import a map"
      onClose={onClose}
      onSubmit={() => send(read)}
      actions={actions}
      unsaved={false}
    >
      <p class="plan-file">
        <bdi>{file.name}</bdi> {holder.plan ? "replaces" : "becomes"} the plan of{" "}
        <bdi>{holder.name}</bdi>.
      </p>
      <SquareField value={square} onValue={setSquare} autofocus />
      {status}
    </Dialog>
  );
}

export function PictureImport(props: ImportProps & { onPicture: (stored: StoredPicture) => void }) {
  const { holder, file, onClose } = props;
  const { send, status } = useSending();
  const params = { campaign: holder.campaign };
  const store = async (watch: Watch) =>
    props.onPicture(
      await api.upload("/api/campaigns/{campaign}/plan-pictures", params, enough(file), watch),
    );
  useEffect(() => void send(store), []);
  return (
    <Dialog title="Import a picture" onClose={onClose}>
      <bdi class="plan-file">{file.name}</bdi>
      {status}
    </Dialog>
  );
}
