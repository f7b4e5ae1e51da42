import { readdirSync, readFileSync } from 'node:fs';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { hall } from '../testing.ts';
import { WORDS } from '../world.testing.ts';
import { HOUSE_WORDS } from './glossary.ts';
import { narrate } from './modules.ts';
import { articleOf, phrase, plainly, RENAMEABLE, sayIn } from './say.ts';

const say = sayIn({ words: WORDS });

test('a sentence takes the scenario’s words, with their articles, plurals and verbs', () => {
  expect(say`A nation pairs with a corporation.`).toBe('An enclave pairs with an outfit.');
  expect(say`Nations ask an Intelligence Officer, or Lobbyists.`).toBe('Enclaves ask a Watcher, or Spies.');
  expect(say`the nations’ votes and a nation’s Security Council`).toBe('the enclaves’ votes and an enclave’s Assembly');
  expect([1, 2, 11].map((amount) => say`${amount} Capital`)).toEqual(['1 Credit', '2 Credits', '11 Credits']);
  expect(say`Capital carries over, and Support cards do not.`).toBe('Credits carry over, and Favour cards do not.');
  expect(say`Stability is low`).toBe('Morale is low');
  expect(say`a nuclear strike needs a nuclear warhead`).toBe('an impactor strike needs an impactor');
  expect(say`Choose a ${phrase`nation`}.`).toBe('Choose an enclave.');
});

test('a word that is part of a longer name is left in it', () => {
  const onlyAreas = sayIn({ words: { military: WORDS.military, government: WORDS.government } });
  expect(onlyAreas`The Military Commander spends Military for the Head of Government.`).toBe(
    'The Military Commander spends Arms for the Head of Government.',
  );
});

test('new words are never reworded in their turn, or read as a pattern', () => {
  const swapped = sayIn({ words: { nation: HOUSE_WORDS.corporation, corporation: { one: '$& Co', many: '$1' } } });
  expect(swapped`one nation, one corporation, two corporations`).toBe('one corporation, one $& Co, two $1');
});

test('an article goes by sound, unless the scenario gives it', () => {
  const words = ['heir', 'union', 'MP', 'UFO', 'Élite', 'euro', 'umpire', 'Xenon'];
  expect(words.map(articleOf)).toEqual(['an', 'a', 'an', 'a', 'an', 'a', 'an', 'a']);
  expect(sayIn({ words: { nation: { one: 'herb', many: 'herbs', article: 'an' } } })`a nation`).toBe('an herb');
});

test('the rulebook’s own words are not searched at all', () => {
  expect([sayIn({}), sayIn({ words: HOUSE_WORDS })]).toEqual([plainly, plainly]);
});

test('what a person typed and what the scenario says are told as they are, and a refusal in the new words', () => {
  const game = hall({ facilitator: 'human', phase: 'briefing', edit: (world) => (world.words = WORDS) });
  expect(() => game.do('uk', { type: 'rename', name: 'Albion' })).toThrow('An outfit chooses its name');
  game.do('cube', { type: 'rename', name: 'Nation Capital' }).until('planning');
  game.rule({ type: 'rule', effects: [{ type: 'stability', who: 'uk', amount: 1 }], reason: 'A nation has Support' });
  game.do('cube', { type: 'call', text: 'Is a warhead Capital?' });
  const lines = game.events('facilitator').map((event) => narrate(event, game.ruleset));
  expect(lines).toContain('Morale in the United Kingdom rises from 0 to 1 (Ruling: A nation has Support).');
  expect(lines).toContain('Nation Capital asks for a facilitator: Is a warhead Capital?');
});

/** The house scenario and its lessons, what only its author reads, and the spellings themselves. */
const EXEMPT = /\.test\.|testing|^(scenario|migrations)\/|studio|^(lessons|format-1)\.ts|workbook|glossary|say\.ts/;
const UNSEEN = /^(ImportDeclaration|ImportExpression|TSLiteralType|ThrowStatement)$/;
/** An id, or the key of a cache. */
const NO_SENTENCE = /^[$a-z.][\w.:$§/-]*$|^(nation|warheads) of §$/;

function* untagged(node, parent) {
  if (Array.isArray(node)) for (const item of node) yield* untagged(item, parent);
  if (!node?.type || UNSEEN.test(node.type) || /^(aliases|className)$/.test((node.key ?? node.name)?.name)) return;
  if (node.type === 'JSXText' || typeof node.value === 'string') yield node.value;
  if (node.quasis && parent.type !== 'TaggedTemplateExpression')
    yield node.quasis.map(({ value }) => value.cooked).join('§');
  for (const child of Object.values(node)) if (typeof child === 'object') yield* untagged(child, node);
}

test('no sentence in the game’s source has a renameable word and no tag', () => {
  const folder = new URL('..', import.meta.url);
  const word = new RegExp(RENAMEABLE);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.tsx?$/.test(file) && !EXEMPT.test(file));
  const missed = files.flatMap((file) => {
    const source = readFileSync(new URL(file, folder), 'utf8');
    if (!word.test(source)) return [];
    const texts = [...untagged(parseAst(source, { lang: file.endsWith('x') ? 'tsx' : 'ts' }))];
    return texts.filter((text) => word.test(text) && !NO_SENTENCE.test(text)).map((text) => `${file}: ${text.trim()}`);
  });
  expect(files.length).toBeGreaterThan(400);
  expect(missed).toEqual([]);
});
