import { createRequire } from 'node:module';
import postcss from 'postcss';
import parseValue from 'postcss-value-parser';
import { OLDEST } from '../../scripts/oldest-browsers.js';

/** MDN's tables of which browser has what. */
const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
const BROWSERS = { safari: OLDEST.safari, safari_ios: OLDEST.ios, chrome: OLDEST.chrome, firefox: OLDEST.firefox };

/** Whether one of the oldest browsers lacks a feature, even with a prefix, which the build adds. */
function isNewer(feature) {
  const support = feature?.__compat?.support;
  const has = ([browser, oldest]) =>
    [support[browser]].flat().some(({ version_added: added, flags }) => {
      const since = added ? added.replace('≤', '') : 'never';
      return !flags && since.localeCompare(oldest, 'en', { numeric: true }) <= 0;
    });
  return support !== undefined && !Object.entries(BROWSERS).every(has);
}

const partsOf = (feature) => Object.entries(feature).filter(([name]) => name !== '__compat');
const GLOBALS = { ...data.api, ...data.javascript.builtins };

/** Each method and property that the oldest browsers have on nothing at all, so that its name gives it away. */
const NEWER_MEMBERS = (() => {
  const [older, newer] = [new Set(), new Map()];
  for (const [owner, feature] of Object.entries(GLOBALS)) {
    for (const [key, member] of partsOf(feature)) {
      const name = key.replace(/_static$/, '');
      // The DOM has a property for most short words, and so do we.
      if (!isNewer(member) || (owner in data.api && /^[a-z]+$/.test(name))) older.add(name);
      // A new kind of object is caught by its own name, and what only one engine has is not worth the false alarms.
      else if (!isNewer(feature) && member.__compat.support.safari.version_added !== false) newer.set(name, owner);
    }
  }
  return new Map([...newer].filter(([name]) => !older.has(name)));
})();

const captured = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

/** What a built script uses that is newer than the oldest browsers. It goes by names, as no types are left in it. */
export function newerInScript(code) {
  const isNewerStatic = (owner, name) => isNewer(GLOBALS[owner]?.[`${name}_static`] ?? GLOBALS[owner]?.[name]);
  const owners = { navigator: 'Navigator', document: 'Document', window: 'Window', crypto: 'Crypto' };
  const found = [
    ...captured(code, /(?<![\w$.])([A-Z]\w+|navigator|document|window|crypto)\??\.(\w+)/g)
      .filter(
        ([owner, name]) =>
          Object.hasOwn(GLOBALS, owners[owner] ?? owner) && isNewerStatic(owners[owner] ?? owner, name),
      )
      .map((path) => path.join('.')),
    ...captured(code, /(?:new |instanceof )([A-Z]\w+)/g).flatMap(([name]) => (isNewer(GLOBALS[name]) ? name : [])),
    ...captured(code, /(?<![\w$.])([a-z]\w{5,})\(/g).flatMap(([name]) =>
      isNewer(data.api[name] ?? data.api.Window[name]) ? `${name}()` : [],
    ),
    ...captured(code, /(?<!\b[A-Z]\w{2,}|\.)\.(\w+)(?:\?\.)?\(/g).flatMap(([name]) =>
      NEWER_MEMBERS.has(name) ? `.${name}()` : [],
    ),
    ...captured(
      code,
      /\.(?:keys|values|entries|matchAll)\((?:\)|\/[^)]*\))\.(map|filter|find|some|every|reduce|flatMap|forEach)\(/g,
    ).map(([name]) => `iterator.${name}()`),
    ...(/\(\?<[=!]/.test(code) ? ['regexp lookbehind'] : []),
    // The build turns a literal that it cannot lower into a call, which would throw only when it is reached.
    ...(/RegExp\(.{1,300}?,["'`][dgimsy]*v[dgimsy]*["'`]\)/.test(code) ? ['regexp flag v'] : []),
  ];
  return [...new Set(found)];
}

/** Functions, however deep MDN files them. */
function functionsIn(feature) {
  return partsOf(feature).flatMap(([name, part]) => [
    ...(part.__compat?.description?.includes(`${name}()`) ? [[name, part]] : []),
    ...functionsIn(part),
  ]);
}
const FUNCTIONS = new Map(functionsIn(data.css.types).toReversed());
const unitOf = (unit) => data.css.types.length[/^cq/.test(unit) ? 'container_query_length_units' : unit];

/** The same for a built style sheet. */
export function newerInStyle(css) {
  const found = new Set();
  const check = (label, feature) => isNewer(feature) && found.add(label);
  postcss.parse(css).walk((node) => {
    if (node.parent.type === 'rule' && node.type !== 'decl') found.add('nesting');
    if (node.type === 'atrule') {
      check(`@${node.name}`, data.css['at-rules'][node.name]);
      if (node.name === 'media' && /[<>]/.test(node.params)) found.add('media range');
      if (node.name === 'container' && /(style|scroll-state)\(/.test(node.params)) found.add('container state');
    } else if (node.type === 'rule') {
      for (const [name] of captured(node.selector, /:([a-z][a-z-]*)/g)) check(`:${name}`, data.css.selectors[name]);
      if (/:nth-[a-z-]+\([^)]* of /.test(node.selector)) found.add(':nth-child(of)');
    } else if (node.type === 'decl' && node.parent.name !== 'font-face') {
      if (node.prev()?.prop === `-webkit-${node.prop}`) return;
      const property = data.css.properties[node.prop];
      check(node.prop, property);
      parseValue(node.value).walk(({ type, value }) => {
        if (type === 'function') check(`${value}()`, FUNCTIONS.get(value));
        if (type !== 'word') return;
        const { unit } = parseValue.unit(value);
        if (unit) check(unit, unitOf(unit));
        else if (value === 'from') found.add('relative colour');
        else if (!isNewer(property)) check(`${node.prop}: ${value}`, property?.[value]);
      });
    }
  });
  return [...found];
}
