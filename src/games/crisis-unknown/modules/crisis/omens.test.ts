import { expect, test } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { idsOf } from '../../public/lookup.ts';
import { scenario } from '../../scenario/index.ts';
import { hall } from '../../testing.ts';
import { omensOpen } from './omens.ts';

const { omens } = scenario;
const crises = idsOf(scenario.crises);
/** The longest game has four rounds before its crisis. */
const MOST_OMENS = 4;

/** For every run of omens that can be told, its chance under each crisis. */
function chances() {
  const runs = new Map();
  const walk = (crisis, told, chance) => {
    if (told.length > 0) runs.set(told.join(), [...(runs.get(told.join()) ?? []), chance]);
    if (told.length === MOST_OMENS) return;
    const open = omensOpen(omens, crises, crisis, told);
    expect(open).not.toEqual([]);
    for (const { id } of open) walk(crisis, [...told, id], chance / open.length);
  };
  for (const crisis of crises) walk(crisis, [], 1);
  return runs;
}

test('to someone who knows the scenario and the draw, the first omen leaves three crises and the last two, all as likely', () => {
  const telling = [...chances()].filter(
    ([run, under]) => under.length < (run.includes(',') ? 2 : 3) || new Set(under).size > 1,
  );
  expect(telling).toEqual([]);
});

test('one is told in each round before the crisis, and each fits it', () => {
  for (const seed of range(3)) {
    const game = hall({ seed, edit: (s) => Object.assign(s, { rounds: 8, crisis: 'random' }) }).until('planning', 5);
    const told = game.told('omen');
    const fitting = omens.filter((omen) => omen.crises.includes(game.board.crisis.id)).map(({ text }) => text);
    expect(told.map(({ round }) => round)).toEqual([1, 2, 3, 4]);
    expect(fitting).toEqual(expect.arrayContaining(told.map(({ text }) => text)));
  }
});

test('but for the omens, a player is sent the same until it breaks, whichever it is', () => {
  const sent = (crisis) => {
    const edit = (s) => Object.assign(s, { crisis, crises: scenario.crises, omens: [] });
    const game = hall({ players: 28, edit }).until('play', 3);
    const asks = game.decisions().flatMap(({ id, actors }) => (actors.includes(0) ? game.ask(id, 0) : []));
    return JSON.stringify([game.view(0), game.events(0), asks, game.ruleset.reference]);
  };
  expect(new Set(crises.map(sent)).size).toBe(1);
});
