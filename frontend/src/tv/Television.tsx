import { signal } from "@preact/signals";
import { Lock, WifiOff } from "lucide-preact";
import type { JoinCode, Screen, View } from "../api/types";
import { pingsOf } from "../chat/pings";
import { TimeToDeclare } from "../jobs/Countdown";
import { type Connection, oncePer, useConnection } from "../live";
import { BattleMap } from "../map/BattleMap";
import { gaugeOf } from "../map/scene";
import { UnitSymbol } from "../map/UnitSymbol";
import { FightBrief } from "../panels/FightBrief";
import { Bar } from "../panels/Gauges";
import { waitingText } from "../panels/Waiting";
import { pictureProps } from "../pictures/pictures";
import type { ScreenProps } from "../shell/router";
import { Badge, cx, Empty, Loading } from "../ui";
import { useTitle } from "../ui/useTitle";
import { clockName, isActive, sideIndex } from "../view/reading";
import { useAction } from "./useAction";
import "../panels/lists.css";
import "./tv.css";

const MOST_LINES = 14;
const MOST_CHARACTERS = 8;

const codeOf = oncePer((live) => {
  const code = signal<JoinCode | null>(null);
  live.listen((message) => {
    if (message.type === "join_code") code.value = message;
  });
  return code;
});

/** The battle for the whole room. It connects as a spectator, whoever opened it. */
export default function Television({ params }: ScreenProps) {
  const live = useConnection(params.battle ?? "", { spectator: true });
  const screen = live.screen.value;
  // Asked for at once, since it follows straight on the first view.
  const code = codeOf(live).value;
  if (live.denied.value) {
    return (
      <Empty icon={Lock} title={live.denied.value}>
        Open the battle's invitation on this screen, and choose to watch.
      </Empty>
    );
  }
  return screen ? (
    <Broadcast live={live} screen={screen} code={code} />
  ) : (
    <Loading label="Connecting" />
  );
}

interface Props {
  live: Connection;
  screen: Screen;
  code: JoinCode | null;
}

function Broadcast({ live, screen, code }: Props) {
  const { view } = screen;
  const { fight, entries } = useAction(live, view);
  const pictures = pictureProps({ live, fight });
  useTitle(`TV · ${view.head.name}`);
  const lines = live.log.entries.value
    .filter(({ kind }) => kind !== "initiative" && kind !== "move")
    .slice(-MOST_LINES);
  return (
    <main class="tv">
      <header class="tv-head">
        <h1 class="truncate" dir="auto">
          {view.head.name}
        </h1>
        {!live.online.value && (
          <Badge tone="danger">
            <WifiOff size={20} /> Reconnecting
          </Badge>
        )}
        <p role="status">{waitingText({ view, screen, gm: false })}</p>
        {view.head.options.timer ? <TimeToDeclare live={live} /> : null}
        {clockName(view) && <strong class="number">{clockName(view)}</strong>}
      </header>
      <div class="tv-map">
        <BattleMap
          tv
          view={view}
          fight={fight}
          fresh={entries}
          pings={pingsOf(live).value}
          {...pictures}
        />
      </div>
      <Characters view={view} portraits={pictures.portraits} />
      <div class="tv-side">
        <FightBrief view={view} fight={fight} />
        <div class="tv-log" role="log" aria-label="Latest events">
          {lines.map(({ text, kind }, index) => (
            <p key={index} class={`tv-${kind ?? "deed"}`} dir="auto">
              {text}
            </p>
          ))}
        </div>
      </div>
      {code?.url && (
        <section class="tv-code" aria-label="Join code">
          <h2>Scan to join</h2>
          <img src={code.qr} alt="The invitation as a QR code" />
          <p>{code.url}</p>
        </section>
      )}
    </main>
  );
}

function Characters({ view, portraits }: { view: View; portraits: Record<string, string> }) {
  const played = Object.entries(view.units).filter(([, unit]) => unit.player);
  return (
    <ul class="tv-characters" aria-label="Player characters">
      {played.slice(0, MOST_CHARACTERS).map(([id, unit]) => {
        const vital = gaugeOf(unit, "vital");
        const due = isActive(unit) && view.clock.waiting_for?.includes(unit.player ?? "");
        const state = isActive(unit) ? unit.conditions?.[0]?.name : unit.status;
        return (
          <li key={id} class={cx(due && "due")}>
            <UnitSymbol
              symbol={unit.symbol}
              side={sideIndex(view, unit.side)}
              status={unit.status}
              portrait={portraits[id]}
            />
            <div class="grow">
              <p class="truncate" dir="auto">
                {unit.name}
              </p>
              {vital && <Bar gauge={vital} />}
              <p class="tv-state truncate">
                {due ? "to declare" : (state ?? unit.post ?? "ready")}
              </p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
