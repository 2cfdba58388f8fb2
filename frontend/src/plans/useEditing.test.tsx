import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test } from "vitest";
import type { PlanHolder } from "./holder";
import { type Editing, useEditing } from "./useEditing";

const page = document.createElement("div");
let editing: Editing;
let sent: string[];
let answers: (() => void)[];

function Probe({ interruptions }: { interruptions: number }) {
  const slowly = (name: string) => () => {
    sent.push(name);
    return new Promise<void>((resolve) => answers.push(resolve));
  };
  const holder: PlanHolder = {
    name: "Tern",
    campaign: "drills",
    plan: null,
    lay: slowly("lay"),
    change: slowly("change"),
    undo: slowly("undo"),
    redo: slowly("redo"),
    interruptions,
  };
  editing = useEditing(holder);
  return null;
}

async function step(work: () => unknown) {
  await act(() => void work());
  await act(() => new Promise<void>((resolve) => setTimeout(resolve)));
}

async function press(...keys: ("change" | "undo" | "redo")[]) {
  for (const key of keys) await step(() => editing[key]?.({}));
}

async function answerAll() {
  while (answers.length > 0) await step(() => answers.shift()?.());
}

beforeEach(() => {
  [sent, answers] = [[], []];
  return step(() => render(<Probe interruptions={0} />, page));
});
afterEach(() => render(null, page));

test("every undo and redo counts before the server has answered, as far as there are steps", async () => {
  await press("change", "change", "undo", "undo", "undo", "redo", "redo", "redo");
  expect(sent).toEqual(["change", "change"]);
  await answerAll();
  expect(sent).toEqual(["change", "change", "undo", "undo", "redo", "redo"]);
});

test("an edit waits for the undo before it", async () => {
  await press("change");
  await answerAll();
  await press("undo", "change");
  expect(sent).toEqual(["change", "undo"]);
  await answerAll();
  expect([sent.at(-1), editing.redo]).toEqual(["change", undefined]);
});

test("an undo that still waits does not take back someone else's command", async () => {
  await press("change", "change");
  await answerAll();
  await press("undo", "undo");
  await step(() => render(<Probe interruptions={1} />, page));
  await answerAll();
  expect(sent).toEqual(["change", "change", "undo"]);
});
