import { expect, test } from 'vitest';
import { copy } from '../../../engine/json.ts';
import { seededRng } from '../../../engine/rng.ts';
import { scenario } from '../scenario/index.ts';
import { HallPlayout, hall, standing } from '../testing.ts';
import { futilityOf, futilityOfPlay } from './futility.ts';
import { randomAim } from './targets.ts';

const factsOf = (game) => ({ board: game.view().public, reference: game.ruleset.reference });

test('every house card, operation and resolution that is warned of changes nothing, and the rest change something', () => {
  const rng = seededRng(1);
  // These turn on a secret, or on luck.
  const uncertain = /"type":"(unalign|steal|discard|sabotage|power|chance)"/;
  const game = hall({ phase: 'play', players: 28 });
  let warnings = 0;
  for (const { id, effects, targets } of [...scenario.events, ...scenario.operations, ...scenario.resolutions]) {
    // A change to a rule is recorded even when it comes too late to count.
    if (effects.some(({ type }) => type === 'rule')) continue;
    for (const self of ['eu', 'cube']) {
      const scope = { ...randomAim(targets, game.board, scenario, rng), self, backers: ['eu'] };
      const warned = futilityOf(factsOf(game), effects, scope) !== undefined;
      const trial = new HallPlayout(game.ruleset, 1, copy(game.state)).affect(effects, scope);
      const changed =
        trial.log.some(({ event }) => event.type !== 'headline') ||
        JSON.stringify(trial.state) !== JSON.stringify(game.state);
      if (warned || !uncertain.test(JSON.stringify(effects))) expect([id, self, changed]).toEqual([id, self, !warned]);
      if (warned) warnings++;
    }
  }
  expect(warnings).toBeGreaterThan(5);
});

test.each([
  [{ type: 'project-steps', who: '$self', amount: 1 }, 'Cube Corp has no project under way.'],
  [{ type: 'base', who: 'eu', city: 'oslo' }, 'The European Union does not control Oslo.'],
  [{ type: 'shares', who: 'star', market: 'africa', amount: -1 }, 'has no share in the African Market.'],
  [{ type: 'steal', who: 'cube' }, 'It is aimed at your own team.'],
  [{ type: 'stability', who: 'uk', amount: 1 }, 'The United Kingdom is not in this game.'],
  [{ type: 'rule', rule: 'bidBonus', amount: 1, rounds: 0 }, 'This round’s sheets are already in.'],
])('the warning says why: %o', (effect, reason) => {
  expect(futilityOf(factsOf(hall({ phase: 'play', players: 28 })), [effect], { self: 'cube' })).toContain(reason);
});

test('stealing from an empty hand is not warned of, since that would tell a secret', () => {
  const game = hall();
  expect(game.team('eu').goods.events).toEqual([]);
  expect(futilityOf(factsOf(game), [{ type: 'steal', who: 'eu' }], { self: 'cube' })).toBeUndefined();
});

test('Media backing is wasted only on a nation at the limit that it pushes towards', () => {
  const facts = factsOf(hall().set(standing('eu', 'stability'), 8));
  const warning = (direction) =>
    futilityOfPlay(facts, 'cube', { type: 'play-backing', use: { backing: 'media', nation: 'eu', direction } });
  expect(['up', 'down'].map(warning)).toEqual(['Stability in the European Union is as high as it goes.', undefined]);
});
