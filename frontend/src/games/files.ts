/** Loading game files, and the forms that their schema gives. */
import { api } from "../api/client";
import { type Schema, type Sheet, words } from "../forms/schema";
import { campaign } from "../shell/session";

export async function loadGames() {
  const id = campaign.value?.id;
  const [own, ready] = await Promise.all([
    id ? api.get("/api/campaigns/{campaign}/games", { campaign: id }) : [],
    api.get("/api/games"),
  ]);
  return { own, ready };
}

function definition(root: Schema, { $ref }: Schema): Schema | undefined {
  return root.$defs?.[$ref?.replace("#/$defs/", "") ?? ""];
}

/** One tab of the editor. */
export interface Section {
  id: string;
  label: string;
  about?: string;
  schema: Schema;
  /** Its form edits the one field `id`, rather than the whole game. */
  inner?: boolean;
}

/** The game's single values together, and then one for each list or set of fields. */
export function sectionsOf(root: Schema, game: Sheet): Section[] {
  const $defs = Object.fromEntries(
    Object.entries(root.$defs ?? {}).map(([name, shape]) => [name, withChoices(shape, game)]),
  );
  const { version: _, ...properties } = definition({ $defs }, root)?.properties ?? {};
  const single: Record<string, Schema> = {};
  const sections: Section[] = [{ id: "game", label: "Game", schema: { properties: single } }];
  for (const [id, field] of Object.entries(properties)) {
    const label = field.title ?? words(id);
    const told = definition(root, field.items ?? field)?.description;
    const about = [field.description, told].filter(Boolean).join(" ");
    if (field.$ref) sections.push({ id, label, about, schema: { ...field, $defs }, inner: true });
    else if (field.items)
      sections.push({ id, label, about, schema: { properties: { [id]: field }, $defs } });
    else single[id] = field;
  }
  return sections;
}

function items(game: Sheet, section: string): Sheet[] {
  const listed = game[section];
  return Array.isArray(listed) ? listed : [];
}

export function namesIn(game: Sheet, section: string): string[] {
  return items(game, section).flatMap(({ name }) => (name ? [`${name}`] : []));
}

/** Fields that name another part of the game offer its names, and former names come last. */
function withChoices(shape: Schema, game: Sheet): Schema {
  const fields = Object.entries(shape.properties ?? {}).map(([name, field]): [string, Schema] => {
    const section = field["x-one-of"];
    return [name, section ? { ...field, enum: namesIn(game, section) } : field];
  });
  const place = ([name]: [string, Schema]) => Number(name === "formerly") - Number(name === "name");
  return {
    ...shape,
    properties: Object.fromEntries(fields.toSorted((a, b) => place(a) - place(b))),
  };
}

/** A part that is given a new name remembers the one that it had in the game as last read. */
export function withFormerNames(read: Sheet, before: Sheet, after: Sheet, section: string): Sheet {
  const [was, now] = [items(before, section), items(after, section)];
  if (now.length > was.length) {
    // A copy is a new part, under whose name nothing was ever stored.
    const { formerly: _, ...added } = now.at(-1) ?? {};
    return { ...after, [section]: now.with(-1, added) };
  }
  if (now.length < was.length) return after;
  const parts = now.map((part, index) => {
    const old = `${was[index]?.name}`;
    const former = part.formerly ? `${part.formerly}`.split(", ") : [];
    const isLost = !namesIn(after, section).includes(old) && namesIn(read, section).includes(old);
    return isLost && !former.includes(old)
      ? { ...part, formerly: [...former, old].join(", ") }
      : part;
  });
  return { ...after, [section]: parts };
}

/** The game's defender stays the same unit when that is given a new name. */
export function withSameDefender(before: Sheet, after: Sheet): Sheet {
  const names = (game: Sheet) => items(game, "units").map(({ name }) => name ?? "");
  const [was, now] = [names(before), names(after)];
  const place = was.indexOf(before.defender as string);
  const isRenamed = was.length === now.length && place >= 0 && was[place] !== now[place];
  return isRenamed ? { ...after, defender: now[place] } : after;
}

export function keepsFormerNames({ id, schema }: Section): boolean {
  const item = schema.properties?.[id]?.items;
  return Boolean(item && definition(schema, item)?.properties?.formerly);
}

/** The form of the ready-made units, whose stats are those of the game itself. */
export function withStats({ schema }: Section, stats: Schema): Schema {
  const sheet = definition(stats, stats)?.properties ?? {};
  const units = schema.properties?.units ?? {};
  const { name = {}, description = {} } = definition(schema, units.items ?? {})?.properties ?? {};
  const unit = { properties: { name, description, ...sheet } };
  return { properties: { units: { ...units, items: unit } }, $defs: stats.$defs };
}

/** A form wants a unit's stats beside its name, and the file wants them under `stats`. */
export function flatUnits(game: Sheet): Sheet {
  return {
    units: items(game, "units").map(({ stats, ...unit }) => ({ ...unit, ...(stats as Sheet) })),
  };
}

export function nestedUnits(form: Sheet): Sheet {
  return {
    units: items(form, "units").map(({ name, description, ...stats }) => ({
      name,
      description,
      stats,
    })),
  };
}
