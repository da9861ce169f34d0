// Checks the class server's pages against the oldest browsers that docs/class.md
// promises, using MDN's compatibility data. Usage: node check.js FOLDER

import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { parse as parseScript } from "acorn";
import { parse as parseStyles, walk as walkStyles } from "css-tree";

const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const oldest = { safari: 13, safari_ios: 13, chrome: 80, chrome_android: 80, firefox: 78 };
const ecmaVersion = 2019; // the latest edition whose syntax they all parse

// These may be missing without harm: the page tests for them, or only looks plainer.
const optional = ["fullscreenEnabled", "fullscreenElement", "requestFullscreen", "exitFullscreen", "cursor"];

// missingIn returns the browsers that lack a feature. One that MDN does not list has none.
function missingIn(feature, prefix) {
  const support = feature?.__compat?.support;
  const works = (entry, version) =>
    (entry.prefix === prefix || !entry.prefix) && !entry.flags && !entry.alternative_name &&
    parseFloat(String(entry.version_added).replace("≤", "")) <= version;
  return Object.keys(oldest).filter((name) => support && ![support[name]].flat().some((entry) => works(entry, oldest[name])));
}

// A script does not say what type a value has, so a property passes if any type has it.
const members = new Map();
for (const type of [...Object.values(api), ...Object.values(javascript.builtins)]) {
  for (const [key, feature] of Object.entries(type)) {
    const name = key.replace(/_static$/, "");
    members.set(name, [...(members.get(name) ?? []), feature]);
  }
}

function* nodes(node) {
  if (node?.type) yield node;
  for (const child of typeof node === "object" && node ? Object.values(node) : []) yield* nodes(child);
}

const globalNamed = (name) => api[name] ?? javascript.builtins[name] ?? api.Window[name];

// Each checker yields [name, browsers that lack it] for the features of a file.
const checkers = {
  *".js"(source) {
    const all = [...nodes(parseScript(source, { ecmaVersion, sourceType: "module" }))];
    const declarations = all.flatMap((node) => [node.id, node.local, node.params, node.type === "Property" && node.key]);
    const declared = new Set([...nodes(declarations)].map((node) => node.name));
    for (const node of all) {
      if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) yield ["lookbehind", ["safari"]];
      const callee = node.callee?.name;
      if (callee && !declared.has(callee)) yield [callee, missingIn(globalNamed(callee))];
      if (node.type !== "MemberExpression" || node.computed) continue;
      const [owner, name] = [node.object.name, node.property.name];
      const type = owner && !declared.has(owner) && globalNamed(owner);
      const exact = type && (type[`${name}_static`] ?? type[name]);
      const isCalled = all.some((call) => call.callee === node);
      const candidates = exact ? [exact] : isCalled || !declared.has(name) ? members.get(name) ?? [] : [];
      const missing = candidates.map((feature) => missingIn(feature));
      if (missing.length && missing.every((browsers) => browsers.length)) yield [name, missing[0]];
    }
  },

  *".css"(source) {
    const found = [];
    walkStyles(parseStyles(source), function (node) {
      const [, prefix, name] = /^(-webkit-|-moz-)?(.*)/.exec(node.property ?? node.name ?? "");
      if (node.type === "Declaration" && /^(row-|column-)?gap$/.test(name)) {
        const isGrid = this.block.children.some((d) => d.property === "display" && d.value.children.first.name === "grid");
        if (!isGrid) found.push(["gap outside a rule with display: grid", missingIn(css.properties.gap.flex_context)]);
      } else if (node.type === "Declaration") {
        found.push([name, missingIn(css.properties[name], prefix)]);
      } else if (node.type === "Identifier" && this.declaration?.property !== "cursor") {
        found.push([name, missingIn(css.properties[this.declaration?.property]?.[name], prefix)]);
      } else if (/^Pseudo/.test(node.type) && !prefix) {
        found.push([name, missingIn(css.selectors[name])]);
      } else if (node.type === "Function") {
        found.push([name, missingIn(css.types[name] ?? css.types.color[name] ?? css.types.gradient[name])]);
      } else if (node.type === "Atrule") {
        found.push([name, missingIn(css["at-rules"][name])]);
      } else if (node.type === "Dimension") {
        if (/^([dsl]v[hw]|cq)/.test(node.unit)) found.push([node.unit, Object.keys(oldest)]);
      } else if (node.type === "NestingSelector") {
        found.push(["nesting", missingIn(css.selectors.nesting)]);
      }
    });
    yield* found;
  },

  *".html"(source) {
    for (const [, name] of source.matchAll(/<([a-z]+)/g)) yield [`<${name}>`, missingIn(html.elements[name])];
  },
};

function faults(extension, source) {
  try {
    const found = [...(checkers[extension]?.(source) ?? [])].filter(([name, missing]) => missing.length && !optional.includes(name));
    return [...new Set(found.map(([name, missing]) => `${name} is missing in ${missing.map((b) => `${b} ${oldest[b]}`).join(", ")}`))];
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return [`not ES${ecmaVersion}: ${error.message}`];
  }
}

// Prove that the check can fail.
for (const [extension, samples] of Object.entries({
  ".js": ["a?.b", "a.replaceChildren()", "a.at(-1)", "a.replaceAll(b, c)", "Object.hasOwn(a, b)", "structuredClone(a)", "crypto.randomUUID()", "/(?<=a)b/"],
  ".css": ["a { inset: 0 }", "a { display: flex; gap: 0 }", ":is(a) {}", "a { overflow-wrap: anywhere }", "a { height: 1dvh }", "@layer a;"],
  ".html": ["<dialog>"],
})) {
  for (const sample of samples) assert(faults(extension, sample).length, `the check lets ${sample} through`);
}

const folder = process.argv[2];
for (const file of readdirSync(folder)) {
  for (const fault of faults(extname(file), readFileSync(join(folder, file), "utf8"))) {
    console.error(`${file}: ${fault}`);
    process.exitCode = 1;
  }
}
