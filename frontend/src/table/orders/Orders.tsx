import { CircleCheck, CloudOff, Cpu, Repeat, Undo2, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Action } from "../../api/types";
import { useTable } from "../../live";
import { Button, cx, LinkButton, Loading, plural } from "../../ui";
import { routeText } from "../../view/decks";
import { bodyId, gridOf, isActive } from "../../view/reading";
import { distanceText } from "../../view/space";
import { whereToPlay } from "../useFollowing";
import { Chance, Choices } from "./Choices";
import { Shortcuts } from "./Shortcuts";
import type { Draft } from "./useDraft";

/** Choosing the selected units' orders, or those that they have. */
export function Orders({ draft }: { draft: Draft }) {
  const { live, view, gm, selected } = useTable();
  const section = useRef<HTMLElement>(null);
  const lead = draft.units[0] ?? selected[0] ?? "";
  const { summary, attempt } = view.orders[lead] ?? {};
  const dropped = live.droppedOrders.reasons.value[lead];

  // Picking removes the button that had the focus, which would send a keyboard back to the top.
  const focused = Boolean(section.current?.contains(document.activeElement));
  useLayoutEffect(() => {
    if (focused && document.activeElement === document.body)
      section.current?.focus({ preventScroll: true });
  });

  return (
    <section ref={section} class="orders" aria-label="Orders" tabIndex={-1}>
      {!gm && <Idle />}
      {dropped && <p class="notice warn">{dropped}</p>}
      {attempt && <p class="notice">Waiting for the GM's ruling on “{attempt}”</p>}
      {draft.sending && (!live.online.value || live.outbox.stalled.value) ? (
        <p class="notice warn" role="status">
          <CloudOff size={16} /> Not sent yet. The order goes as soon as the server can take it.
        </p>
      ) : draft.composing && draft.units.length > 0 ? (
        <Composer draft={draft} />
      ) : (
        summary && <Given summary={summary} draft={draft} />
      )}
    </section>
  );
}

/** Tells a player why the round does not wait for their unit. */
function Idle() {
  const table = useTable();
  const { view, selected, screen } = table;
  const elsewhere = whereToPlay(table);
  if (elsewhere) {
    return (
      <LinkButton variant="primary" href={`/battles/${elsewhere}`}>
        {elsewhere === screen.parent ? "Back to the main battle" : "Follow your character"}
      </LinkButton>
    );
  }
  const unit = view.units[selected[0] ?? ""];
  if (!unit || view.clock.phase !== "declaring") return null;
  const fight = view.fights[unit.fight ?? ""];
  const why = !isActive(unit)
    ? `${unit.name} is ${unit.status}.`
    : fight?.result
      ? `${fight.name} is over. ${fight.result}.`
      : unit.escapee &&
        unit.form !== "craft" &&
        `${unit.name} has got out, and waits to be picked up.`;
  return why ? <p class="notice">{why} The battle goes on.</p> : null;
}

function Given({ summary, draft }: { summary: string; draft: Draft }) {
  return (
    <div class="notice good">
      <CircleCheck size={18} />
      <p class="grow" role="status">
        <strong>Declared</strong> <bdi>{summary}</bdi>
      </p>
      {draft.units.length > 0 && (
        <Button small icon={Undo2} onClick={draft.takeBack}>
          Take back
        </Button>
      )}
    </div>
  );
}

function Composer({ draft }: { draft: Draft }) {
  const { gm, send, live, view } = useTable();
  const { units, picked, menu, behind, sending, repeat } = draft;
  // It may have been given from another tab or device, or by the GM.
  const given = units.length === 1 && !sending && view.orders[units[0] ?? ""]?.summary;
  function distanceTo({ to }: Action) {
    const body = view.units[bodyId(view, menu?.unit)];
    return to && body?.fight && distanceText([body.x, body.y], to, gridOf(view, body.fight));
  }

  return (
    <>
      <h3 class={units.length > 1 ? "eyebrow" : "visually-hidden"}>
        {units.length > 1 ? `One order for ${plural(units.length, "unit")}` : "Orders"}
      </h3>
      {given && <p class="notice">Declared already: {given}. A new order replaces it.</p>}
      {picked.length > 0 && (
        <ol class="picked" aria-label="Picked actions">
          {picked.map(({ label, preview, action }, index) => (
            <li key={index}>
              <span class="grow">
                <bdi>{label}</bdi>
                <span class="option-note">
                  {(preview?.route && routeText(preview.route)) ||
                    preview?.effect ||
                    (index === 0 && distanceTo(action))}
                </span>
                <span class="option-note">{preview?.working}</span>
              </span>
              <Chance chance={preview?.chance} />
              <Button
                variant="ghost"
                small
                icon={X}
                label={`Drop ${label}`}
                onClick={() => draft.dropFrom(index)}
              />
            </li>
          ))}
        </ol>
      )}
      <Shortcuts draft={draft} />
      {menu && !behind && picked.length > 0 && menu.choices.length > 0 && (
        <p class="field-hint orders-more">Declare now, or add an action:</p>
      )}
      {menu && !behind && <Choices draft={draft} choices={menu.choices} />}
      {!menu && live.online.value && <Loading label="Working out the odds" />}
      <div class={cx("orders-foot", draft.aiming?.needs === "point" && !picked.length && "loose")}>
        {repeat && (
          <Button
            class="repeat"
            variant="primary"
            icon={Repeat}
            shortcut="R"
            disabled={sending}
            onClick={repeat}
          >
            <span>
              {units.length === 1 && menu ? `Repeat: ${menu.previous}` : "Repeat last orders"}
            </span>
          </Button>
        )}
        {gm && picked.length === 0 && !repeat && !view.head.manual && (
          <Button icon={Cpu} onClick={() => send({ type: "declare_by_computer", units })}>
            Computer decides
          </Button>
        )}
        <Button
          variant={picked.length > 0 ? "primary" : "plain"}
          shortcut="D"
          disabled={sending}
          onClick={draft.declare}
        >
          {picked.length > 0 ? "Declare" : "Hold"}
        </Button>
      </div>
    </>
  );
}
