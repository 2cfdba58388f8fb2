import postcss from "postcss";

const MIX = /color-mix\(in srgb, (\S+) (\d+)%, (var\([\w-]+\)|\w+)\)/g;

/** The older way to say the same thing, where there is one. */
export function olderName({ prop, value, parent }) {
  if (prop === "translate" || prop === "rotate")
    return { prop: "transform", value: `${prop}(${postcss.list.space(value).join(", ")})` };
  if (prop.startsWith("transition"))
    return { prop, value: value.replace(/\b(translate|rotate)\b/g, "transform") };
  if (prop === "overflow-wrap" && value === "anywhere")
    return { prop: "word-break", value: "break-word" };
  if (/^(align-|justify-content)/.test(prop) && /^(start|end)$/.test(value)) {
    const reversed = prop === "justify-content" && /direction: \w+-reverse/.test(parent);
    return { prop, value: (value === "start") === reversed ? "flex-end" : "flex-start" };
  }
  return { prop, value };
}

/** Each: what `@supports` asks, and a declaration's nearest form in a browser that says no. */
const FALLBACKS = [
  [
    "color: color-mix(in srgb, red, red)",
    ({ value }) => ({
      value: value.replace(MIX, (_, one, share, other) => (share >= 30 ? one : other)),
    }),
  ],
  ["height: 1dvh", ({ value }) => ({ value: value.replace(/(\d)dvh\b/g, "$1vh") })],
  [
    "overflow: clip",
    ({ prop, value }) =>
      prop.startsWith("overflow") && value === "clip" ? { value: "hidden" } : {},
  ],
];

/**
 * A PostCSS plugin for what postcss-preset-env cannot lower, as it depends on variables or on the
 * screen. A rule that needs it is followed by a plainer copy, for the browsers that lack the feature.
 */
export function fallbacks() {
  return {
    postcssPlugin: "fallbacks",
    Once(root) {
      root.walkDecls((declaration) => void declaration.assign(olderName(declaration)));
      for (const [condition, plainer] of FALLBACKS) {
        const rules = [];
        root.walkRules((rule) => void rules.push(rule));
        for (const rule of rules) {
          const copy = rule.clone();
          copy.walkDecls((declaration) => void declaration.assign(plainer(declaration)));
          if (copy.toString() === rule.toString()) continue;
          rule.after(
            postcss.atRule({ name: "supports", params: `not (${condition})` }).append(copy),
          );
        }
      }
    },
  };
}

/** Whether a value still holds a mix of a form that has no fallback. */
export function hasOddMix(value) {
  return value.replace(MIX, "").includes("color-mix(");
}
