import { defineConfig } from "vite";

/** The replay file's player: one script, and one style sheet with its font inside. */
export default defineConfig({
  publicDir: false,
  build: {
    outDir: "../combat/static/app/offline",
    emptyOutDir: true,
    target: "es2022",
    lib: {
      entry: "src/replay/offline.tsx",
      name: "replay",
      formats: ["iife"],
      fileName: () => "replay.js",
      cssFileName: "replay",
    },
  },
});
