type Fields = Record<string, unknown>;

const isMapping = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Only what differs, as `amend` takes it: mappings by their own fields, and `null` for what is gone. */
export function changesIn(before: object, after: object): Fields {
  const changes: Fields = {};
  for (const name of Object.keys({ ...before, ...after })) {
    const [was, now] = [(before as Fields)[name], (after as Fields)[name]];
    if (JSON.stringify(was ?? null) === JSON.stringify(now ?? null)) continue;
    changes[name] = isMapping(was) && isMapping(now) ? changesIn(was, now) : (now ?? null);
  }
  return changes;
}
