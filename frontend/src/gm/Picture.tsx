import { ImagePlus, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { PictureInfo, PicturePlacement, View } from "../api/types";
import { FileButton, PICTURE_TYPES } from "../forms/FileButton";
import { useTable } from "../live";
import { picturesOf } from "../pictures/pictures";
import { attempt, Button, Dialog, Empty, Loading } from "../ui";
import type { Point } from "../view/space";
import { boxAround, centreOf, snap } from "../view/space";
import { close } from "./dialogs";
import { LengthField } from "./LengthField";
import { nameOf, squareOf } from "./options";

const MARGIN_STEPS = 2;

/** A first place for a backdrop. Hidden units are left out, or its edges would betray them. */
function overTheFight(view: View, fight: string) {
  const { grid, terrain = [] } = view.fights[fight] ?? {};
  const units = Object.values(view.units).filter((unit) => unit.fight === fight && !unit.hidden);
  const points = [
    ...units.map(({ x, y }): Point => [x, y]),
    ...terrain.flatMap(({ start, end }) => [start, end]),
  ];
  const box = boxAround(points.length > 0 ? points : [[0, 0]], MARGIN_STEPS * squareOf(grid));
  return {
    width: Math.max(box.right - box.left, box.bottom - box.top),
    centre: snap(centreOf(box), 1),
  };
}

/** The portrait of some units, or the backdrop of a fight. */
export function PictureDialog({ kind, subjects }: Pick<PictureInfo, "kind" | "subjects">) {
  const { live, view } = useTable();
  const pictures = picturesOf(live);
  const [busy, setBusy] = useState(false);
  const [laid, setLaid] = useState<{ width?: number; x?: number; y?: number }>();
  const own = pictures.all.value.filter(
    (each) => each.kind === kind && each.subjects.some((id) => subjects.includes(id)),
  );
  const [picture] = own;
  const [x, y] = picture?.centre ?? [];
  const placing = laid ?? { width: picture?.width ?? undefined, x, y };
  const place = (id: string, placement: PicturePlacement) =>
    api.put(
      "/api/battles/{battle}/pictures/{picture}",
      { battle: live.battle, picture: id },
      placement,
    );

  async function upload(file: File) {
    const params = { battle: live.battle, kind, subject: subjects[0] ?? "" };
    const { id } = await api.upload("/api/battles/{battle}/pictures", params, file);
    if (kind === "portrait") await place(id, { subjects });
    else
      await place(id, {
        subjects,
        ...(picture
          ? { width: picture.width, centre: picture.centre }
          : overTheFight(view, subjects[0] as string)),
      });
  }
  async function remove() {
    for (const each of own) {
      await place(each.id, { subjects: each.subjects.filter((id) => !subjects.includes(id)) });
    }
  }
  async function finish() {
    if (picture && laid) {
      const { width, x, y } = laid;
      await place(picture.id, { subjects, width, centre: [x ?? 0, y ?? 0] });
    }
    close();
  }
  async function working(work: Promise<void>) {
    setBusy(true);
    await attempt(work.then(() => pictures.load()));
    setBusy(false);
  }

  const field = (label: string, name: keyof typeof placing, min?: number) => (
    <LengthField
      grid={view.fights[subjects[0] ?? ""]?.grid}
      label={label}
      min={min}
      required
      value={placing[name]}
      onValue={(value) => setLaid({ ...placing, [name]: value })}
    />
  );
  const actions = (
    <>
      {picture && (
        <Button variant="danger" disabled={busy} onClick={() => working(remove())}>
          Remove
        </Button>
      )}
      <FileButton
        icon={Upload}
        accept={PICTURE_TYPES}
        disabled={busy}
        onFile={(file) => working(upload(file))}
      >
        Choose a file
      </FileButton>
      <Button variant="primary" type="submit" disabled={busy}>
        Done
      </Button>
    </>
  );
  const title =
    kind === "portrait" ? `Portrait of ${nameOf(view, subjects)}` : "Background picture";
  return (
    <Dialog title={title} onClose={close} onSubmit={() => attempt(finish())} actions={actions}>
      {busy && <Loading label="Sending" />}
      {!busy && picture && <img class={`gm-${kind}`} src={pictures.url(picture)} alt={title} />}
      {!busy && !picture && (
        <Empty icon={ImagePlus} title="No picture yet">
          PNG, JPEG, WebP or GIF, up to 20 MB. Only those who can see the{" "}
          {kind === "portrait" ? "unit" : "fight"} get it.
        </Empty>
      )}
      {picture && kind === "backdrop" && (
        <div class="gm-fields">
          <div class="whole">{field("Width", "width", 1)}</div>
          {field("Centre, east", "x")}
          {field("Centre, south", "y")}
        </div>
      )}
    </Dialog>
  );
}
