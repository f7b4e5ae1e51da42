// Random effects and conditions for Crisis: Unknown, which name only what the scenario has.
import { range } from '../../dist/engine/lists.js';
import { RULE_KEYS } from '../../dist/games/crisis-unknown/public/numbers.js';
import { FEATS, FRONTS } from '../../dist/games/crisis-unknown/public/terms.js';
import { AMOUNTS, SECRETS } from '../../dist/games/crisis-unknown/public/vocabulary.js';
import { BACKINGS } from '../../dist/games/partnerships/public/cards.js';

/** `bound` lists the `$` words that stand for something where these will be used. */
export function vocabulary(scenario, rng, bound) {
  const id = (list) => rng.pick(list).id;
  const chosen = (word, list) => (bound.includes(word) && rng.chance(0.7) ? word : id(list));
  const teams = bound.filter((word) => word !== '$city' && word !== '$market');
  const who = () =>
    rng.pick([...teams, ...teams, '$nations', '$corporations', id(scenario.nations), id(scenario.corporations)]);
  const city = () => chosen('$city', scenario.cities);
  const market = () => chosen('$market', scenario.markets);
  const amount = () => rng.pick([-99, -3, -1, 0, 1, 2, 5, 99]);

  const measure = () =>
    rng.pick([
      () => ({
        type: rng.pick(
          'stability warheads allies cities bases seas presence shares leads contracts clients projects resolutions'.split(
            ' ',
          ),
        ),
        of: [rng.pick([...teams, '$nations', '$corporations'])],
      }),
      () => ({ type: 'cities', of: ['$nations'], cities: range(1 + rng.int(5)).map(city) }),
      () => ({ type: 'stakes', of: ['$corporations'], shares: 1 + rng.int(3), markets: [market()] }),
      () => ({ type: 'feats', of: ['$nations'], feat: rng.pick(FEATS) }),
      () => ({ type: rng.pick(['round', 'margin', 'beaten']) }),
    ])();

  const condition = (width = 3, depth = 1) =>
    depth > 0
      ? { type: rng.pick(['all', 'any']), conditions: range(width).map(() => condition(width, depth - 1)) }
      : { type: rng.pick(['at-least', 'at-most']), measure: measure(), amount: amount() };

  const effect = () =>
    rng.pick([
      () => ({ type: rng.pick(AMOUNTS.filter((type) => type !== 'draw')), who: who(), amount: amount() }),
      () => ({ type: rng.pick(AMOUNTS), who: who(), amount: rng.pick([-1, 1]) }),
      () => ({ type: 'influence', who: who(), city: city(), amount: amount() }),
      () => ({ type: 'garrison', city: city(), amount: amount() }),
      () => ({ type: rng.pick(['unalign', 'liberate', 'ruin']), city: city() }),
      () => ({ type: 'shares', who: who(), market: market(), amount: rng.int(9) - 4 }),
      () => ({ type: 'market-size', market: market(), amount: amount() }),
      () => ({ type: 'card', who: who(), card: id(scenario.events) }),
      () => ({ type: 'backing', who: who(), backing: rng.pick(BACKINGS) }),
      () => ({ type: rng.pick(['steal', 'discard', 'sabotage', 'guard']), who: who() }),
      () => ({
        type: 'unit',
        owner: rng.pick([...teams, '$nations']),
        kind: rng.pick(['army', 'carrier']),
        power: rng.int(9),
      }),
      () => ({
        type: 'unit',
        owner: rng.pick(['rebels', 'rogue']),
        kind: 'army',
        power: 99,
        region: rng.pick(scenario.cities).region,
      }),
      () => ({ type: 'base', who: who(), city: city() }),
      () => ({ type: 'pact', who: who(), with: who() }),
      () => ({ type: 'rule', rule: rng.pick(RULE_KEYS), amount: amount(), who: who() }),
      () => ({ type: 'rule', rule: rng.pick(RULE_KEYS), amount: amount(), rounds: rng.int(2) }),
      () => ({ type: 'table', resolution: id(scenario.resolutions.filter(({ targets }) => targets.length === 0)) }),
      () => ({ type: 'track', storyline: id(scenario.storylines), amount: amount() }),
      () => ({ type: rng.pick(['mark', 'unmark']), mark: id(scenario.marks), city: city() }),
      () => ({ type: 'reveal', secret: rng.pick(SECRETS), who: who() }),
      () => ({ type: 'aid', front: rng.pick(FRONTS), amount: amount() }),
      () => ({ type: 'threat', amount: amount() }),
      () => ({ type: 'headline', text: 'News' }),
      () => ({ type: 'chance', percent: rng.int(101), effects: [{ type: 'threat', amount: 1 }], otherwise: [] }),
      () => ({ type: 'if', condition: condition(), effects: [{ type: 'guard', who: who() }], otherwise: [] }),
    ])();

  return { condition, effects: (length) => range(length).map(effect) };
}
