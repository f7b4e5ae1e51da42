import type { Project } from '../public/reference.ts';
import type { Field } from '../public/terms.ts';
import type { Effect } from '../public/vocabulary.ts';
import { gain, grant, influence, mark, resize, rule, threat } from './shorthand.ts';

const NATION = { who: '$nation' };
const CORPORATION = { who: '$corporation' };

function project(field: Field, id: string, title: string, text: string, effects: Effect[]): Project {
  return { id, title, text, field, effects };
}

const newShare = (market: string): Effect[] => [resize(market, 1), grant('$corporation', market, 1)];
const cheaperIn = (place: string): Effect => rule('shareCost', -1, { ...CORPORATION, place });

export const PROJECTS: Project[] = [
  project('energy', 'fusion', 'Fusion power', 'It was thirty years away, and then it was not.', [
    rule('supportIncome', 2, NATION),
    rule('capitalIncome', 2, CORPORATION),
  ]),
  project(
    'energy',
    'solar-cable',
    'The solar cable',
    'Desert noon, delivered under the sea to other people’s evenings.',
    [rule('supportIncome', 1, NATION), influence('$nation', 'jakarta', 2), ...newShare('pacific')],
  ),
  project('energy', 'grid-storage', 'Grid batteries', 'A week of power in a warehouse, and no more blackouts.', [
    rule('governmentBonus', 1, NATION),
    cheaperIn('europe'),
    rule('capitalIncome', 1, CORPORATION),
  ]),
  project(
    'conservation',
    'living-reefs',
    'Living reefs',
    'Coral bred for a warmer sea, and planted by the square mile.',
    [
      mark('reserve', 'manila'),
      rule('bidBonus', 1, { ...NATION, place: 'manila' }),
      gain('$nation', 2, 'stability'),
      cheaperIn('pacific'),
      rule('capitalIncome', 1, CORPORATION),
    ],
  ),
  project(
    'conservation',
    'green-wall',
    'The great green wall',
    'Five thousand miles of trees to hold back the Sahara.',
    [mark('reserve', 'dakar'), influence('$nation', 'dakar', 3), rule('extraVotes', 1, NATION), ...newShare('africa')],
  ),
  project('computing', 'quantum', 'Quantum codebreaking', 'Everything that was ever encrypted, in order of interest.', [
    rule('operationOdds', 10, NATION),
    rule('espionageBonus', 1, NATION),
    rule('eventCards', 1, CORPORATION),
  ]),
  project(
    'computing',
    'translator',
    'The universal translator',
    'Every diplomat is now understood, for better or worse.',
    [rule('largestBidBonus', 1, NATION), ...newShare('east-asia')],
  ),
  project('aerospace', 'spaceplane', 'The spaceplane', 'Anywhere on Earth in an hour, with freight.', [
    gain('$nation', 1, 'air'),
    rule('armyRange', 1, NATION),
    rule('capitalIncome', 2, CORPORATION),
  ]),
  project('aerospace', 'sky-survey', 'The sky survey', 'A ring of telescopes, some of them pointing up.', [
    threat(-1),
    rule('operationOdds', 10, NATION),
    rule('supportCards', 1, CORPORATION),
  ]),
  project('health', 'vaccine-platform', 'Vaccines on demand', 'From a genome to a syringe in nine days.', [
    threat(-1),
    rule('governmentBonus', 1, NATION),
    ...newShare('south-asia'),
  ]),
  project('health', 'longevity', 'Ten more good years', 'The pensioners go back to work, and vote for you.', [
    gain('$nation', 1, 'base-support'),
    gain('$nation', 1, 'stability'),
    rule('contractCapital', 1, CORPORATION),
  ]),
  project('defence', 'missile-shield', 'The missile shield', 'It stops most things, and reassures everybody.', [
    rule('homelandHit', -4, NATION),
    gain('$nation', 2, 'stability'),
    rule('securityVotes', 1, NATION),
    ...newShare('north-america'),
  ]),
  project('defence', 'drone-swarms', 'Drone swarms', 'Ten thousand cheap things that do not need to come back.', [
    rule('combatBonus', 1, NATION),
    gain('$nation', 1, 'air'),
    rule('capitalIncome', 2, CORPORATION),
  ]),
];

export const BONUSES: Effect[][] = [
  [gain('$nation', 1, 'support'), gain('$corporation', 2, 'capital')],
  [gain('$nation', 1, 'draw'), gain('$corporation', 1, 'draw')],
  [gain('$nation', 1, 'stability'), gain('$corporation', 2, 'capital')],
];
