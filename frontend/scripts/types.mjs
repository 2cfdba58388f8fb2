// Writes src/api/types.ts from the JSON Schema of the server's own types.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const root = new URL("../..", import.meta.url);
const printed = execFileSync(process.env.PYTHON ?? "python", ["-m", "combat.api.schema"], {
  cwd: root,
  encoding: "utf8",
});

/** The generator reads tuples in the older draft's spelling. */
function olderTuples(_key, node) {
  if (!node?.prefixItems) return node;
  const { prefixItems, ...rest } = node;
  return { ...rest, items: prefixItems, additionalItems: false };
}

const { $defs } = JSON.parse(printed, olderTuples);
const types = await compile({ type: "object", $defs }, "Wire", {
  bannerComment: "// Generated from the Python types by `npm run types`. Do not edit.",
  additionalProperties: false,
  unreachableDefinitions: true,
  ignoreMinAndMaxItems: true,
  style: { printWidth: 100 },
});
const backReference = /^ \*(\n \*)? This interface was referenced by .*\n.*\n/gm;
const tidy = types.replace(backReference, "").replace(/^\/\*\*\n \*\/\n/gm, "");
writeFileSync(new URL("../src/api/types.ts", import.meta.url), tidy);
