import { computed, signal } from "@preact/signals";
import { fileUrl } from "../api/client";
import type { PictureInfo, ServerMessage } from "../api/types";
import type { BattleParams } from "../api/viewpoint";
import { type Connection, oncePer } from "../live";
import type { Backdrop } from "../map/props";
import { attempt } from "../ui";

export function pictureUrl(params: BattleParams, { id }: PictureInfo): string {
  return fileUrl("/api/battles/{battle}/pictures/{picture}", { ...params, picture: id });
}

/** Each portrait's address, by unit. */
export function portraitsIn(all: PictureInfo[], url: (picture: PictureInfo) => string) {
  return Object.fromEntries(
    all
      .filter(({ kind }) => kind === "portrait")
      .flatMap((picture) => picture.subjects.map((unit) => [unit, url(picture)])),
  );
}

export function backdropIn(
  all: PictureInfo[],
  url: (picture: PictureInfo) => string,
  fight: string,
): Backdrop | undefined {
  const picture = all.find(({ kind, subjects }) => kind === "backdrop" && subjects.includes(fight));
  if (!picture) return undefined;
  const { width, centre } = picture;
  return { url: url(picture), width: width ?? undefined, centre: centre ?? undefined };
}

/** The pictures that this seat may see, asked for again whenever that may have changed. */
class Pictures {
  readonly all = signal<PictureInfo[]>([]);
  readonly portraits = computed(() => portraitsIn(this.all.value, (each) => this.url(each)));
  private asked = 0;
  private seen;

  constructor(private readonly live: Connection) {
    this.seen = live.screen.peek()?.view;
    live.listen((message) => {
      if (this.outdates(message)) attempt(this.load());
      this.seen = live.screen.peek()?.view;
    });
    attempt(this.load());
  }

  url(picture: PictureInfo): string {
    return pictureUrl(this.live.params, picture);
  }

  backdrop(fight: string): Backdrop | undefined {
    return backdropIn(this.all.value, (each) => this.url(each), fight);
  }

  async load() {
    const turn = ++this.asked;
    const all = await this.live.read("/api/battles/{battle}/pictures", this.live.params);
    if (turn === this.asked) this.all.value = all;
  }

  private outdates(message: ServerMessage): boolean {
    if (message.type !== "patch") return message.type === "view" || message.type === "pictures";
    const { units = {}, fights = {} } = message.patch;
    return (
      Object.entries(units).some(
        ([id, unit]) => unit && unit.form !== "ordnance" && !this.seen?.units[id],
      ) || Object.keys(fights).some((id) => !this.seen?.fights[id])
    );
  }
}

export const picturesOf = oncePer((live) => new Pictures(live));

/** What the map of a fight needs to show them. */
export function pictureProps({ live, fight }: { live: Connection; fight: string }) {
  const pictures = picturesOf(live);
  return {
    portraits: pictures.portraits.value,
    backdrop: pictures.backdrop(fight),
    planPicture: (picture: string) =>
      fileUrl("/api/battles/{battle}/plan-pictures/{picture}", { ...live.params, picture }),
  };
}
