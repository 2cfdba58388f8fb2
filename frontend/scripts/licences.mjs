import { readdirSync, readFileSync } from "node:fs";

/** A Vite plugin that ships the licence of every package that may be in the bundle. */
export function licences() {
  return {
    name: "licences",
    generateBundle() {
      const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
      const notices = Object.entries(packages)
        .filter(([folder, { dev, devOptional }]) => folder && !dev && !devOptional)
        .map(([folder, { version, license }]) => {
          const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
          const text = file ? readFileSync(`${folder}/${file}`, "utf8") : license;
          return `${folder.replace("node_modules/", "")} ${version}\n\n${text.trim()}\n`;
        });
      this.emitFile({ type: "asset", fileName: "licences.txt", source: notices.join("\n---\n\n") });
    },
  };
}
