import {
  ArrowLeft,
  ChartLine,
  Columns2,
  Eye,
  EyeOff,
  FileText,
  GitFork,
  RefreshCw,
  Share2,
} from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api, withQuery } from "../api/client";
import type { Replay, Viewpoint } from "../api/types";
import { useLoad } from "../api/useLoad";
import { viewpointOf } from "../api/viewpoint";
import { OddsDialog } from "../odds/OddsDialog";
import { navigate, type ScreenProps } from "../shell/router";
import { themeSwitch } from "../shell/theme";
import {
  attempt,
  Badge,
  Button,
  Confirm,
  Dialog,
  DropMenu,
  Empty,
  LinkButton,
  Loading,
} from "../ui";
import { ForkDialog } from "./ForkDialog";
import { OddsOverTime } from "./OddsOverTime";
import { Playhead } from "./playhead";
import { ReplayView } from "./ReplayView";
import { ShareDialog } from "./ShareDialog";
import { ServerSource } from "./serverSource";
import { usePictures } from "./usePictures";

const SETTLE_MS = 400;

export default function ReplayScreen({ params, query }: ScreenProps) {
  const battle = params.battle ?? "";
  const viewpoint = viewpointOf(query);
  const at = query.get("at");
  const { data, error } = useLoad(
    () => api.get("/api/battles/{battle}/replay", { battle, ...viewpoint, at }),
    [query],
  );
  if (error) {
    const start = withQuery(`/battles/${battle}/replay`, viewpoint);
    const way = (
      <LinkButton href={at ? start : "/"}>
        {at ? "Watch from the start" : "Your battles"}
      </LinkButton>
    );
    return (
      <main class="table-message">
        <Empty title="This replay cannot be shown" action={way}>
          {error.message}
        </Empty>
      </main>
    );
  }
  return data ? <OpenReplay battle={battle} viewpoint={viewpoint} opened={data} /> : <Loading />;
}

type DialogName = "share" | "fork" | "odds" | "chances" | "disclose";

function OpenReplay(props: { battle: string; viewpoint: Viewpoint; opened: Replay }) {
  const { battle, viewpoint, opened } = props;
  const source = useMemo(() => new ServerSource(battle, viewpoint, opened), [opened]);
  const playhead = useMemo(() => new Playhead(source, opened.reel, opened.step), [source]);
  const pictures = usePictures(battle, viewpoint);
  const [dialog, setDialog] = useState<DialogName>();
  const position = playhead.position.value;
  const { view } = position;
  const at = position.reel.frames[position.step]?.at ?? "";
  const gm = opened.you.role === "gm";
  const here = withQuery(location.pathname, { ...viewpoint, at });

  useEffect(() => {
    const leaving = new AbortController();
    attempt(source.loadTimeline(leaving.signal));
    return () => leaving.abort();
  }, [source]);
  useEffect(() => {
    // The address is always a link to the moment on show.
    const timer = setTimeout(() => history.replaceState(null, "", here), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [here]);

  const open = (which: DialogName) => () => {
    playhead.pause();
    setDialog(which);
  };
  const close = () => setDialog(undefined);
  const reopen = () => navigate(here, { replace: true });
  const goTo = (page: string) => () => navigate(withQuery(`/battles/${battle}/${page}`, viewpoint));
  const disclose = (disclosed: boolean) =>
    attempt(
      api.put("/api/battles/{battle}/replay/openness", { battle }, { disclosed }).then(reopen),
    );
  const items = [
    !opened.ended && { label: "Catch up with the battle", icon: RefreshCw, onSelect: reopen },
    { label: "After-action report", icon: FileText, onSelect: goTo("report") },
    gm &&
      !view.head.manual && { label: "Chance to win", icon: ChartLine, onSelect: open("chances") },
    gm && { label: "Compare with a fork", icon: Columns2, onSelect: goTo("compare") },
    gm &&
      !opened.disclosed && {
        label: "Open its secrets to all",
        icon: Eye,
        disabled: !opened.ended,
        onSelect: open("disclose"),
      },
    gm &&
      opened.disclosed && {
        label: "Hide its secrets again",
        icon: EyeOff,
        onSelect: () => disclose(false),
      },
    themeSwitch(),
  ];
  const table = withQuery(`/battles/${battle}`, viewpoint);
  const home = (
    <LinkButton variant="ghost" icon={ArrowLeft} label="Back to the table" href={table} />
  );

  return (
    <ReplayView playhead={playhead} pictures={pictures} home={home}>
      {opened.disclosed && <Badge tone="secret">open to all</Badge>}
      {gm && (
        <Button icon={GitFork} aria-label="Fork" onClick={open("fork")}>
          <span class="roomy-only">Fork</span>
        </Button>
      )}
      <Button icon={Share2} aria-label="Share" onClick={open("share")}>
        <span class="roomy-only">Share</span>
      </Button>
      <DropMenu label="Replay menu" items={items} />
      {dialog === "share" && <ShareDialog {...props} view={view} at={at} onClose={close} />}
      {dialog === "fork" && (
        <ForkDialog battle={battle} position={position} onOdds={open("odds")} onClose={close} />
      )}
      {dialog === "odds" && <OddsDialog battle={battle} view={view} at={at} onClose={close} />}
      {dialog === "chances" && (
        <Dialog wide title="Chance to win" onClose={close}>
          <OddsOverTime
            battle={battle}
            opened={opened}
            onRound={(round) => {
              close();
              playhead.seek({ round, step: 0 });
            }}
          />
        </Dialog>
      )}
      {dialog === "disclose" && (
        <Confirm
          title="Open its secrets to all?"
          verb="Open to all"
          onConfirm={() => disclose(true)}
          onClose={close}
        >
          Everyone with a place in this battle will see its replay and report as you do: hidden
          units and fights, orders, secret rolls and your secret notes.
        </Confirm>
      )}
    </ReplayView>
  );
}
