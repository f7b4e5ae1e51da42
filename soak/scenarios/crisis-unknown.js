// Variations on Crisis: Unknown, each on either side of a limit.
import { range } from '../../dist/engine/lists.js';
import { RULES } from '../../dist/games/crisis-unknown/public/numbers.js';
import { between } from './small-games.js';
import { vocabulary } from './vocabulary.js';

const SELF = ['$self'];
const PAIR = ['$nation', '$corporation'];
const aimed = ({ targets }, others) => [...others, ...targets.map((kind) => `$${kind}`)];
const some = (items, rng) => items.filter(() => rng.chance(0.4));
const copies = (item, length) => range(length).map((n) => ({ ...item, id: `${item.id.slice(0, 30)}-${n}` }));

function join(one, other) {
  if (one === other || one.neighbours.includes(other.id)) return;
  one.neighbours.push(other.id);
  other.neighbours.push(one.id);
}

const TRAITS = {
  'dense map'({ regions, numbers }, rng) {
    const clique = rng.shuffle([...regions]).slice(0, rng.pick([15, 30, 42, regions.length]));
    for (const one of clique) for (const other of clique) join(one, other);
    Object.assign(numbers, { armyRange: 5, shipRange: 6 });
  },
  'huge map'({ regions, cities }, rng) {
    for (const n of range(rng.pick([100, 300 - regions.length, 400]))) {
      const region = { ...rng.pick(regions), id: `region-${n}`, neighbours: [] };
      for (const _ of range(3)) join(region, rng.pick(regions));
      regions.push(region);
      if (region.terrain === 'land') cities.push({ ...cities[0], id: `city-${n}`, region: region.id });
    }
  },
  'nested effects'(scenario, rng) {
    const [width, depth] = rng.pick([
      [40, 1],
      [40, 2],
      [12, 3],
      [8, 1],
      [3, 3],
      [2, 5],
    ]);
    const card = rng.pick(scenario.events);
    const nest = (left) =>
      left === 0
        ? range(width).map(() => ({ type: 'capital', who: '$self', amount: 1 }))
        : range(width).map(() => ({ type: 'chance', percent: 100, effects: nest(left - 1), otherwise: [] }));
    Object.assign(card, { copies: 20, effects: nest(depth) });
  },
  'nested conditions'(scenario, rng) {
    const [width, depth] = rng.pick([
      [40, 2],
      [5, 2],
      [3, 3],
      [40, 1],
    ]);
    for (const objective of some(scenario.objectives, rng).slice(0, 8)) {
      objective.goal = { type: 'all-or-nothing', condition: vocabulary(scenario, rng, SELF).condition(width, depth) };
    }
  },
  'resolutions that table each other'({ resolutions }, rng) {
    const ring = resolutions.filter(({ targets }) => targets.length === 0);
    const width = between(rng, 1, 40);
    for (const one of ring) one.effects = range(width).map(() => ({ type: 'table', resolution: rng.pick(ring).id }));
  },
  'cards that come back'({ events }, rng) {
    const percent = rng.pick([50, 90, 100]);
    for (const card of some(events, rng)) {
      const back = rng.pick([
        { type: 'card', who: '$self', card: card.id },
        { type: 'draw', who: '$self', amount: between(rng, 1, 3) },
      ]);
      card.effects = [
        { type: 'capital', who: '$self', amount: 9 },
        { type: 'chance', percent, effects: [back], otherwise: [] },
      ];
    }
  },
  'huge deck'(scenario, rng) {
    scenario.events.push(...copies({ ...rng.pick(scenario.events), copies: 20 }, rng.pick([100, 260, 400])));
    scenario.numbers.eventCards = 4;
  },
  'every target'({ events }, rng) {
    for (const card of some(events, rng)) card.targets = ['nation', 'corporation', 'city', 'market'];
  },
  'many operations'({ operations }, rng) {
    operations.push(...copies({ ...rng.pick(operations), cost: rng.int(2) }, rng.pick([30, 280])));
  },
  'many obligations'(scenario, rng) {
    const { condition, effects } = vocabulary(scenario, rng, SELF);
    const duty = () => ({ title: 'Duty', condition: condition(), otherwise: effects(3) });
    const length = rng.pick([3, 8, 300]);
    for (const nation of scenario.nations) nation.obligations = range(length).map(duty);
  },
  'endless supplies'({ crises }, rng) {
    const supply = rng.pick([
      { type: 'unit', owner: '$nations', kind: rng.pick(['army', 'cruiser']), power: 1 },
      { type: 'rule', rule: 'combatBonus', amount: 1, who: '$nations' },
      { type: 'draw', who: '$corporations', amount: between(rng, 1, 2) },
    ]);
    for (const crisis of crises) Object.assign(crisis, { eachRound: range(40).map(() => supply), spread: 99 });
  },
  'extreme numbers'({ numbers }, rng) {
    for (const [rule, { min, max }] of some(Object.entries(RULES), rng)) {
      if (!/^stability(Floor|Ceiling)$/.test(rule)) numbers[rule] = between(rng, min, max);
    }
  },
  'random effects'(scenario, rng) {
    const length = rng.pick([1, 3, 10, 40]);
    const rewrite = (holder, bound, key = 'effects') => {
      holder[key] = vocabulary(scenario, rng, bound).effects(1 + rng.int(length));
    };
    for (const item of some([...scenario.events, ...scenario.operations], rng)) rewrite(item, aimed(item, SELF));
    for (const item of some(scenario.resolutions, rng)) rewrite(item, aimed(item, ['$backers']));
    for (const item of some(scenario.projects, rng)) rewrite(item, PAIR);
    for (const item of some(
      scenario.nations.flatMap(({ edge, unrest }) => [edge, unrest]),
      rng,
    ))
      rewrite(item, SELF);
    for (const item of scenario.crises) rewrite(item, [], rng.pick(['effects', 'eachRound', 'stakes']));
    rewrite(scenario.bonuses, PAIR, 0);
  },
};

export function varyCrisisUnknown(scenario, rng) {
  scenario.rounds = rng.chance(0.9) ? 5 : 8;
  const traits = rng.shuffle([...Object.keys(TRAITS), 'random effects']).slice(0, 1 + rng.int(4));
  for (const trait of traits) TRAITS[trait](scenario, rng);
  return traits;
}
