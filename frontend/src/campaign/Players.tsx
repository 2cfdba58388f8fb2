import { QrCode, UserCheck, UserMinus, UserPlus } from "lucide-preact";
import { api } from "../api/client";
import type { CampaignPlayer, SeatInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { useSeatLinks } from "../seats/useSeatLinks";
import { Await, attempt, Button, DropMenu } from "../ui";
import { Reminders } from "./Reminders";

const PATH = "/api/campaigns/{campaign}/players";
const MOST_NAMED = 4;

function playsText({ name, characters }: CampaignPlayer): string {
  const more = characters.length > MOST_NAMED ? ["…"] : [];
  const list = [...characters.slice(0, MOST_NAMED), ...more].join(", ");
  return list ? `${name}: ${list}` : name;
}

/** Everyone's lasting link, and whose characters it brings. */
export function Players({ campaign }: { campaign: string }) {
  const loaded = useLoad(
    () =>
      Promise.all([
        api.get("/api/campaigns/{campaign}/seats", { campaign }),
        api.get(PATH, { campaign }),
      ]),
    [campaign],
  );
  const links = useSeatLinks(campaign, loaded.reload);
  const give = ({ name }: CampaignPlayer, seat: string | null) =>
    attempt(api.put(PATH, { campaign }, { name, seat })).then(loaded.reload);
  async function invite({ name }: CampaignPlayer) {
    const key = await attempt(api.post(PATH, { campaign }, { name }));
    loaded.reload();
    if (key) await links.show({ id: key.id, name });
  }

  function seatRow(seat: SeatInfo, plays: CampaignPlayer[]) {
    const items = plays.map((player) => ({
      label: `Take ${player.name} from them`,
      icon: UserMinus,
      onSelect: () => give(player, null),
    }));
    return (
      <li key={seat.id}>
        <span class="grow">
          <bdi>{seat.name}</bdi>
          <span class="field-hint">{plays.map(playsText).join("; ") || "No character"}</span>
        </span>
        <Button icon={QrCode} label={`Link for ${seat.name}`} onClick={() => links.show(seat)}>
          Link
        </Button>
        <DropMenu label={`More for ${seat.name}`} items={[...items, ...links.endings(seat)]} />
      </li>
    );
  }

  function freeRow(player: CampaignPlayer, seats: SeatInfo[]) {
    const items = seats.map((seat) => ({
      label: `Give to ${seat.name}`,
      icon: UserCheck,
      onSelect: () => give(player, seat.id),
    }));
    return (
      <li key={player.name}>
        <span class="grow">
          <bdi>{playsText(player)}</bdi>
          <span class="field-hint">Nobody plays this part yet</span>
        </span>
        <Button
          icon={UserPlus}
          label={`Make a link for ${player.name}`}
          onClick={() => invite(player)}
        >
          Make a link
        </Button>
        {items.length > 0 && <DropMenu label={`More for the part ${player.name}`} items={items} />}
      </li>
    );
  }

  return (
    <>
      <section class="stack" aria-labelledby="players">
        <div>
          <h2 id="players">Players</h2>
          <p class="muted">
            Each keeps one link, to their own page. A new battle with their character seats them.
          </p>
        </div>
        <Await loaded={loaded}>
          {([everyone, players]) => {
            const seats = everyone.filter((seat) => !seat.gm);
            const of = (seat: string | null) => players.filter((each) => each.seat === seat);
            return (
              <ul class="panel campaign-players">
                {seats.map((seat) => seatRow(seat, of(seat.id)))}
                {of(null).map((player) => freeRow(player, seats))}
                {seats.length + players.length === 0 && (
                  <li class="muted">Those who join a battle by its invitation appear here.</li>
                )}
              </ul>
            );
          }}
        </Await>
        {links.dialogs}
      </section>
      <Reminders campaign={campaign} />
    </>
  );
}
