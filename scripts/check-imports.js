// Holds every import in src/ to `import-rules.js`, by the file that it resolves to.
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync, Visitor } from 'vite';
import { BORROWS, FINDERS, LAYERS, MODULE_INTERFACE } from './import-rules.js';

const SOURCE = /\.[cm]?[jt]sx?$/;
const TEST = /(\.test\.tsx?|testing\.ts)$/;

/** A sentence for each forbidden import. `files` maps a path within `src/` to its code. */
export function forbiddenImports(files) {
  const sources = [...files].filter(([file]) => !TEST.test(file));
  const graph = new Map(sources.map(([file, code]) => [file, importsIn(file, code)]));
  return [...graph].flatMap(([file, imports]) =>
    imports.flatMap((one) => {
      const why = whyForbidden(file, one.specifier) ?? whyNotPortable(file, one, graph);
      return why ? `src/${file}:${one.line} imports ${one.specifier ?? 'a computed path'}: ${why}.` : [];
    }),
  );
}

function whyForbidden(file, specifier) {
  const from = placeOf(file);
  if (!Object.hasOwn(LAYERS, from.layer)) return `${from.layer} has no row in scripts/import-rules.js`;
  const { imports, packages } = LAYERS[from.layer];
  if (specifier === undefined) return packages === 'any' ? undefined : `${from.layer} must name what it imports`;
  if (!/^[./]/.test(specifier)) return allowsPackage(packages, specifier) ? undefined : `${from.layer} may not use it`;

  const target = resolve(file, specifier);
  const to = placeOf(target);
  if (specifier.startsWith('/') || target.startsWith('..')) return 'it is outside src/';
  if (TEST.test(target)) return 'it is for tests';
  if (to.owner === '*' && FINDERS[file] === to.layer) return undefined;
  if (![from.layer, 'engine', ...imports].includes(to.layer)) return `${from.layer} may not import ${to.layer}`;
  if (from.owner && to.owner && ![from.owner, 'megagame', ...(BORROWS[from.owner] ?? [])].includes(to.owner)) {
    return `${from.owner} may not import ${to.owner}`;
  }
  const [, module, inside] = /^(games\/[^/]+\/modules\/[^/]+\/)(.+)/.exec(target) ?? [];
  if (module && !file.startsWith(module) && !MODULE_INTERFACE.test(inside)) {
    return 'it is no part of that module’s interface';
  }
  return undefined;
}

/** A portable layer may import from one that is not, but only the files that load nothing of Node. */
function whyNotPortable(file, { specifier, typeOnly }, graph) {
  if (LAYERS[placeOf(file).layer].packages !== 'portable' || typeOnly || !specifier.startsWith('.')) return undefined;
  const loaded = new Set([resolve(file, specifier)]);
  for (const other of loaded) {
    if (LAYERS[placeOf(other).layer]?.packages !== 'any') continue;
    for (const { specifier: next = '' } of graph.get(other)?.filter((one) => !one.typeOnly) ?? []) {
      if (next.startsWith('.')) loaded.add(resolve(other, next));
      else if (!allowsPackage('portable', next)) return `${other} loads ${next}`;
    }
  }
  return undefined;
}

function resolve(file, specifier) {
  return posix.join(posix.dirname(file), specifier.replace(/\?.*/, ''));
}

function allowsPackage(packages, specifier) {
  if (packages === 'portable') return !isBuiltin(specifier) && !specifier.startsWith('node:');
  return packages === 'any' || packages.some((name) => `${specifier}/`.startsWith(`${name}/`));
}

/** A file's layer and, if it is part of a game or of `megagame/`, which. */
function placeOf(file) {
  if (file === 'games/index.ts') return { layer: 'catalogue' };
  if (file.startsWith('client/kit/')) return { layer: 'kit' };
  const [, game, inside] = /^(?:games\/([^/]+)|megagame)\/(.+)/.exec(file) ?? [];
  if (!inside) return { layer: file.split('/')[0] };
  const layers = game ? ['paper', 'ui', 'public'] : ['ui', 'public'];
  const layer = layers.find((name) => inside.split('/').includes(name));
  const isTable = game && ['roles.ts', 'phases.ts'].includes(inside);
  return { owner: game ?? 'megagame', layer: layer ?? (isTable ? 'public' : 'rules') };
}

/** Imports of values and of types, re-exports, `import()`, `require()` and Vite's globs. A computed one has no specifier. */
function importsIn(file, code) {
  const found = [];
  const add = (node, typeOnly = false) => {
    const text = node.expressions?.length === 0 ? node.quasis[0].value.cooked : node.value;
    found.push({ specifier: text, typeOnly, line: code.slice(0, node.start).split('\n').length });
  };
  const addSource = ({ source, importKind, exportKind }) =>
    source && add(source, (importKind ?? exportKind) === 'type');
  new Visitor({
    ImportDeclaration: addSource,
    ImportExpression: addSource,
    ExportNamedDeclaration: addSource,
    ExportAllDeclaration: addSource,
    TSImportType: ({ source }) => add(source, true),
    TSExternalModuleReference: ({ expression }) => add(expression),
    CallExpression({ callee, arguments: [first] }) {
      if (!['require', 'import.meta.glob'].includes(code.slice(callee.start, callee.end))) return;
      for (const pattern of first.elements ?? [first]) add(pattern);
    },
  }).visit(parseSync(file, code).program);
  return found;
}

export function readSources(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => SOURCE.test(file));
  return new Map(files.map((file) => [file.replaceAll('\\', '/'), readFileSync(join(folder, file), 'utf8')]));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const problems = forbiddenImports(readSources('src'));
  for (const problem of problems) console.error(problem);
  process.exitCode = problems.length > 0 ? 1 : 0;
}
