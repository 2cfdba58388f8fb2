import { Ban, Cpu, Eye, Smartphone, UserCheck, UserMinus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Link, Part, SeatInfo, Seating } from "../api/types";
import { useTable } from "../live";
import { SideMark } from "../map/UnitSymbol";
import { navigate } from "../shell/router";
import { attempt, Badge, Confirm, Dialog, DropMenu } from "../ui";
import { sideIndex } from "../view/reading";
import { address } from "./invites";
import { ShareLink } from "./ShareLink";

interface Props {
  /** The outermost battle, in which the places are. */
  battle: string;
  seats: SeatInfo[];
  onChange: () => void;
}

interface Question {
  title: string;
  verb: string;
  text: string;
  work: () => Promise<unknown>;
}

function nameOf(seat: SeatInfo): string {
  return seat.guest ?? seat.name;
}

/** Each part with its holder, then the spectators, and what the GM can do about them. */
export function SeatList({ battle, seats, onChange }: Props) {
  const { live, screen, view, send } = useTable();
  const [personal, setPersonal] = useState<{ name: string; link: Link }>();
  const [question, ask] = useState<Question>();
  const guests = seats.filter((seat) => !seat.gm);
  const change = (work: Promise<unknown>) => attempt(work).then(onChange);
  const reseat = (seating: Seating) =>
    api.post("/api/battles/{battle}/seating", live.params, seating);

  function seatItems(seat: SeatInfo) {
    const params = { campaign: screen.campaign, seat: seat.id };
    const name = nameOf(seat);
    async function show() {
      const key = await attempt(
        api.get("/api/campaigns/{campaign}/seats/{seat}", { ...params, address: address.value }),
      );
      if (key) setPersonal({ name, link: key.link });
    }
    const revoke = () =>
      ask({
        title: `Revoke the seat of ${name}?`,
        verb: "Revoke",
        text: "They lose their place in every battle of this campaign. This cannot be undone.",
        work: () => api.delete("/api/campaigns/{campaign}/seats/{seat}", params),
      });
    return [
      { label: "Show their own link", icon: Smartphone, onSelect: show },
      { label: "Revoke their seat", icon: Ban, danger: true, onSelect: revoke },
    ];
  }

  function holderItems(player: Part, holder: SeatInfo) {
    const free = () =>
      ask({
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
      {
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
      {personal && (
        <Dialog title={`The seat of ${personal.name}`} onClose={() => setPersonal(undefined)}>
          <p class="muted">This link puts their seat on any device. Show it to them alone.</p>
          <ShareLink link={personal.link} label="The seat's link" />
        </Dialog>
      )}
      {question && (
        <Confirm
          title={question.title}
          verb={question.verb}
          onConfirm={() => change(question.work())}
          onClose={() => ask(undefined)}
        >
          {question.text}
        </Confirm>
      )}
    </>
  );
}
