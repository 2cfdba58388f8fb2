/** The folders of `src`, top to bottom. Each imports only from the rows below its own. */
const ROWS = [
  ["app"],
  ["player", "table"],
  ["builder", "calculator", "campaign", "games", "home", "join", "sheets", "tv", "war-room"],
  ["gm", "replay", "theatre"],
  ["chat", "library", "odds", "pictures", "report", "seats"],
  ["jobs", "plans"],
  ["panels"],
  ["forms", "live", "map"],
  ["shell", "view"],
  ["ui"],
  ["api", "compat"],
];

const within = (folders) => `^src/(${folders.join("|")})/`;

export default {
  forbidden: [
    ...ROWS.map((row, index) => ({
      name: "imports-point-down",
      severity: "error",
      from: { path: within(row) },
      to: { path: "^src/", pathNot: within(["$1", ...ROWS.slice(index + 1).flat()]) },
    })),
    {
      name: "every-folder-has-a-row",
      severity: "error",
      from: { path: "^src/", pathNot: within(ROWS.flat()) },
      to: {},
    },
  ],
  // Imports of types count too.
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules" } },
};
