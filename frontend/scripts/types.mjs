// Writes src/api/types.ts, the routes and all that crosses the wire, from the OpenAPI document.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const printed = execFileSync(
  process.env.PYTHON ?? "python",
  ["-m", "combat.api.schema", "--openapi"],
  { cwd: new URL("../..", import.meta.url), encoding: "utf8" },
);

const types = await openapiTS(JSON.parse(printed), {
  // The server leaves out a field that is at its default.
  defaultNonNullable: false,
  emptyObjectsUnknown: true,
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  rootTypesKeepCasing: true,
});
const banner = "// Generated from the Python routes by `npm run types`. Do not edit.\n";
writeFileSync(new URL("../src/api/types.ts", import.meta.url), banner + astToString(types));
