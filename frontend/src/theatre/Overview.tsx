import { ArrowLeft, Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Engagement, ForceView } from "../api/types";
import { SideMark } from "../map/UnitSymbol";
import { Badge, Button, LinkButton, plural, Tabs } from "../ui";
import { LongList } from "../ui/LongList";
import { lazy } from "../ui/lazy";
import { useDesk } from "./desk";
import { forceText, SERVICES, servicesOf, sidesOf } from "./reading";
import "../library/library.css";

const RecordDialog = lazy(async () => (await import("./RecordDialog")).RecordDialog);
const WORTH_A_SEARCH = 12;

/** What the panel shows while nothing is selected. */
export function Overview() {
  const { view, campaign, send, open, editable, version } = useDesk();
  const [tab, setTab] = useState<"forces" | "places">("forces");
  const needs = (of: string) => view.gm?.needs.filter(({ kind }) => editable && kind === of) ?? [];
  const tabs = [
    { id: "forces", label: "Forces" },
    { id: "places", label: "Places" },
  ] as const;
  return (
    <>
      {needs("fate").map(({ about, text }, index) => (
        <a key={index} class="theatre-battle pressing" href={`/battles/${about}`}>
          {text}
        </a>
      ))}
      {needs("rivals").map(({ about, text }) => (
        <button
          key={about}
          type="button"
          class="theatre-battle pressing"
          onClick={() =>
            open(
              <RecordDialog {...{ campaign, version, send }} id={about} onClose={() => open()} />,
            )
          }
        >
          {text}
        </button>
      ))}
      <Battles battles={view.battles.filter(({ place }) => place)} />
      <Tabs label="What to list" tabs={tabs} value={tab} onValue={setTab} />
      {tab === "places" ? <PlaceList /> : <ForceList forces={view.forces} />}
      {tab === "forces" && view.forces.length === 0 && (
        <p class="muted">Select a place to put a force there.</p>
      )}
    </>
  );
}

/** Those that are played live come first. */
export function Battles({ battles }: { battles: Engagement[] }) {
  const { standing, editable } = useDesk();
  const rank = ({ ended, live }: Engagement) => (ended ? 2 : live ? 0 : 1);
  if (battles.length === 0) return null;
  return (
    <ul class="theatre-battles" aria-label="Battles">
      {battles
        .toSorted((one, other) => rank(one) - rank(other))
        .map(({ id, name, live, ended, winner }) => (
          <li
            key={id}
            class={`theatre-battle${live && !ended ? " pressing" : ""}`}
            aria-label={name}
          >
            <Swords size={16} aria-hidden="true" />
            <div class="grow">
              <a href={`/battles/${id}`} dir="auto">
                {name}
              </a>
              <p class="row muted">
                {ended
                  ? winner
                    ? `Won by ${winner}`
                    : "No winner"
                  : (editable && standing(id)) || "Under way"}
              </p>
            </div>
            <LinkButton
              small
              variant={live && !ended ? "primary" : "plain"}
              label={`${ended ? "Replay" : "Open"} ${name}`}
              href={`/battles/${id}${ended ? "/replay" : ""}`}
            >
              {ended ? "Replay" : "Open"}
            </LinkButton>
          </li>
        ))}
    </ul>
  );
}

interface ListProps<T> {
  kind: "place" | "force";
  items: T[];
  words: (item: T) => string;
  badges?: (item: T) => ComponentChildren;
}

function List<T extends { id: string; name: string; side?: string | null }>({
  kind,
  items,
  words,
  badges,
}: ListProps<T>) {
  const { view, select } = useDesk();
  const [search, setSearch] = useState("");
  const sides = sidesOf(view);
  const rank = ({ side }: T) => (side ? sides.indexOf(side) : sides.length);
  const shown = items
    .filter(
      (item) =>
        !search ||
        `${item.name} ${item.side} ${words(item)}`.toLowerCase().includes(search.toLowerCase()),
    )
    .sort((one, other) => rank(one) - rank(other));
  return (
    <>
      {items.length > WORTH_A_SEARCH && (
        <input
          type="search"
          aria-label={`Search the ${kind}s`}
          placeholder="Search"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      <LongList of={shown} class="theatre-list">
        {(item) => (
          <li key={item.id}>
            <button type="button" onClick={() => select({ kind, id: item.id })}>
              {item.side ? <SideMark side={rank(item)} /> : <span class="theatre-nobody" />}
              <span class="grow">
                <bdi class="unit-line-name">{item.name}</bdi>
                <span class="unit-line-kind">{words(item)}</span>
              </span>
              {badges?.(item)}
            </button>
          </li>
        )}
      </LongList>
    </>
  );
}

export function PlaceList() {
  return (
    <List
      kind="place"
      items={useDesk().view.places}
      words={(place) =>
        [place.side, ...servicesOf(place).map((key) => SERVICES[key])].filter(Boolean).join(" · ")
      }
    />
  );
}

export function ForceList({ forces }: { forces: ForceView[] }) {
  const { view } = useDesk();
  return (
    <List
      kind="force"
      items={forces}
      words={(force) => `${plural(force.units, "unit")} · ${forceText(view, force)}`}
      badges={({ hurt, players }) => (
        <>
          {players && <Badge tone="accent">{plural(players.length, "player")}</Badge>}
          {hurt && <Badge tone="warn">{hurt} worn</Badge>}
        </>
      )}
    />
  );
}

export function PanelHead({ name, children }: { name: string; children: ComponentChildren }) {
  const { select, editable } = useDesk();
  return (
    <header class="theatre-head">
      <Button variant="ghost" icon={ArrowLeft} label="Back to the list" onClick={() => select()} />
      <h2 class="grow" dir="auto">
        {name}
      </h2>
      {editable && children}
    </header>
  );
}
