import { mentionsIn } from '../public/mentions.ts';
import type { EventCard } from '../public/reference.ts';
import { type Effect, TARGET_KINDS } from '../public/vocabulary.ts';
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

/** A card's targets are the `$` words in its effects. */
function card(copies: number, id: string, title: string, text: string, effects: Effect[]): EventCard {
  const words = mentionsIn(effects).map(({ word }) => word);
  return { id, title, text, targets: TARGET_KINDS.filter((kind) => words.includes(`$${kind}`)), effects, copies };
}

const POLITICS = [
  card(3, 'state-visit', 'State visit', 'A banquet, a brass band and a very large loan.', [influence(NATION, CITY, 3)]),
  card(2, 'world-cup', 'World Cup', 'For one month, nobody reads the front page.', [gain(NATION, 2, 'stability')]),
  card(2, 'leaked-cables', 'Leaked cables', 'It turns out that they did mean it.', [
    lose(NATION, 1, 'stability'),
    { type: 'reveal', secret: 'objective', who: NATION },
  ]),
  card(2, 'snap-election', 'Snap election', 'A popular government gains a mandate. Any other gets a surprise.', [
    when(atLeast(3, stability(NATION)), [gain(NATION, 3, 'support')], [lose(NATION, 2, 'stability')]),
  ]),
  card(1, 'palace-coup', 'Palace coup', 'The colonels have no record of any earlier agreements.', [
    chance(60, [{ type: 'unalign', city: CITY }], [garrison(CITY, 1)]),
  ]),
  card(1, 'peoples-uprising', 'People’s uprising', 'The occupiers wake to find every street blocked.', [
    { type: 'liberate', city: CITY },
    garrison(CITY, 1),
  ]),
  card(2, 'corridor-deal', 'Deal in the corridor', 'Two small delegations discover that they agree with you.', [
    gain(NATION, 2, 'votes'),
  ]),
  card(1, 'emergency-session', 'Emergency session', 'A leaked list of account holders forces the Council’s hand.', [
    { type: 'table', resolution: 'tax-havens' },
    gain(SELF, 1, 'draw'),
  ]),
  card(2, 'charm-offensive', 'Charm offensive', 'The new foreign minister remembers everyone’s children.', [
    rule('bidBonus', 1, { who: NATION, rounds: THIS_ROUND }),
  ]),
  card(2, 'troll-farm', 'Troll farm', 'Four floors of graduates, all of them furious.', [
    rule('espionageBonus', 2, { who: NATION, rounds: THIS_ROUND }),
  ]),
  card(2, 'defector', 'Defector', 'She brings the names of everyone they have turned.', [
    { type: 'guard', who: NATION },
    rule('operationOdds', 15, { who: NATION, rounds: THIS_ROUND }),
  ]),
];

const STORIES = [
  card(1, 'family-reunions', 'Family reunions', 'Sisters parted for seventy years meet on live television.', [
    influence('korea', 'pyongyang', 3),
    gain('korea', 1, 'stability'),
  ]),
  card(1, 'missile-test', 'Missile test', 'It passes over Hokkaido at breakfast time.', [
    when(all(atLeast(1, track('korea')), atMost(3, track('korea'))), [advance('korea', -1)]),
    lose('japan', 1, 'stability'),
  ]),
  card(1, 'fishing-fleet', 'Fishing fleet incident', 'Two hundred trawlers, none of them with nets.', [
    lose('china', 1, 'stability'),
    influence('japan', 'manila', 2),
    influence('australia', 'jakarta', 2),
  ]),
  card(1, 'silk-railway', 'Silk railway', 'The first freight train reaches the Gulf nine days early.', [
    influence('china', 'astana', 2),
    influence('china', 'islamabad', 2),
    resize('south-asia', 1),
  ]),
  card(1, 'cold-winter', 'A cold winter', 'The pipeline closes for maintenance in January.', [
    lose('eu', 1, 'stability'),
    influence('russia', 'minsk', 2),
    rule('shareCost', 1, { place: 'europe', rounds: THIS_ROUND }),
  ]),
  card(1, 'square-protests', 'Flags in the square', 'The students are waving somebody else’s stars.', [
    influence('eu', 'kyiv', 2),
    influence('eu', 'tbilisi', 2),
    lose('russia', 1, 'stability'),
  ]),
  card(1, 'royal-tour', 'Royal tour', 'Three continents, forty hats.', [
    influence('uk', 'ottawa', 2),
    influence('uk', 'cape-town', 2),
    gain('uk', 1, 'stability'),
  ]),
  card(1, 'canal-treaty', 'Canal treaty', 'New locks, on the old terms.', [
    influence('usa', 'panama-city', 3),
    { type: 'base', who: 'usa', city: 'panama-city' },
  ]),
  card(1, 'nature-film', 'The film that everyone saw', 'Ninety minutes of orangutans bring down a forestry minister.', [
    mark('reserve', CITY),
    gain('australia', 1, 'stability'),
  ]),
];

const WAR = [
  card(2, 'surplus-jets', 'Surplus jets', 'One careful owner.', [gain(NATION, 1, 'air')]),
  card(1, 'mercenaries', 'Private army', 'They are described in the accounts as consultants.', [
    { type: 'unit', owner: NATION, kind: 'army', power: 1 },
  ]),
  card(1, 'mothball-fleet', 'Out of mothballs', 'The museum would like it back afterwards.', [
    { type: 'unit', owner: NATION, kind: 'cruiser', power: 0 },
  ]),
  card(2, 'port-lease', 'Ninety-nine-year lease', 'The harbour was collateral all along.', [
    { type: 'base', who: NATION, city: CITY },
    influence(NATION, CITY, 1),
  ]),
  card(1, 'faulty-parts', 'Counterfeit parts', 'The lowest bidder had a reason.', [{ type: 'sabotage', who: NATION }]),
  card(2, 'war-games', 'War games', 'An exercise, planned long ago, that happens to be here.', [
    rule('combatBonus', 2, { who: NATION, rounds: THIS_ROUND }),
  ]),
  card(1, 'desert-insurgency', 'Desert insurgency', 'The mines close, and the coast looks for protectors.', [
    rebels('sahara', 1),
    influence(NATION, 'algiers', 2),
    rule('shareCost', 1, { place: 'africa', rounds: NEXT_ROUND_TOO }),
  ]),
];

const BUSINESS = [
  card(2, 'boom', 'Boom', 'Even the taxi drivers have a prospectus.', [resize(MARKET, 2)]),
  card(2, 'crash', 'Crash', 'The largest holder was the last to know.', [
    resize(MARKET, -1),
    rule('shareCost', -1, { place: MARKET, rounds: THIS_ROUND }),
  ]),
  card(2, 'privatisation', 'Privatisation', 'The auction is open, fair and already decided.', [
    resize(MARKET, 1),
    grant(CORPORATION, MARKET, 1),
  ]),
  card(2, 'antitrust', 'Antitrust suit', 'The judge has read the emails.', [grant(CORPORATION, MARKET, -1)]),
  card(2, 'tariff-wall', 'Tariff wall', 'It is there to protect jobs, notably yours.', [
    rule('shareCost', 3, { who: CORPORATION, place: MARKET, rounds: NEXT_ROUND_TOO }),
  ]),
  card(2, 'inside-track', 'Inside track', 'A friend at the ministry mentions a date.', [
    rule('shareCost', -1, { who: CORPORATION, rounds: THIS_ROUND }),
  ]),
  card(2, 'stimulus', 'Stimulus package', 'A bridge for every district, river or no river.', [
    gain(NATION, 2, 'support'),
    gain(CORPORATION, 2, 'capital'),
  ]),
  card(1, 'headhunters', 'Headhunters', 'Their head of strategy starts on Monday, and brings her notes.', [
    { type: 'steal', who: CORPORATION },
    { type: 'reveal', secret: 'holdings', who: CORPORATION },
  ]),
  card(2, 'eureka', 'Eureka', 'Somebody left the sample out over the weekend.', [gain(SELF, 1, 'project-steps')]),
  card(1, 'prize-committee', 'A call from Stockholm', 'Your chief scientist will now be listened to.', [
    { type: 'backing', who: SELF, backing: 'expert' },
  ]),
  card(1, 'contingency-plan', 'The plan in the drawer', 'Someone wrote it years ago, and was laughed at.', [
    threat(-2),
    { type: 'backing', who: SELF, backing: 'media' },
  ]),
];

export const EVENTS: EventCard[] = [...POLITICS, ...STORIES, ...WAR, ...BUSINESS];
