import { signal } from "@preact/signals";
import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../../api/client";
import { unit, view } from "../../api/testing";
import type { Action, Choice, Menu, View } from "../../api/types";
import type { Table } from "../../live";
import { type Draft, useDraft } from "./useDraft";

const shot = { label: "Thug", action: { verb: "attack", target: "thug" } };
const move: Choice = {
  label: "Move",
  action: { verb: "move" },
  needs: "point",
  reach: [{ label: "Move", kind: "move", radius: 10 }],
};
const attack: Choice = {
  label: "Attack",
  action: { verb: "attack" },
  options: [{ ...shot, preview: { chance: 0.5 } }],
};
const OUTSIDE = 999;
const awaited = { open: true, awaited: true };
const yard = view(
  { ann: unit(), bob: unit(), thug: unit({ side: "red", x: 50 }) },
  { orders: { ann: awaited, bob: awaited } },
);

const page = document.createElement("div");
const [send, select] = [vi.fn(), vi.fn()];
const waiting = signal<unknown[]>([]);
let draft: Draft;
let choices: Choice[];

function Probe({ table }: { table: Table }) {
  draft = useDraft(table);
  return null;
}

/** Does something, and lets the menu's answer arrive. */
async function step(work: () => unknown) {
  await act(async () => void (await work()));
  await act(() => new Promise<void>((resolve) => setTimeout(resolve)));
}

async function menu(unit: string, picked: Action[]): Promise<Menu> {
  if (picked.length > 2) throw new ApiError("refused", "no actions left");
  if (picked[0]?.to?.[0] === OUTSIDE) throw new ApiError("refused", "no way there");
  const options = picked.map((action) => ({ label: action.verb, action }));
  return { unit, at: [0, 0], facing: 0, picked: options, choices };
}

function show(shown: View, selected = ["ann"], epoch = 0) {
  const screen = { view: shown, you: {}, history: { epoch } };
  const live = {
    online: signal(true),
    screen: signal(screen),
    outbox: { waiting },
    menu,
    patiently: (ask: () => unknown) => ask(),
  };
  const table = { live, screen, view: shown, send, select, selected } as unknown as Table;
  return step(() => render(<Probe table={table} />, page));
}

const pickedActions = () => draft.picked.map(({ action }) => action);

beforeEach(async () => {
  choices = [move, attack];
  waiting.value = [];
  send.mockResolvedValue({ type: "done" });
  await show(yard);
});
afterEach(() => {
  render(null, page);
  sessionStorage.clear();
  vi.resetAllMocks();
});

test("the first attack that can hit is open", () => {
  expect(draft.aiming).toBe(attack);
});

test("aid to a friend does not open by itself, nor hide the shot at the first enemy seen", async () => {
  const ambush = { label: "First enemy seen", action: { verb: "attack", on_sight: true } };
  const aid = { label: "Bob", action: { verb: "aid", target: "bob" }, preview: { chance: 0.46 } };
  choices = [
    { ...attack, options: [ambush] },
    { label: "Give aid", action: { verb: "aid" }, options: [aid] },
  ];
  await show({ ...yard, units: { ...yard.units } });
  expect([draft.aiming, draft.onSight]).toEqual([null, ambush]);
});

test("a reload keeps what was picked, unless it is on its way already", async () => {
  async function reload() {
    render(null, page);
    await show(yard);
  }
  await step(() => draft.pick(shot));
  await reload();
  expect(pickedActions()).toEqual([shot.action]);
  await step(() => {
    waiting.value = [{ command: { type: "declare", orders: { ann: [shot.action] } } }];
  });
  await reload();
  expect(draft.picked).toEqual([]);
});

test("going to a door and forcing it is one pick", async () => {
  const force = { verb: "force_door", door: "hatch" };
  choices = [{ ...move, reach: [], routed: true }];
  await show({ ...yard, units: { ...yard.units } });
  choices = [{ label: "Force door", action: force, options: [{ label: "1 m", action: force }] }];
  const [sequel] = await draft.doorOptionsFrom([5, 3]);
  await step(() => sequel?.pick());
  expect(pickedActions()).toEqual([{ verb: "move", to: [5, 3] }, force]);
});

test("a move beyond the ring goes as far as it can", async () => {
  await step(() => draft.moveTo("ann", [30, 40]));
  expect(pickedActions()).toEqual([{ verb: "move", to: [6, 8] }]);
});

test("declaring sends what was picked, and starts afresh", async () => {
  await step(() => draft.pick(shot));
  await step(draft.declare);
  expect(send.mock.calls).toEqual([[{ type: "declare", orders: { ann: [shot.action] } }]]);
  expect(draft.picked).toEqual([]);
});

test("a refused order stays to be changed", async () => {
  send.mockResolvedValue(undefined);
  await step(() => draft.pick(shot));
  await step(draft.declare);
  expect(pickedActions()).toEqual([shot.action]);
  expect(select).not.toHaveBeenCalled();
});

test("an action that the menu refuses is dropped alone", async () => {
  for (const _ of [1, 2, 3]) await step(() => draft.pick(shot));
  expect(pickedActions()).toEqual([shot.action, shot.action]);
});

test("a draft belongs to one unit and one round", async () => {
  await step(() => draft.pick(shot));
  await show(yard, ["bob"]);
  expect(draft.picked).toEqual([]);
  await show({ ...yard, clock: { round: 2, phase: "declaring" } });
  expect(draft.picked).toEqual([]);
});

test("another unit's move leaves the draft as it is", async () => {
  await step(() => draft.pick(shot));
  await show({ ...yard, units: { ...yard.units, bob: unit({ x: 3 }) } });
  expect(pickedActions()).toEqual([shot.action]);
});

test("among walls, another place that can be reached takes over, and the waiting shot stays", async () => {
  const ambush = { label: "First enemy seen", action: { verb: "attack", on_sight: true } };
  choices = [
    { ...move, reach: [], routed: true },
    { ...attack, options: [ambush] },
  ];
  await show({ ...yard, units: { ...yard.units } });
  await step(() => draft.goTo?.([30, 40]));
  await step(() => draft.onSight && draft.pick(draft.onSight));
  await step(() => draft.goTo?.([5, 0]));
  await step(() => draft.goTo?.([OUTSIDE, 0]));
  expect(pickedActions()).toEqual([{ verb: "move", to: [5, 0] }, ambush.action]);
});
