import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig } from "vite";
import { licences } from "./scripts/licences.mjs";

export default defineConfig({
  base: "/static/app/",
  plugins: [licences()],
  // licences.txt carries these notices, which every icon would otherwise repeat.
  esbuild: { legalComments: "none" },
  build: {
    outDir: "../combat/static/app",
    emptyOutDir: true,
    target: browserslistToEsbuild(),
    // The Content-Security-Policy allows no fonts or scripts as data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rollupOptions: {
      // What a phone needs for its first order compresses better in two files than in forty.
      output: { manualChunks: { app: ["src/app/App.tsx"], table: ["src/table/TableScreen.tsx"] } },
    },
  },
});
