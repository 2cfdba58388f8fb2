// @vitest-environment node
import postcss from "postcss";
import ts from "typescript";
import { expect, test } from "vitest";
import { faultsOfScript, faultsOfStyle } from "./check-support.mjs";
import { fallbacks } from "./fallbacks.mjs";

const names = (faults) => [...new Set(faults.map(([, name]) => name))];

test("newer members and globals are found, unless they are supplied or our own", () => {
  const text = `
    Object.groupBy([1], String);
    new Set([1]).union(new Set());
    document.createElement("div").showPopover();
    requestIdleCallback(() => /(?<=a)b/);
    [1].toSorted().at(0);
    new Intl.Segmenter().segment("a");
    ({ union() {} }).union();`;
  const host = ts.createCompilerHost({}, true);
  const { readFile } = host;
  host.readFile = (name) => (name === "sample.ts" ? text : readFile(name));
  const program = ts.createProgram(["sample.ts"], { target: ts.ScriptTarget.ESNext }, host);
  const faults = faultsOfScript(program.getSourceFile("sample.ts"), program.getTypeChecker());
  expect(names(faults)).toEqual([
    "Object.groupBy",
    "Set.union",
    "HTMLElement.showPopover",
    "requestIdleCallback",
    "lookbehind",
  ]);
}, 60_000);

test.each([
  ["a { text-wrap: balance }", "text-wrap"],
  ["@container (width < 9px) {}", "@container"],
  ["a:popover-open {}", ":popover-open"],
  ["a { grid-template-columns: subgrid }", "grid-template-columns: subgrid"],
  ["a { color: oklch(50% 0.1 9) }", "oklch()"],
  ["a { height: 9svh }", "svh"],
  ["a { color: color-mix(in oklab, red, blue) }", "this form of color-mix()"],
])("%s is too new", (style, name) => {
  expect(names(faultsOfStyle(style))).toContain(name);
});

test.each([
  ["a { translate: -50% 1px }", "transform: translate(-50%, 1px)"],
  ["a { justify-content: start; flex-direction: row-reverse }", "justify-content: flex-end"],
  ["a { align-self: start }", "align-self: flex-start"],
  ["a { height: max(1px, 100dvh) }", "height: max(1px, 100vh)"],
  ["a { color: color-mix(in srgb, var(--a) 92%, transparent) }", "color: var(--a)"],
  ["a { color: color-mix(in srgb, var(--a) 9%, var(--b)) }", "color: var(--b)"],
])("%s is allowed, and built with %s", (style, older) => {
  expect(faultsOfStyle(style)).toEqual([]);
  expect(postcss([fallbacks()]).process(style).css).toContain(older);
});
