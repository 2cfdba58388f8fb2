/** Fails on any script or style that needs a newer browser than our browserslist's oldest. */
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { pathToFileURL } from "node:url";
import postcss from "postcss";
import ts from "typescript";
import { hasOddMix, olderName } from "./fallbacks.mjs";
import { data, lacking } from "./support.mjs";

/** What src/compat supplies. */
const FILLED = JSON.parse(readFileSync("src/compat/filled.json", "utf8")).map((path) =>
  path.replace(/Intl\.|\.prototype/, ""),
);
/** What postcss.config.mjs writes in an older form too. */
const LOWERED =
  /^(:has|:is|color-mix\(\)|dvh|overflow(-[xy])?: clip|inset.*|(margin|padding|border)-(block|inline).*)$/;
/** Without these, a page is plainer and works the same. */
const OPTIONAL = `
  ::backdrop :focus-visible @page accent-color aspect-ratio autofocus break-after color-scheme
  contain contain-intrinsic-size content-visibility cursor enterkeyhint image-rendering page
  scrollbar-color scrollbar-width`.split(/\s+/);

/** A declaration's place in MDN's data. A member may be listed under any interface that inherits it. */
function* featuresOf(node, checker) {
  const symbol = checker.getSymbolAtLocation(node);
  const isStandard = (each) => /typescript\/lib\/lib\./.test(each.getSourceFile().fileName);
  if (!symbol?.declarations?.some(isStandard)) return;
  const { builtins } = data.javascript;
  const find = (name) => builtins[name] ?? data.api[name];
  if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
    yield [node.text, find(node.text) ?? data.api.Window[node.text]];
    return;
  }
  const owner = node.parent.expression;
  const types = [checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType())];
  const names = new Set([owner.getText(), ...symbol.declarations.map((d) => d.parent.name?.text)]);
  for (const type of types) {
    names.add(type.symbol?.name);
    types.push(...(type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? [])));
  }
  for (const declared of names) {
    const name = declared?.replace(/^Readonly|Constructor$|Object$(?<!^Object)/, "");
    const members = find(name) ?? builtins.Intl[name];
    yield [`${name}.${node.text}`, members?.[node.text] ?? members?.[`${node.text}_static`]];
  }
}

export function faultsOfScript(file, checker) {
  const faults = [];
  function check(node, name, feature) {
    const filled = FILLED.some((path) => `${name}.`.replace("Intl.", "").startsWith(`${path}.`));
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    if (!filled && !OPTIONAL.includes(name) && lacking(feature).length > 0)
      faults.push([line, name, lacking(feature)]);
  }
  function visit(node) {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isJsxAttribute(node) && /^[a-z]/.test(node.parent.parent.tagName.getText())) {
      const name = node.name.getText();
      check(node, name, data.html.global_attributes[name]);
    } else if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
      check(node, "lookbehind", data.javascript.regular_expressions.lookbehind_assertion);
    } else if (ts.isIdentifier(node)) {
      for (const [name, feature] of featuresOf(node, checker)) check(node, name, feature);
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return faults;
}

function functionNamed(name, types = data.css.types) {
  return types[name] ?? Object.values(types).find((type) => type[name]?.__compat)?.[name];
}

export function faultsOfStyle(text) {
  const faults = [];
  const { properties, selectors, types } = data.css;
  function check(node, name, feature) {
    const lack = lacking(feature, { prefixed: true });
    if (lack.length > 0 && !LOWERED.test(name) && !OPTIONAL.includes(name))
      faults.push([node.source.start.line, name, lack]);
  }
  postcss.parse(text).walk((node) => {
    if (node.type === "atrule") check(node, `@${node.name}`, data.css["at-rules"][node.name]);
    if (node.type === "rule") {
      for (const [pseudo, name] of node.selector.matchAll(/::?([a-z][\w-]*)/g))
        check(node, pseudo, selectors[name]);
    }
    if (node.type !== "decl" || node.prop.startsWith("-webkit-")) return;
    const { prop, value } = olderName(node);
    check(node, prop, properties[prop]);
    if (OPTIONAL.includes(prop) || LOWERED.test(prop)) return;
    for (const [word] of value.matchAll(/(?<![\w-])[a-z][\w-]*(?![\w(-])/g))
      check(node, `${prop}: ${word}`, properties[prop]?.[word]);
    for (const [, name] of value.matchAll(/([\w-]+)\(/g))
      check(node, `${name}()`, functionNamed(name));
    for (const [, unit] of value.matchAll(/\d([dsl]v[a-z]+|cq[a-z]+|r?lh)\b/g))
      check(node, unit, types.length[unit] ?? types.length.viewport_percentage_units_dynamic);
    if (hasOddMix(value)) check(node, "this form of color-mix()", functionNamed("color-mix"));
  });
  return faults;
}

function faultsOfSources() {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const shipped = fileNames.filter((name) => !/\.test\.tsx?$/.test(name));
  const program = ts.createProgram(shipped, options);
  const checker = program.getTypeChecker();
  return [
    ...shipped.map((name) => [name, faultsOfScript(program.getSourceFile(name), checker)]),
    ...ts.sys
      .readDirectory("src", [".css"])
      .map((name) => [name, faultsOfStyle(readFileSync(name, "utf8"))]),
  ];
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  for (const [name, faults] of faultsOfSources()) {
    for (const [line, feature, browsers] of faults) {
      console.error(`${relative(".", name)}:${line}: ${feature} is not in ${browsers.join(", ")}`);
      process.exitCode = 1;
    }
  }
  if (process.exitCode) console.error("Use something older, or supply it: see src/compat.");
}
