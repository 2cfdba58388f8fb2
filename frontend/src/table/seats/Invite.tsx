import { Ban, Cpu, Eye, RefreshCw, Smartphone, UserCheck, UserMinus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Link, Player, SeatInfo, Seating, SeatKey } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { SideMark } from "../../map/UnitSymbol";
import { navigate } from "../../shell/router";
import { Await, attempt, Badge, Button, Dialog, DropMenu } from "../../ui";
import { useTable } from "../live";
import { sideIndex } from "../parts/reading";
import { ShareLink } from "./ShareLink";

/** The battle's link, and who holds each part. */
export function Invite({ onClose }: { onClose: () => void }) {
  const { live, screen, view, send } = useTable();
  const { battle, campaign } = screen;
  const presence = live.presence.value;
  const link = useLoad(() => api.get<Link>(live.path("invite")), []);
  const seats = useLoad(() => api.get<SeatInfo[]>(`/campaigns/${campaign}/seats`), [presence]);
  const [personal, setPersonal] = useState<{ name: string; link: Link }>();
  const guests = seats.data?.filter((seat) => !seat.gm) ?? [];
  const change = (work: Promise<unknown>) => attempt(work).then(seats.reload);
  const reseat = (seating: Seating) => change(api.post(live.path("seating"), seating));

  function seatItems({ id, name }: SeatInfo) {
    const path = `/campaigns/${campaign}/seats/${id}`;
    const show = () =>
      attempt(api.get<SeatKey>(path).then(({ link }) => setPersonal({ name, link })));
    return [
      { label: "Show their own link", icon: Smartphone, onSelect: show },
      {
        label: "Revoke their seat",
        icon: Ban,
        danger: true,
        onSelect: () => change(api.delete(path)),
      },
    ];
  }

  function partItems(player: Player) {
    const holder = guests.find(({ places }) => places[battle] === player.id);
    const viewAs = () => navigate(`/battles/${battle}?player=${encodeURIComponent(player.id)}`);
    return [
      { label: "View as this player", icon: Eye, onSelect: viewAs },
      {
        label: player.stand_in ? "Stop the computer standing in" : "Let the computer stand in",
        icon: Cpu,
        onSelect: () =>
          send({ type: "set_player", player: { ...player, stand_in: !player.stand_in } }),
      },
      ...guests
        .filter(({ places }) => !holder && !places[battle])
        .map(({ id, name }) => ({
          label: `Give to ${name}`,
          icon: UserCheck,
          onSelect: () => reseat({ player: player.id, seat: id }),
        })),
      ...(holder
        ? [
            {
              label: "Free this part",
              icon: UserMinus,
              onSelect: () => reseat({ player: player.id }),
            },
            ...seatItems(holder),
          ]
        : []),
    ];
  }

  if (personal) {
    return (
      <Dialog
        key="personal"
        title={`The seat of ${personal.name}`}
        onClose={() => setPersonal(undefined)}
      >
        <p class="muted">This link puts their seat on any device. Show it to them alone.</p>
        <ShareLink link={personal.link} label="The seat's link" />
      </Dialog>
    );
  }
  return (
    <Dialog title="Invite players" onClose={onClose} wide>
      <div class="invite">
        <div class="stack">
          <Await loaded={link}>{(made) => <ShareLink link={made} label="Link to join" />}</Await>
          <Button
            variant="ghost"
            small
            icon={RefreshCw}
            onClick={() => attempt(api.post(live.path("invite"))).then(link.reload)}
          >
            Replace the link
          </Button>
        </div>
        <div class="stack">
          <p class="muted">
            Players scan the code and pick a part. They need no account and no app.
          </p>
          <ul class="seats" aria-label="Seats">
            {view.head.players.map((player) => {
              const holder = presence?.players[player.id];
              return (
                <li key={player.id}>
                  <SideMark side={sideIndex(view, player.side)} size={14} />
                  <span class="grow">
                    <bdi>{player.name}</bdi>{" "}
                    {holder?.name !== player.name && <bdi class="muted">{holder?.name}</bdi>}
                  </span>
                  {player.stand_in && <Badge tone="info">computer</Badge>}
                  {holder ? (
                    <Badge tone={holder.online ? "good" : "warn"}>
                      {holder.online ? "here" : "away"}
                    </Badge>
                  ) : (
                    <Badge>free</Badge>
                  )}
                  <DropMenu label={`More for ${player.name}`} items={partItems(player)} />
                </li>
              );
            })}
            {guests
              .filter(({ places }) => places[battle] === null)
              .map((seat) => (
                <li key={seat.id}>
                  <Eye size={14} />
                  <bdi class="grow">{seat.name}</bdi>
                  <Badge>watching</Badge>
                  <DropMenu label={`More for ${seat.name}`} items={seatItems(seat)} />
                </li>
              ))}
          </ul>
          {view.head.players.length === 0 && (
            <p class="field-hint">
              This battle has no parts for players, so those who join will watch.
            </p>
          )}
        </div>
      </div>
    </Dialog>
  );
}
