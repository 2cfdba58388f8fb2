import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig } from "vite";

/** The replay file's player: one script, and one style sheet with its font inside. */
export default defineConfig({
  publicDir: false,
  build: {
    outDir: "../combat/static/app/offline",
    emptyOutDir: true,
    target: browserslistToEsbuild(),
    lib: {
      entry: "src/app/offline.ts",
      name: "replay",
      formats: ["iife"],
      fileName: () => "replay.js",
      cssFileName: "replay",
    },
  },
});
