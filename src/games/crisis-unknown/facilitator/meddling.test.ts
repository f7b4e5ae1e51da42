import { expect, test } from 'vitest';
import { expectFreshCache } from '../../../../test/support/memo.ts';
import { sample } from '../../../../test/support/sample.ts';
import { range } from '../../../engine/lists.ts';
import { seededRng } from '../../../engine/rng.ts';
import { makeRuleset } from '../../../engine/ruleset.ts';
import { fixture } from '../fixture.testing.ts';
import { crisisUnknown } from '../game.ts';
import { limitsOf, numbersIn } from '../public/amendments.ts';
import { HallPlayout } from '../testing.ts';

const { check, candidates, narrate, schemas } = crisisUnknown;
const GAMES = sample(1, 2);
/** Of each kind of action in each round, so many are also checked for what a server would cache across them. */
const CACHE_CHECKS = 1;

/** Any ruling at all, legal or not, made of the scenario's own effects and the game's own ledger. */
function whim(game, rng) {
  const { board, content } = game;
  const words = { self: board.nations, nation: board.nations, backers: ['$nations'], corporation: board.corporations };
  const ids = { ...words, city: Object.keys(board.cities), market: Object.keys(board.markets) };
  const { effects } = rng.pick([...content.events, ...content.resolutions, ...content.projects, ...content.operations]);
  const bound = JSON.stringify(effects).replace(/"\$(\w+)"/g, (word, kind) =>
    ids[kind] ? `"${rng.pick(ids[kind])}"` : word,
  );
  const entry = rng.pick(game.log.filter(({ event }) => event.type === 'ledger')).event;
  const path = rng.pick([
    ...Object.keys(numbersIn(rng.chance(0.5) ? game.ruleset.reference : { numbers: content.numbers })),
  ]);
  const secret = rng.pick(Object.keys(game.open('facilitator', 'amend').ask.secret));
  return rng.pick([
    { type: 'rule', effects: JSON.parse(bound) },
    { type: 'adjust', account: entry.account, value: rng.int(20) - 5 },
    { type: 'correct', entry, amount: rng.int(9) - 4 },
    ...range(2).map(() => ({
      type: 'move-unit',
      unit: rng.pick(board.map.units).id,
      region: rng.chance(0.2) ? null : rng.pick(content.regions).id,
    })),
    ...[path, secret].map((one) => ({ type: 'amend', path: one, value: rng.pick(limitsOf(one)) })),
    { type: 'use-real-cards', pair: rng.int(8) },
    { type: 'enter-result', pair: rng.int(8), won: rng.pick([null, ['media', 'expert']]) },
    { type: 'set-rounds', rounds: 5 + rng.int(2) },
    { type: rng.chance(0.2) ? rng.pick(['break-crisis', 'end-phase']) : 'unseal' },
  ]);
}

test.each(range(GAMES))('game %i survives a facilitator who rules at random in the middle of everything', (seed) => {
  const ruleset = makeRuleset(crisisUnknown, {
    players: 28 + ((5 * seed) % 29),
    facilitator: 'human',
    settings: { rounds: 5 },
  });
  const game = new HallPlayout(ruleset, seed);
  const rng = seededRng(seed);
  let rulings = 0;
  const made = new Map();
  const make = ({ type }, move) => {
    const kind = `${game.board.round} ${type}`;
    made.set(kind, (made.get(kind) ?? 0) + 1);
    return made.get(kind) > CACHE_CHECKS ? move() : expectFreshCache(game, move);
  };
  while (game.board.phase !== 'epilogue') {
    const open = game.decisions();
    const { id, actors } = rng.pick(rng.chance(0.5) ? open : open.filter(({ optional }) => !optional));
    const actions = candidates(game.ask(id, actors[0]), rng, ruleset.reference);
    const chosen = actions.length > 0 && rng.pick(actions);
    if (chosen) make(chosen, () => game.act(actors[0], chosen, id));
    if (game.board.phase === 'epilogue' || !rng.chance(0.1)) continue;
    const action = schemas.action.parse({ ...whim(game, rng), reason: 'A whim.' });
    if (check(game.open('facilitator', action.type === 'amend' ? 'amend' : 'console').ask, action, ruleset.reference))
      continue;
    make(action, () => game.do('facilitator', action));
    fixture.conserved(game.state, game.content);
    rulings++;
  }
  const told = game.events('facilitator').map((event) => narrate(event, ruleset) ?? '');
  expect(rulings).toBeGreaterThan(20);
  expect(told.filter((sentence) => /undefined|null|NaN|\[object/.test(sentence))).toEqual([]);
  expect(
    game
      .until('over')
      .outcome()
      .shares.filter((share) => !(share >= 0 && share <= 1)),
  ).toEqual([]);
});
