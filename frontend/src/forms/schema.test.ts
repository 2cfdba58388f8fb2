import { expect, test } from "vitest";
import { changed, fieldsFor, fieldsOf, newItem, type Sheet, type SheetField } from "./schema";

const scale = { default: "small", "x-by-carrier": { person: "small", craft: "large" } };
const FIELDS = fieldsOf({
  properties: {
    kind: { default: "person" },
    dodge: { default: 0, "x-kinds": ["person"] },
    crew: { default: 1, "x-kinds": ["craft"] },
    weapons: { items: { properties: { name: {}, damage: { default: 20 }, scale } } },
  },
});

test("a form shows the fields of its kind, and hides no value that was given", () => {
  const shown = (sheet: Sheet) => fieldsFor(FIELDS, sheet).map(({ name }) => name);
  expect(shown({ crew: 1 })).toEqual(["kind", "dodge", "weapons"]);
  expect(shown({ kind: "craft" })).toEqual(["kind", "crew", "weapons"]);
  expect(shown({ kind: "craft", dodge: 5 })).toContain("dodge");
});

test("a new weapon has its carrier's scale written out", () => {
  expect(newItem(FIELDS[3] as SheetField, "Gun", "craft")).toEqual({ name: "Gun", scale: "large" });
});

test("weapons follow a change of kind, unless they were told another scale", () => {
  const sheet = { kind: "craft", weapons: [{ scale: "large" }, { scale: "huge" }] };
  const scales = [{ scale: "small" }, { scale: "huge" }];
  expect(changed(FIELDS, sheet, "kind", "person").weapons).toEqual(scales);
  expect(changed(FIELDS, { weapons: [{}] }, "kind", "craft").weapons).toEqual([{ scale: "large" }]);
  expect(changed(FIELDS, { weapons: [{}] }, "dodge", 3).weapons).toEqual([{}]);
});
