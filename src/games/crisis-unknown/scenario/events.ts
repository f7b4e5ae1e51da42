import type { EventCard } from '../public/reference.ts';
import type { Effect, TargetKind } from '../public/vocabulary.ts';
import {
  advance,
  all,
  atLeast,
  atMost,
  chance,
  gain,
  garrison,
  grant,
  influence,
  lose,
  mark,
  NEXT_ROUND_TOO,
  rebels,
  resize,
  rule,
  SELF,
  stability,
  THIS_ROUND,
  threat,
  track,
  when,
} from './shorthand.ts';

const NATION = '$nation';
const CORPORATION = '$corporation';
const CITY = '$city';
const MARKET = '$market';

function card(
  id: string,
  title: string,
  text: string,
  targets: TargetKind[],
  effects: Effect[],
  copies = 2,
): EventCard {
  return { id, title, text, targets, effects, copies };
}

const POLITICS = [
  card(
    'state-visit',
    'State visit',
    'A banquet, a brass band and a very large loan.',
    ['nation', 'city'],
    [influence(NATION, CITY, 3)],
    3,
  ),
  card(
    'world-cup',
    'World Cup',
    'For one month, nobody reads the front page.',
    ['nation'],
    [gain(NATION, 2, 'stability')],
  ),
  card(
    'leaked-cables',
    'Leaked cables',
    'It turns out that they did mean it.',
    ['nation'],
    [lose(NATION, 1, 'stability'), { type: 'reveal', secret: 'objective', who: NATION }],
  ),
  card(
    'snap-election',
    'Snap election',
    'A popular government gains a mandate. Any other gets a surprise.',
    ['nation'],
    [when(atLeast(3, stability(NATION)), [gain(NATION, 3, 'support')], [lose(NATION, 2, 'stability')])],
  ),
  card(
    'palace-coup',
    'Palace coup',
    'The colonels have no record of any earlier agreements.',
    ['city'],
    [chance(60, [{ type: 'unalign', city: CITY }], [garrison(CITY, 1)])],
    1,
  ),
  card(
    'peoples-uprising',
    'People’s uprising',
    'The occupiers wake to find every street blocked.',
    ['city'],
    [{ type: 'liberate', city: CITY }, garrison(CITY, 1)],
    1,
  ),
  card(
    'corridor-deal',
    'Deal in the corridor',
    'Two small delegations discover that they agree with you.',
    ['nation'],
    [gain(NATION, 2, 'votes')],
  ),
  card(
    'emergency-session',
    'Emergency session',
    'A leaked list of account holders forces the Council’s hand.',
    [],
    [{ type: 'table', resolution: 'tax-havens' }, gain(SELF, 1, 'draw')],
    1,
  ),
  card(
    'charm-offensive',
    'Charm offensive',
    'The new foreign minister remembers everyone’s children.',
    ['nation'],
    [rule('bidBonus', 1, { who: NATION, rounds: THIS_ROUND })],
  ),
  card(
    'troll-farm',
    'Troll farm',
    'Four floors of graduates, all of them furious.',
    ['nation'],
    [rule('espionageBonus', 2, { who: NATION, rounds: THIS_ROUND })],
  ),
  card(
    'defector',
    'Defector',
    'She brings the names of everyone they have turned.',
    ['nation'],
    [{ type: 'guard', who: NATION }, rule('operationOdds', 15, { who: NATION, rounds: THIS_ROUND })],
  ),
];

const STORIES = [
  card(
    'family-reunions',
    'Family reunions',
    'Sisters parted for seventy years meet on live television.',
    [],
    [influence('korea', 'pyongyang', 3), gain('korea', 1, 'stability')],
    1,
  ),
  card(
    'missile-test',
    'Missile test',
    'It passes over Hokkaido at breakfast time.',
    [],
    [
      when(all(atLeast(1, track('korea')), atMost(3, track('korea'))), [advance('korea', -1)]),
      lose('japan', 1, 'stability'),
    ],
    1,
  ),
  card(
    'fishing-fleet',
    'Fishing fleet incident',
    'Two hundred trawlers, none of them with nets.',
    [],
    [lose('china', 1, 'stability'), influence('japan', 'manila', 2), influence('australia', 'jakarta', 2)],
    1,
  ),
  card(
    'silk-railway',
    'Silk railway',
    'The first freight train reaches the Gulf nine days early.',
    [],
    [influence('china', 'astana', 2), influence('china', 'islamabad', 2), resize('south-asia', 1)],
    1,
  ),
  card(
    'cold-winter',
    'A cold winter',
    'The pipeline closes for maintenance in January.',
    [],
    [
      lose('eu', 1, 'stability'),
      influence('russia', 'minsk', 2),
      rule('shareCost', 1, { place: 'europe', rounds: THIS_ROUND }),
    ],
    1,
  ),
  card(
    'square-protests',
    'Flags in the square',
    'The students are waving somebody else’s stars.',
    [],
    [influence('eu', 'kyiv', 2), influence('eu', 'tbilisi', 2), lose('russia', 1, 'stability')],
    1,
  ),
  card(
    'royal-tour',
    'Royal tour',
    'Three continents, forty hats.',
    [],
    [influence('uk', 'ottawa', 2), influence('uk', 'cape-town', 2), gain('uk', 1, 'stability')],
    1,
  ),
  card(
    'canal-treaty',
    'Canal treaty',
    'New locks, on the old terms.',
    [],
    [influence('usa', 'panama-city', 3), { type: 'base', who: 'usa', city: 'panama-city' }],
    1,
  ),
  card(
    'nature-film',
    'The film that everyone saw',
    'Ninety minutes of orangutans bring down a forestry minister.',
    ['city'],
    [mark('reserve', CITY), gain('australia', 1, 'stability')],
    1,
  ),
];

const WAR = [
  card('surplus-jets', 'Surplus jets', 'One careful owner.', ['nation'], [gain(NATION, 1, 'air')]),
  card(
    'mercenaries',
    'Private army',
    'They are described in the accounts as consultants.',
    ['nation'],
    [{ type: 'unit', owner: NATION, kind: 'army', power: 1 }],
    1,
  ),
  card(
    'mothball-fleet',
    'Out of mothballs',
    'The museum would like it back afterwards.',
    ['nation'],
    [{ type: 'unit', owner: NATION, kind: 'cruiser', power: 0 }],
    1,
  ),
  card(
    'port-lease',
    'Ninety-nine-year lease',
    'The harbour was collateral all along.',
    ['nation', 'city'],
    [{ type: 'base', who: NATION, city: CITY }, influence(NATION, CITY, 1)],
  ),
  card(
    'faulty-parts',
    'Counterfeit parts',
    'The lowest bidder had a reason.',
    ['nation'],
    [{ type: 'sabotage', who: NATION }],
    1,
  ),
  card(
    'war-games',
    'War games',
    'An exercise, planned long ago, that happens to be here.',
    ['nation'],
    [rule('combatBonus', 2, { who: NATION, rounds: THIS_ROUND })],
  ),
  card(
    'desert-insurgency',
    'Desert insurgency',
    'The mines close, and the coast looks for protectors.',
    ['nation'],
    [
      rebels('sahara', 1),
      influence(NATION, 'algiers', 2),
      rule('shareCost', 1, { place: 'africa', rounds: NEXT_ROUND_TOO }),
    ],
    1,
  ),
];

const BUSINESS = [
  card('boom', 'Boom', 'Even the taxi drivers have a prospectus.', ['market'], [resize(MARKET, 2)]),
  card(
    'crash',
    'Crash',
    'The largest holder was the last to know.',
    ['market'],
    [resize(MARKET, -1), rule('shareCost', -1, { place: MARKET, rounds: THIS_ROUND })],
  ),
  card(
    'privatisation',
    'Privatisation',
    'The auction is open, fair and already decided.',
    ['corporation', 'market'],
    [resize(MARKET, 1), grant(CORPORATION, MARKET, 1)],
  ),
  card(
    'antitrust',
    'Antitrust suit',
    'The judge has read the emails.',
    ['corporation', 'market'],
    [grant(CORPORATION, MARKET, -1)],
  ),
  card(
    'tariff-wall',
    'Tariff wall',
    'It is there to protect jobs, notably yours.',
    ['corporation', 'market'],
    [rule('shareCost', 3, { who: CORPORATION, place: MARKET, rounds: NEXT_ROUND_TOO })],
  ),
  card(
    'inside-track',
    'Inside track',
    'A friend at the ministry mentions a date.',
    ['corporation'],
    [rule('shareCost', -1, { who: CORPORATION, rounds: THIS_ROUND })],
  ),
  card(
    'stimulus',
    'Stimulus package',
    'A bridge for every district, river or no river.',
    ['nation', 'corporation'],
    [gain(NATION, 2, 'support'), gain(CORPORATION, 2, 'capital')],
  ),
  card(
    'headhunters',
    'Headhunters',
    'Their head of strategy starts on Monday, and brings her notes.',
    ['corporation'],
    [
      { type: 'steal', who: CORPORATION },
      { type: 'reveal', secret: 'holdings', who: CORPORATION },
    ],
    1,
  ),
  card('eureka', 'Eureka', 'Somebody left the sample out over the weekend.', [], [gain(SELF, 1, 'project-steps')]),
  card(
    'prize-committee',
    'A call from Stockholm',
    'Your chief scientist will now be listened to.',
    [],
    [{ type: 'backing', who: SELF, backing: 'expert' }],
    1,
  ),
  card(
    'contingency-plan',
    'The plan in the drawer',
    'Someone wrote it years ago, and was laughed at.',
    [],
    [threat(-2), { type: 'backing', who: SELF, backing: 'media' }],
    1,
  ),
];

export const EVENTS: EventCard[] = [...POLITICS, ...STORIES, ...WAR, ...BUSINESS];
