import { Cpu, Eye, Smartphone, UserCheck, UserMinus } from "lucide-preact";
import { api } from "../api/client";
import type { Part, SeatInfo, Seating } from "../api/types";
import { useTable } from "../live";
import { SideMark } from "../map/UnitSymbol";
import { navigate } from "../shell/router";
import { attempt, Badge, DropMenu } from "../ui";
import { sideIndex } from "../view/reading";
import { useSeatLinks } from "./useSeatLinks";

interface Props {
  /** The outermost battle, in which the places are. */
  battle: string;
  seats: SeatInfo[];
  onChange: () => void;
}

function nameOf(seat: SeatInfo): string {
  return seat.guest ?? seat.name;
}

/** Each part with its holder, then the spectators, and what the GM can do about them. */
export function SeatList({ battle, seats, onChange }: Props) {
  const { live, screen, view, send } = useTable();
  const links = useSeatLinks(screen.campaign, onChange);
  const guests = seats.filter((seat) => !seat.gm);
  const change = (work: Promise<unknown>) => attempt(work).then(onChange);
  const reseat = (seating: Seating) =>
    api.post("/api/battles/{battle}/seating", live.params, seating);

  function seatItems(seat: SeatInfo) {
    const named = { id: seat.id, name: nameOf(seat) };
    const show = () => links.show(named);
    return [
      { label: "Show their own link", icon: Smartphone, onSelect: show },
      ...links.endings(named),
    ];
  }

  function holderItems(player: Part, holder: SeatInfo) {
    const free = () =>
      links.ask({
        title: `Take ${player.name} from ${nameOf(holder)}?`,
        verb: "Free the part",
        text: "They stay on to watch, and anyone with their side's link may take it.",
        work: () => reseat({ player: player.id }),
      });
    return [{ label: "Free this part", icon: UserMinus, onSelect: free }, ...seatItems(holder)];
  }

  function giftItems(player: Part) {
    return guests
      .filter(({ places }) => !places[battle])
      .map((seat) => ({
        label: `Give to ${nameOf(seat)}`,
        icon: UserCheck,
        onSelect: () => change(reseat({ player: player.id, seat: seat.id })),
      }));
  }

  function partRow(player: Part) {
    const { id, name, stand_in } = player;
    const holder = guests.find(({ places }) => places[battle] === id);
    const attendee = live.presence.value?.players[id];
    const items = [
      {
        label: "View as this player",
        icon: Eye,
        onSelect: () => navigate(`/battles/${live.battle}?player=${encodeURIComponent(id)}`),
      },
      !view.head.manual && {
        label: stand_in ? "Stop the computer standing in" : "Let the computer stand in",
        icon: Cpu,
        onSelect: () =>
          send({ type: "amend", part: "player", id, fields: { stand_in: !stand_in } }),
      },
      ...(holder ? holderItems(player, holder) : giftItems(player)),
    ];
    return (
      <li key={id}>
        <SideMark side={sideIndex(view, player.side)} size={14} />
        <span class="grow">
          <bdi>{name}</bdi>{" "}
          {holder && nameOf(holder) !== name && <bdi class="muted">{nameOf(holder)}</bdi>}
        </span>
        {stand_in && <Badge tone="info">computer</Badge>}
        {holder ? (
          <Badge tone={attendee?.online ? "good" : "warn"}>
            {attendee?.online ? "here" : "away"}
          </Badge>
        ) : (
          <Badge>free</Badge>
        )}
        <DropMenu label={`More for ${name}`} items={items} />
      </li>
    );
  }

  return (
    <>
      <ul class="seats" aria-label="Seats">
        {view.head.players.map(partRow)}
        {guests
          .filter(({ places }) => places[battle] === null)
          .map((seat) => (
            <li key={seat.id}>
              <Eye size={14} />
              <bdi class="grow">{nameOf(seat)}</bdi>
              <Badge>watching</Badge>
              <DropMenu label={`More for ${nameOf(seat)}`} items={seatItems(seat)} />
            </li>
          ))}
      </ul>
      {view.head.players.length === 0 && (
        <p class="field-hint">
          This battle has no parts for players, so those who join will watch.
        </p>
      )}
      {links.dialogs}
    </>
  );
}
