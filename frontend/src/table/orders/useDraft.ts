import { useEffect, useMemo, useState } from "preact/hooks";
import type { ApiError } from "../../api/client";
import type { Action, Choice, Declare, Menu, Option, Route, View } from "../../api/types";
import type { Table } from "../../live";
import type { Sequel, Template } from "../../map/props";
import { attempt, toast } from "../../ui";
import { stored } from "../../ui/stored";
import { awaitedFrom, bodyId, fightOf } from "../../view/reading";
import type { Point } from "../../view/space";
import { gap, noFurther } from "../../view/space";
import { askSparingly } from "./askSparingly";
import { forAll } from "./together";

/** The orders being put together for the selected units. The first of them sets the menu. */
export interface Draft {
  /** The selected units that may be given orders now. */
  units: string[];
  menu: Menu | null;
  /** The menu is for other actions than those picked, so its choices must wait. */
  behind: boolean;
  /** Whether orders are being chosen, as opposed to shown as given. */
  composing: boolean;
  picked: Option[];
  /** The ground that the picked area attacks would strike. */
  templates: Template[];
  aiming: Choice | null;
  aim: (choice: Choice | null) => void;
  pick: (option: Option) => void;
  pickPoint: (to: Point) => void;
  /** Adds a move there to a unit's orders, and selects it. */
  moveTo: (unit: string, to: Point) => void;
  /** Among walls, while a player's unit can move: makes for a place, in place of any picked before. */
  goTo?: (to: Point) => void;
  /** The way that the next move, or `goTo`, would take to a place. */
  routeTo: (to: Point) => Promise<Route | undefined>;
  /** Given while the last move falls short of its place, and the turn has room for another. */
  moveAgain?: () => void;
  /** The attack on the first enemy seen, while none can be hit now. */
  onSight?: Option;
  /** What can be done to doors, each named after its choice. */
  doorOptions: Option[];
  /** What could be done to doors after `goTo` a place. */
  doorOptionsFrom: (to: Point) => Promise<Sequel[]>;
  /** Drops the picked actions from this one on. */
  dropFrom: (index: number) => void;
  /** Sends the picked actions. With none, the units hold. */
  declare: () => void;
  /** Given while each unit has an order from last round, and the first could still obey it. */
  repeat?: () => void;
  takeBack: () => void;
  /** Orders for these units are on their way to the server. */
  sending: boolean;
}

/** An option, with what matters of the choice that it came from. */
type Picked = Option & Pick<Choice, "area" | "routed">;

interface Picking {
  subject: string;
  picked: Picked[];
  /** The place of the open choice in the menu. Until one is chosen, the first usable attack is open. */
  aimed?: number;
}

const actionsOf = (options: Option[]) => options.map(({ action }) => action);
const keyOf = (options: Option[]) => JSON.stringify(actionsOf(options));

/** A move to somewhere beyond its ring goes as far that way as it can. */
function atPoint(choice: Choice, from: Point, to: Point): Picked {
  const { label, action, reach, points, area, routed } = choice;
  const ring = points ? undefined : reach?.find(({ kind }) => kind === "move");
  const place = ring ? noFurther(from, to, ring.radius) : to;
  return { label, area, routed, action: { ...action, to: place } };
}

/** Whether a choice has a chance against an enemy other than the craft around the unit. */
function canHit({ options = [] }: Choice, view: View, unit = ""): boolean {
  const host = view.fights[fightOf(view, unit) ?? ""]?.aboard;
  const isEnemy = (id: string) => id !== host && view.units[id]?.side !== view.units[unit]?.side;
  return options.some(
    ({ action: { target }, preview }) => preview?.chance && target && isEnemy(target),
  );
}

export function isBarred({ needs, options = [] }: Choice): boolean {
  return !needs && options.every(({ refusal }) => refusal);
}

/** A ploy has a chance too, but does no damage. */
const isAttack = ({ options = [] }: Choice) =>
  options.some(({ preview }) => preview?.damage != null);

function doorOptionsIn(choices: Choice[]): Option[] {
  return choices.flatMap(({ label, options = [] }) =>
    options.filter(({ action }) => action.door).map((option) => ({ ...option, label })),
  );
}

/** Puts one question at a time. One that is overtaken while it waits gets the newer one's answer. */
function useNewest<T>(): (question: () => Promise<T>) => Promise<T> {
  return useMemo(() => {
    let newest: () => Promise<T>;
    const ask = askSparingly(() => newest());
    return (question) => {
      newest = question;
      return ask([question]);
    };
  }, []);
}

export function useDraft({ live, screen, view, gm, send, selected, select }: Table): Draft {
  const units = selected.filter((id) => view.orders[id]?.open);
  const lead = units[0] ?? selected[0];
  const subjectOf = (unit?: string) => `${view.clock.round} ${unit}`;
  const subject = subjectOf(lead);
  const saved = useMemo(
    () => stored<Picking | null>(`draft.${JSON.stringify(live.params)}`, null, sessionStorage),
    [live.params],
  );
  const [held, setHeld] = useState<Picking>(saved.peek() ?? { subject, picked: [] });
  const sending = live.outbox.waiting.value.some(
    ({ command }) => command.type === "declare" && selected.some((id) => id in command.orders),
  );
  // Orders that are on their way outlive a reload in the outbox.
  useEffect(() => {
    saved.value = sending ? null : { subject: held.subject, picked: held.picked };
  }, [held, sending]);
  const { picked, aimed }: Picking = held.subject === subject ? held : { subject, picked: [] };
  const setPicked = (options: Picked[]) => setHeld({ subject, picked: options });
  const composing = picked.length > 0 || units.some((id) => !view.orders[id]?.actions);

  const askMenu = (unit: string, options: Option[]) => live.menu(unit, actionsOf(options));
  const askNewest = useNewest<Menu>();
  const [latest, setLatest] = useState<{ subject: string; picked: Picked[]; menu: Menu | null }>();
  // Last round's menu would offer targets that have fallen since.
  const answered = latest?.subject === subject ? latest : undefined;
  const behind = !answered || keyOf(answered.picked) !== keyOf(picked);
  const idle = !live.online.value || (view.clock.phase === "resolving" && units.length === 0);
  useEffect(() => {
    if (!lead || idle) return;
    let wanted = true;
    const ask = async () => (wanted ? askNewest(() => askMenu(lead, picked)) : null);
    live.patiently(ask).then(
      (menu) => wanted && setLatest({ subject, picked, menu }),
      (error: ApiError) => {
        if (!wanted || error.code !== "refused" || picked.length === 0) return;
        toast(error.message, "danger");
        // Orders that were added to or changed go back to what they were.
        const changed = answered && behind && answered.picked.length <= picked.length;
        setPicked(changed ? answered.picked : picked.slice(0, -1));
      },
    );
    return () => {
      wanted = false;
    };
  }, [subject, keyOf(picked), idle, view.units, view.cards, view.fights, view.plans, view.decks]);

  const menu = answered?.menu ?? null;
  const choices = menu && composing && !behind ? menu.choices : [];
  const own = choices.filter((choice) => choice.rank === "station" && !isBarred(choice));
  const suggested = choices.find(
    (choice) => canHit(choice, view, lead) && (own.length === 0 || isAttack(choice)),
  );
  // A player first sees all that their post can do, unless its first duty is to fire.
  const laidOut = !gm && picked.length === 0 && own.length > 0 && own[0] !== suggested;
  const aiming = (aimed === undefined && !laidOut ? suggested : choices[aimed ?? -1]) ?? null;
  const pick = (option: Option) => {
    const { area, routed } = choices.find(({ options }) => options?.includes(option)) ?? {};
    setPicked([...picked, { area, routed, ...option }]);
  };
  const templates = picked.flatMap(({ area, action }): Template[] => {
    const target = view.units[bodyId(view, action.target)];
    const at: Point | undefined = action.to ?? (target && [target.x, target.y]);
    return area && at ? [{ at, side: area }] : [];
  });

  const offered = choices.flatMap(({ options = [] }) => options);
  const last = behind ? undefined : menu?.picked.at(-1);
  const [stop, further] = last?.preview?.route?.stops ?? [];
  const fallsShort = last && stop && further && gap(stop, further) > 0;

  // Another place takes over from the moves picked so far, and a shot that waits for sight follows it.
  const firstMove = picked.findIndex(({ routed, action }) => routed || action.on_sight);
  const kept = firstMove < 0 ? picked : picked.slice(0, firstMove);
  const walk = [...picked, ...choices].find(({ routed }) => routed);
  function walkTo(to: Point): Picked[] {
    if (!walk) return [];
    const action = { ...walk.action, target: undefined, to };
    return [...kept, { label: walk.label, routed: true, action }];
  }
  const waitingShots = picked.filter(({ action }) => action.on_sight);
  const goTo = (to: Point) => setPicked([...walkTo(to), ...waitingShots]);

  const askNewestRoute = useNewest<Menu>();
  async function routeTo(to: Point) {
    const options = aiming?.routed && menu ? [...picked, atPoint(aiming, menu.at, to)] : walkTo(to);
    if (!lead || options.length === 0 || (aiming?.needs === "point" && !aiming.routed)) return;
    const question = () => askMenu(lead, aiming?.routed ? options : [...options, ...waitingShots]);
    // A place with no way to it shows none, and picking it tells why.
    const answer = await askNewestRoute(question).catch(() => undefined);
    return answer?.picked[options.length - 1]?.preview?.route ?? undefined;
  }

  async function doorOptionsFrom(to: Point) {
    const walked = walkTo(to);
    const there = lead ? await askMenu(lead, walked).catch(() => undefined) : undefined;
    return doorOptionsIn(there?.choices ?? []).map((option) => ({
      option,
      pick: () => setPicked([...walked, option]),
    }));
  }

  async function moveTo(unit: string, to: Point) {
    const before = unit === lead ? kept : [];
    const asked = await attempt(askMenu(unit, before));
    if (!asked) return;
    const move = asked.choices.find(({ needs, area }) => needs === "point" && !area);
    if (!move) return toast(`${view.units[unit]?.name} has no move left this round`, "danger");
    select(selected.includes(unit) ? [...new Set([unit, ...selected])] : [unit]);
    setHeld({ subject: subjectOf(unit), picked: [...before, atPoint(move, asked.at, to)] });
  }

  /** Sends orders, and moves on to the next unit that needs some. */
  async function submit(command: Declare) {
    if (!(await send(command))) return;
    setHeld((draft) => (draft.subject === subject ? { subject, picked: [] } : draft));
    const now = live.screen.peek()?.view ?? view;
    const [next] = awaitedFrom(now, screen.you.player);
    if (next && now.clock.round === view.clock.round) select([next]);
  }

  const repeatable =
    composing &&
    picked.length === 0 &&
    units.every((id) => view.orders[id]?.previous) &&
    (menu ? Boolean(menu.previous) : idle);
  const toEach = (orders: (unit: string) => Action[] | null): Declare => ({
    type: "declare",
    orders: Object.fromEntries(units.map((id) => [id, orders(id)])),
  });

  return {
    units,
    menu,
    behind,
    composing,
    picked: menu && !behind ? menu.picked : picked,
    templates,
    aiming,
    aim: (choice) => setHeld({ subject, picked, aimed: choice ? choices.indexOf(choice) : -1 }),
    pick,
    pickPoint: (to) => aiming && menu && pick(atPoint(aiming, menu.at, to)),
    moveTo,
    // The GM's tap on the ground clears the selection, as on any map.
    goTo: walk && composing && !gm ? goTo : undefined,
    routeTo,
    moveAgain: fallsShort ? () => setPicked([...picked, { ...last, routed: true }]) : undefined,
    onSight: suggested
      ? undefined
      : offered.find(({ action, refusal }) => action.on_sight && !refusal),
    doorOptions: doorOptionsIn(choices),
    doorOptionsFrom,
    dropFrom: (index) => setPicked(picked.slice(0, index)),
    declare: () => submit(forAll(view, units, actionsOf(picked))),
    repeat: repeatable ? () => submit(toEach((id) => view.orders[id]?.previous ?? [])) : undefined,
    takeBack: () => send(toEach(() => null)),
    sending,
  };
}
