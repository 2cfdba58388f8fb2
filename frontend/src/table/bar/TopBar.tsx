import {
  ArrowLeft,
  CalendarClock,
  Dices,
  Eye,
  Hand,
  Keyboard,
  List,
  Map as MapIcon,
  Smartphone,
  UserPlus,
  WifiOff,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { useTable } from "../../live";
import { Players } from "../../panels/Waiting";
import { Logo } from "../../shell/Logo";
import { navigate } from "../../shell/router";
import { themeSwitch } from "../../shell/theme";
import { Badge, Button, DropMenu, LinkButton } from "../../ui";
import { useKeys } from "../../ui/keys";
import { lazy } from "../../ui/lazy";
import { clockName } from "../../view/reading";
import { StandingDialog } from "../absence/StandingButton";
import { Roller } from "../dice/Roller";
import { clockTools, gmTools, menuItems } from "../extensions";
import { placing, withMap } from "../preferences";
import { KeyHelp } from "./KeyHelp";

/** Those that are fetched on demand are of no use without the server. */
const DIALOGS = {
  dice: Roller,
  invite: lazy(async () => (await import("../../seats/Invite")).Invite),
  keys: KeyHelp,
  seat: lazy(async () => (await import("../../seats/MoveSeat")).MoveSeat),
  standing: StandingDialog,
};
const PHASES = { setup: "Set-up", declaring: "Declaring", resolving: "Resolving", ended: "Ended" };

export function TopBar() {
  const table = useTable();
  const { live, screen, view, gm } = table;
  const { you } = screen;
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const Open = dialog && DIALOGS[dialog];
  const rolls = you.role !== "spectator";
  useKeys([
    ["o", "Roll dice", rolls && (() => setDialog("dice"))],
    ["?", "This list", () => setDialog("keys")],
  ]);

  const items = [
    {
      label: withMap.value ? "Play from the list" : "Play on the map",
      icon: withMap.value ? List : MapIcon,
      onSelect: () => {
        withMap.value = !withMap.value;
      },
    },
    gm && {
      label: placing.value ? "Dragging orders a move" : "Dragging places freely",
      icon: Hand,
      onSelect: () => {
        placing.value = !placing.value;
      },
    },
    ...menuItems.map((item) => item(table)),
    Boolean(screen.parent) && {
      label: "Go to the main battle",
      icon: ArrowLeft,
      onSelect: () => navigate(`/battles/${screen.parent}`),
    },
    you.role === "player" && {
      label: "Standing orders",
      icon: CalendarClock,
      disabled: !live.online.value,
      onSelect: () => setDialog("standing"),
    },
    !you.is_gm && {
      label: "Move to another device",
      icon: Smartphone,
      disabled: !live.online.value,
      onSelect: () => setDialog("seat"),
    },
    themeSwitch(),
    { label: "Keys", icon: Keyboard, onSelect: () => setDialog("keys") },
  ];

  return (
    <header class="top-bar">
      <a class="top-home" href="/" aria-label="Your battles">
        <Logo />
      </a>
      <h1 class="truncate" dir="auto">
        {view.head.name}
      </h1>
      <p class="clock">
        {clockName(view) && <strong class="number">{clockName(view)}</strong>}
        <span>{PHASES[view.clock.phase]}</span>
      </p>
      {clockTools.map((Tool, index) => (
        <Tool key={index} />
      ))}
      <span class="grow" />
      <Players />
      <span class="connection" role="status">
        <ConnectionState />
      </span>
      {you.is_gm && !gm && (
        <LinkButton small icon={Eye} href={`/battles/${live.battle}`}>
          Back to the GM's view
        </LinkButton>
      )}
      {gm && gmTools.map((Tool, index) => <Tool key={index} />)}
      {rolls && (
        <Button
          variant="ghost"
          icon={Dices}
          label="Roll dice"
          shortcut="O"
          onClick={() => setDialog("dice")}
        />
      )}
      {gm && (
        <Button icon={UserPlus} disabled={!live.online.value} onClick={() => setDialog("invite")}>
          <span class="roomy-only">Invite</span>
        </Button>
      )}
      <DropMenu label="Table menu" items={items} />
      {Open && <Open campaign={screen.campaign} onClose={() => setDialog(null)} />}
    </header>
  );
}

function ConnectionState() {
  const { online, outbox } = useTable().live;
  const stalled = outbox.stalled.value;
  if (online.value && !stalled) return <span class="live">Live</span>;
  const unsent = outbox.waiting.value.length;
  const words = [!online.value && "Reconnecting", unsent > 0 && `${unsent} to send`];
  return (
    <Badge tone="danger" title={stalled}>
      <WifiOff size={12} /> {words.filter(Boolean).join(" · ")}
    </Badge>
  );
}
