import { Lock } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Screen } from "../api/types";
import { viewpointOf } from "../api/viewpoint";
import { type Command, type Connection, type Table, TableContext, useConnection } from "../live";
import { Announcer } from "../panels/Log";
import { SeatNotice } from "../seats/SeatNotice";
import type { ScreenProps } from "../shell/router";
import { attempt, Empty, LinkButton, Loading } from "../ui";
import { lazy } from "../ui/lazy";
import { useTitle } from "../ui/useTitle";
import { Missed } from "./absence/Missed";
import { TopBar } from "./bar/TopBar";
import { RollPrompt } from "./dice/RollPrompt";
import { Layout } from "./Layouts";
import { useFollowing } from "./useFollowing";
import { useHandedUnits } from "./useHandedUnits";
import { useSelection } from "./useSelection";
import { useTableKeys } from "./useTableKeys";
import "../panels/screen.css";
import "./table.css";

const Onward = lazy(async () => (await import("./absence/Onward")).Onward);

export default function TableScreen({ params, query }: ScreenProps) {
  const viewpoint = viewpointOf(query);
  const live = useConnection(params.battle ?? "", viewpoint);
  const screen = live.screen.value;
  if (live.denied.value) {
    return (
      <main class="table-message">
        <Empty
          icon={Lock}
          title={live.denied.value}
          action={<LinkButton href="/">Your battles</LinkButton>}
        >
          Ask the GM for this battle's link.
        </Empty>
      </main>
    );
  }
  return screen ? <Seated live={live} screen={screen} /> : <Loading label="Connecting" />;
}

function Seated({ live, screen }: { live: Connection; screen: Screen }) {
  const { view, you } = screen;
  const sending = useMemo(() => {
    const submit = (command: Command) => live.submit(command, screen);
    return { submit, send: (command: Command) => attempt(submit(command)) };
  }, [live, view.clock.round, view.clock.step, screen.history.epoch]);
  const table: Table = {
    live,
    screen,
    view,
    gm: you.role === "gm",
    ...sending,
    ...useSelection(screen),
  };
  const due = view.clock.waiting_for?.includes(you.player ?? "");
  const isOver = view.clock.phase === "ended" || screen.history.hold === "undone";
  useTitle(due ? `Your orders · ${view.head.name}` : view.head.name);
  useTableKeys(table);
  useFollowing(table);
  useHandedUnits(table);
  return (
    <TableContext.Provider value={table}>
      <div class="table">
        <div>
          <TopBar />
          {!you.is_gm && <Missed />}
          {!you.is_gm && isOver && <Onward />}
        </div>
        <Layout />
        <RollPrompt />
        <SeatNotice />
        <Announcer fresh={live.log.fresh.value} />
      </div>
    </TableContext.Provider>
  );
}
