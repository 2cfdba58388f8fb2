/** The script of the replay file, which finds its reels in the page around it. */
import "../ui/tokens.css";
import "../ui/base.css";
import "../ui/controls.css";
import "../ui/surfaces.css";
import "../shell/shell.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import type { Chapter, Reel } from "../api/types";
import { Logo } from "../shell/Logo";
import { Toasts } from "../ui/toast";
import { Playhead } from "./playhead";
import { ReplayView } from "./ReplayView";
import type { Source } from "./source";

const SETTLE_MS = 400;

const texts = (kind: string) =>
  [...document.querySelectorAll(`script.${kind}`)].map(({ textContent }) => textContent ?? "");
const chapters = texts("chapter").map((text): Chapter => JSON.parse(text));
const rounds = chapters.map(({ round }) => round);
const written = texts("reel");
const reels: Reel[] = [];

function reelOf(round: number): Reel {
  const index = Math.max(0, rounds.indexOf(round));
  reels[index] ??= withPlans(JSON.parse(written[index] as string));
  return reels[index];
}

/** The file holds each plan once. */
function withPlans(reel: Reel): Reel {
  const same = Object.entries(reel.same_plans ?? {}).map(([fight, round]) => [
    fight,
    reelOf(round).view.plans?.[fight],
  ]);
  reel.view.plans = { ...reel.view.plans, ...Object.fromEntries(same) };
  return reel;
}

const pictures = new Map(
  [...document.querySelectorAll("script[id^=picture-]")].map(({ id, textContent }) => [
    id,
    textContent,
  ]),
);
const planPicture = (id: string) => pictures.get(`picture-${id}`) ?? "";

const source: Source = {
  rounds,
  chapters: signal(new Map(chapters.map((chapter) => [chapter.round, chapter]))),
  reel: async (round) => reelOf(round),
  async why({ at, line, detail }, round) {
    const { why } = reelOf(round).frames.find((frame) => frame.at === at) ?? {};
    return why?.[detail === undefined ? `${line}` : `${line}.${detail}`] ?? [];
  },
  async locate({ round, at }) {
    return { round, step: reelOf(round).frames.findIndex((frame) => frame.at === at) };
  },
};

/** The address ends in `#round.action`, as the play controls count them. */
const [round = 0, action = 1] = location.hash.match(/\d+/g)?.map(Number) ?? [];
const playhead = new Playhead(source, reelOf(round), action - 1);
let timer: ReturnType<typeof setTimeout>;
playhead.position.subscribe((shown) => {
  clearTimeout(timer);
  timer = setTimeout(() => location.replace(`#${shown.round}.${shown.step + 1}`), SETTLE_MS);
});

const home = (
  <span class="top-home">
    <Logo />
  </span>
);
render(
  <>
    <ReplayView playhead={playhead} pictures={() => ({ planPicture })} home={home} />
    <Toasts />
  </>,
  document.getElementById("app") as HTMLElement,
);
