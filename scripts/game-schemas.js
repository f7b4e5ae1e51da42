// Writes JSON Schema for each game's view and ask, from their TypeScript types, for the server's OpenAPI document.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './steps.js';

const require = createRequire(import.meta.url);
const generator = require('ts-json-schema-generator');
// The project's own TypeScript has no JavaScript API, so this is the generator's.
const ts = createRequire(require.resolve('ts-json-schema-generator'))('typescript');

const CONFIG = { ...generator.DEFAULT_CONFIG, topRef: false };

const sourceOf = (id) => join(root, 'src/games', id, 'game.ts');
const ids = readdirSync(join(root, 'src/games')).filter((id) => existsSync(sourceOf(id)));
const program = ts.createProgram(ids.map(sourceOf), {
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2023.d.ts'],
  types: [],
  strict: true,
});
const checker = program.getTypeChecker();

for (const id of ids) {
  const folder = join(root, 'dist/games', id);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'openapi.json'), JSON.stringify(componentsOf(id), withPrefixItems));
}

/** `ID-view` and `ID-ask`, and `ID.Name` for each exported type that they are made of. */
function componentsOf(id) {
  const parser = generator.createParser(program, CONFIG, (chain) =>
    chain.addNodeParser(computedLiterals()).addNodeParser(numberedRecords(chain)),
  );
  const named = new Map();
  const formatter = generator.createFormatter(CONFIG, (chain) => chain.addTypeFormatter(references(id, named)));
  const types = typesOf(id);
  const components = {};
  for (const part of ['view', 'ask']) {
    const [{ type: node }] = types.getProperty(part).declarations;
    components[`${id}-${part}`] = formatter.getDefinition(parser.createType(node, new generator.Context()));
  }
  // Defining one type may name others, which this loop then reaches too.
  for (const { name, type } of named.values()) components[name] = formatter.getDefinition(type);
  return components;
}

/** The `T` of the `Game<T>` that the game's file exports. */
function typesOf(id) {
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(sourceOf(id))));
  const game = exported.map((symbol) => checker.getTypeOfSymbol(symbol)).find(({ symbol }) => symbol?.name === 'Game');
  if (!game) throw new Error(`${sourceOf(id)} exports no Game.`);
  return checker.getTypeArguments(game)[0];
}

/** The generator reads syntax, and cannot follow `(typeof LIST)[number]` through a spread. The checker can. */
function computedLiterals() {
  const membersOf = (node) => {
    const type = checker.getTypeFromTypeNode(node);
    return type.isUnion() ? type.types : [type];
  };
  return {
    supportsNode: (node) =>
      (ts.isIndexedAccessTypeNode(node) || ts.isTypeOperatorNode(node)) &&
      node.pos >= 0 &&
      membersOf(node).every((type) => type.isLiteral()),
    createType: (node) => new generator.UnionType(membersOf(node).map(({ value }) => new generator.LiteralType(value))),
  };
}

/** The generator takes `Record<number, T>` for an array, and in JSON it is an object. */
function numberedRecords(parser) {
  return {
    supportsNode: (node) =>
      ts.isTypeReferenceNode(node) &&
      node.typeName.text === 'Record' &&
      checker.getTypeFromTypeNode(node.typeArguments[0]) === checker.getNumberType(),
    createType(node, context) {
      const values = parser.createType(node.typeArguments[1], context);
      return new generator.ObjectType(`numbered-${values.getId()}`, [], [], values);
    },
  };
}

/** Refers to a named type as a component. The generator refuses two types of one name, so these are numbered. */
function references(id, named) {
  const nameFor = (type) => {
    const plain = `${id}.${type.getName().replace(/<.*/s, '')}`;
    const taken = new Set([...named.values()].map(({ name }) => name));
    let name = plain;
    for (let number = 2; taken.has(name); number++) name = `${plain}${number}`;
    return name;
  };
  return {
    supportsType: (type) => type instanceof generator.DefinitionType || type instanceof generator.ReferenceType,
    getChildren: () => [],
    getDefinition(reference) {
      const type = reference.getType();
      if (type instanceof generator.DefinitionType) return this.getDefinition(type);
      if (!named.has(type.getId())) named.set(type.getId(), { name: nameFor(reference), type });
      return { $ref: `#/components/schemas/${named.get(type.getId()).name}` };
    },
  };
}

/** The generator writes tuples as draft 7 does, and OpenAPI 3.1 uses draft 2020-12. */
function withPrefixItems(_key, schema) {
  if (!Array.isArray(schema?.items)) return schema;
  const { items, additionalItems, ...rest } = schema;
  return { ...rest, prefixItems: items, items: additionalItems };
}
