/** Which features the oldest browsers of our browserslist lack, by MDN's data. */
import { createRequire } from "node:module";
import browserslist from "browserslist";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const oldest = new Map();
for (const entry of browserslist()) {
  const [name, version] = entry.split(" ");
  const browser = name === "ios_saf" ? "safari_ios" : name;
  oldest.set(browser, Math.min(Number.parseFloat(version), oldest.get(browser) ?? Infinity));
}

/** The oldest browsers that lack a feature. The build adds prefixes in CSS, so there they count. */
export function lacking(feature, { prefixed = false } = {}) {
  const has = ([browser, version]) =>
    [feature.__compat.support[browser] ?? []].flat().some((support) => {
      const added = Number.parseFloat(`${support.version_added}`.replace("≤", ""));
      const renamed = support.alternative_name || (support.prefix && !prefixed);
      return added <= version && !support.flags && !renamed;
    });
  return feature?.__compat
    ? [...oldest].filter((each) => !has(each)).map((each) => each.join(" "))
    : [];
}
