/** Fails if the page uses something that its oldest browsers lack, by MDN's compatibility data. */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as acorn from "acorn";
import * as syntax from "acorn-walk";
import * as csstree from "css-tree";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

// The first versions with :has(), which is how base.css tells an older browser that it is too old.
const OLDEST = { safari_ios: 15.4, chrome_android: 105, firefox: 121 };
// The page works without these. In a script, so does anything that is read or called with `?.`.
const OPTIONAL = [
  ...["-webkit-tap-highlight-color", "-webkit-text-size-adjust", "-webkit-touch-callout"],
  ...["cursor", "overscroll-behavior", "text-wrap", "ui-rounded", "user-select"],
  ...["share", "preventScroll"],
];
const UNITS = [
  [/^cq/, css.types.length.container_query_length_units],
  [/^[dls]v/, css.types.length.viewport_percentage_units_dynamic],
  [/^r?lh$/, css.types.length.lh],
];
const MEMBERS = [...Object.values(api), ...Object.values(javascript.builtins)];

/** The first of the oldest browsers that lacks a feature. */
function lacking(feature) {
  if (!feature?.__compat) return;
  return Object.keys(OLDEST).find(
    (browser) =>
      ![feature.__compat.support[browser]]
        .flat()
        .some(
          ({ version_added: added, prefix, flags, alternative_name: alias }) =>
            !(prefix || flags || alias) &&
            Number.parseFloat(String(added).replace("≤", "")) <= OLDEST[browser],
        ),
  );
}

function checkStyles(source, need) {
  csstree.walk(
    csstree.parse(source, { positions: true, parseCustomProperty: true }),
    function (node) {
      const { type, name, property, unit, loc } = node;
      const uses = (what, feature) => need(loc, what, [feature]);
      const values = css.properties[this.declaration?.property];
      if (node.block && this.rule) uses("nesting", css.selectors.nesting);
      else if (type === "Raw" && !this.declaration) uses("nesting", css.selectors.nesting);
      else if (type === "Atrule") uses(`@${name}`, css["at-rules"][name]);
      else if (type === "Feature")
        uses(name, css["at-rules"].media[name.replace(/^m(in|ax)-/, "")]);
      else if (type === "FeatureRange") uses("a range", css["at-rules"].media.range_syntax);
      else if (type.startsWith("Pseudo")) uses(name, css.selectors[name]);
      else if (type === "Declaration") uses(property, css.properties[property]);
      else if (type === "Dimension") uses(unit, UNITS.find(([units]) => units.test(unit))?.[1]);
      else if (type === "Function") uses(name, css.types[name] ?? css.types.color[name]);
      else if (type === "Identifier" && !OPTIONAL.includes(this.declaration?.property)) {
        uses(name, values?.[name]);
      }
    },
  );
}

/** Types are unknown here, so a member passes if any object of the platform has it. */
function checkScript(source, need, ownNames) {
  const tree = acorn.parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true });
  syntax.fullAncestor(tree, (node, _, ancestors) => {
    const { type, name, loc, object, property } = node;
    if (type === "StaticBlock") {
      need(loc, "static {}", [javascript.classes.static.initialization_blocks]);
    } else if (/\(\?<[=!]/.test(node.regex?.pattern)) {
      need(loc, "lookbehind", [javascript.regular_expressions.lookbehind_assertion]);
    } else if (ancestors.at(-2)?.optional) {
      return;
    } else if (type === "Identifier" && !ownNames.has(name)) {
      need(loc, name, [api[name], javascript.builtins[name]]);
    } else if (type === "MemberExpression" && !node.computed && !ownNames.has(property.name)) {
      const named = api[object.name] ?? javascript.builtins[object.name];
      const owners = named ? [named] : MEMBERS;
      const features = owners.map(
        (owner) => owner[property.name] ?? owner[`${property.name}_static`],
      );
      need(loc, property.name, features);
    }
  });
}

const folder = process.argv[2];
const sources = readdirSync(folder, { recursive: true })
  .filter((name) => /\.(css|js|ts)$/.test(name))
  .map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]);
// The fields of the page's own objects: `name: `, `name?: ` or `name() {`.
const fields = /\w+(?=\??: )|\w+(?=\(.*\) \{)/g;
const ownNames = new Set(
  sources.flatMap(([name, source]) => (name.endsWith(".css") ? [] : (source.match(fields) ?? []))),
);
for (const [file, source] of sources) {
  const need = (place, name, features) => {
    const browsers = features.filter(Boolean).map(lacking);
    if (browsers.length === 0 || !browsers.every(Boolean) || OPTIONAL.includes(name)) return;
    const browser = `${browsers[0]} ${OLDEST[browsers[0]]}`;
    console.error(`${folder}/${file}:${place.start.line}: ${browser} lacks ${name}`);
    process.exitCode = 1;
  };
  if (file.endsWith(".css")) checkStyles(source, need);
  if (file.endsWith(".js")) checkScript(source, need, ownNames);
}
