import type { Initiative, InitiativeKind } from '../modules/initiatives/public/types.ts';
import { mentionsIn } from '../public/mentions.ts';
import type { Rule } from '../public/numbers.ts';
import { type Effect, type Measure, type SecretKind, TARGET_KINDS, type Who } from '../public/vocabulary.ts';
import type { Role } from '../roles.ts';
import {
  chance,
  cities,
  gain,
  garrison,
  grant,
  influence,
  lose,
  NEXT_ROUND_TOO,
  projects,
  resize,
  rule,
  SELF,
  THIS_ROUND,
} from './shorthand.ts';

// They name no team, city or market, so that they suit any scenario. Each is worth about what it costs.

const NATION = '$nation';
const CORPORATION = '$corporation';
const CITY = '$city';
const MARKET = '$market';

type Entry = Omit<Initiative, 'role' | 'phase'>;

/** Its targets are the `$` words in its effects. */
const entry =
  (kind: InitiativeKind) =>
  (id: string, title: string, text: string, effects: Effect[]): Entry => {
    const words = mentionsIn(effects).map(({ word }) => word);
    return { id, title, text, kind, targets: TARGET_KINDS.filter((target) => words.includes(`$${target}`)), effects };
  };
const [open, secret, accord] = [entry('public'), entry('secret'), entry('accord')];

function forecast(
  id: string,
  title: string,
  text: string,
  rise: number,
  measure: Measure,
  [met, missed]: [Effect, Effect],
): Entry {
  return { ...entry('forecast')(id, title, text, [met]), measure, rise, otherwise: [missed] };
}

const menu = (role: Role, phase: Initiative['phase'], entries: Entry[]): Initiative[] =>
  entries.map((one) => ({ ...one, role, phase }));

const pay = (amount: number, who: Who = SELF): Effect => lose(who, amount, 'capital');
const reveal = (what: SecretKind, who: Who): Effect => ({ type: 'reveal', secret: what, who });
const now = (who: Who, name: Rule, amount: number, place?: string): Effect =>
  rule(name, amount, { who, rounds: THIS_ROUND, ...(place && { place }) });
const next = (who: Who, name: Rule, amount: number, place?: string): Effect =>
  rule(name, amount, { who, rounds: NEXT_ROUND_TOO, ...(place && { place }) });
const SCANDAL = [lose(SELF, 1, 'stability')];

const OF_THE_RULEBOOKS_ROLES = [
  ...menu('representative', 'planning', [
    open(
      'call-in-favours',
      'Call in favours',
      'The small states will vote with you, and the voters will hear what it cost.',
      [gain(SELF, 1, 'votes'), lose(SELF, 1, 'stability')],
    ),
    open('lend-a-vote', 'Lend a vote', 'They cast it, and you get their time at the rostrum.', [
      lose(SELF, 1, 'votes'),
      gain(NATION, 1, 'votes'),
      now(SELF, 'proposals', 1),
    ]),
    open(
      'champion-a-city',
      'Champion a city',
      'You spend the session on its cause, so see that your sheet bids for it.',
      [now(SELF, 'bidBonus', 1, CITY), lose(SELF, 1, 'votes')],
    ),
  ]),
  ...menu('intelligence', 'planning', [
    secret('mole', 'Wake a mole', 'She sees the sheet as it stands, so choose your moment.', [
      pay(2),
      chance(65, [reveal('sheet', NATION)], SCANDAL),
    ]),
    secret('shadow', 'Shadow a lobbyist', 'Know what they can pay before your team names a price.', [
      pay(1),
      reveal('holdings', CORPORATION),
    ]),
    secret('slush-fund', 'Run a slush fund', 'The import business is doing suspiciously well.', [
      gain(SELF, 3, 'capital'),
      chance(40, SCANDAL),
    ]),
  ]),
  ...menu('intelligence', 'play', [
    secret('wiretap', 'Tap an embassy', 'The new chandelier was a gift.', [
      pay(2),
      chance(50, [reveal('objective', NATION)], SCANDAL),
    ]),
    secret('watch-the-docks', 'Watch their docks', 'Your Commander would like to know before the next orders.', [
      pay(2),
      chance(70, [reveal('forces', NATION)]),
    ]),
    secret('sell-the-files', 'Sell old files', 'Most of the people in them have retired.', [
      gain(SELF, 2, 'capital'),
      chance(30, SCANDAL),
    ]),
  ]),
  ...menu('commander', 'planning', [
    open('mobilise', 'Call up the reserves', 'Every neighbour will ask whom it is meant for.', [
      now(SELF, 'combatBonus', 1),
      lose(SELF, 1, 'stability'),
    ]),
    open('lease-airfields', 'Lease out the airfields', 'It pays well, as long as nobody attacks.', [
      gain(SELF, 2, 'capital'),
      now(SELF, 'combatBonus', -1),
    ]),
    open('lend-the-staff', 'Lend your general staff', 'A friend’s war, fought with your best minds.', [
      now(NATION, 'combatBonus', 1),
      now(SELF, 'combatBonus', -1),
    ]),
    open('advisers', 'Send advisers', 'They bring their own sandbags.', [pay(3), garrison(CITY, 1)]),
  ]),
  ...menu('markets', 'planning', [
    open('option', 'Take an option', 'It pays from the second share, and tells every rival where you are going.', [
      pay(1),
      now(SELF, 'shareCost', -1, MARKET),
    ]),
    open('talk-up', 'Talk up a market', 'One interview, and it is too dear for a rival.', [
      pay(1),
      now(CORPORATION, 'shareCost', 1, MARKET),
    ]),
    open('flotation', 'Underwrite a flotation', 'The new share goes to whoever is first in the queue.', [
      pay(3),
      resize(MARKET, 1),
    ]),
    open('bonds', 'Issue bonds', 'Next year’s board can worry about it.', [
      gain(SELF, 3, 'capital'),
      next(SELF, 'capitalIncome', -4),
    ]),
  ]),
  ...menu('lobbyist', 'play', [
    open('corridors', 'Work the corridors', 'Ask a Representative who is one card short what it is worth.', [
      pay(2),
      gain(NATION, 1, 'votes'),
    ]),
    open('campaign', 'Fund a campaign', 'A grateful government remembers when the contracts come round.', [
      pay(3),
      gain(NATION, 1, 'stability'),
    ]),
    secret('long-lunch', 'A long lunch', 'Their deputy is underpaid, and likes the wine.', [
      pay(1),
      chance(50, [reveal('objective', CORPORATION)]),
    ]),
    open('cash-in', 'Cash in your contacts', 'Your Markets Officer needs it now, and you will miss them later.', [
      gain(SELF, 2, 'capital'),
      next(SELF, 'supportCards', -1),
    ]),
  ]),
];

const voters = (met: number, missed: number): [Effect, Effect] => [
  gain(SELF, met, 'stability'),
  lose(SELF, missed, 'stability'),
];
const investors = (met: number, missed: number): [Effect, Effect] => [
  next(SELF, 'capitalIncome', met),
  next(SELF, 'capitalIncome', -missed),
];

const OF_THE_FURTHER_ROLES = [
  ...menu('head-of-government', 'planning', [
    forecast(
      'new-friends',
      'New friends abroad',
      'The sheet must win a city, and lose none.',
      1,
      cities(),
      voters(1, 2),
    ),
    forecast(
      'a-voice',
      'A voice in the world',
      'Your Representative must be on the winning side.',
      2,
      { type: 'resolutions', of: [SELF] },
      voters(1, 2),
    ),
    forecast('great-work', 'A great work', 'Your Partnerships Officer must finish it.', 1, projects(), voters(1, 1)),
    open('back-generals', 'Back the generals', 'The diplomats will have to make do.', [
      now(SELF, 'combatBonus', 1),
      now(SELF, 'largestBidBonus', -1),
    ]),
    open('back-diplomats', 'Back the diplomats', 'They cannot make friends while the home front has all your time.', [
      now(SELF, 'largestBidBonus', 1),
      now(SELF, 'governmentBonus', -1),
    ]),
    open('back-spies', 'Back the spies', 'It comes out of the army’s budget.', [
      now(SELF, 'operationOdds', 10),
      now(SELF, 'combatBonus', -1),
    ]),
  ]),
  ...menu('head-of-government', 'play', [
    accord('trade-treaty', 'Trade treaty', 'Both treasuries gain, and both sets of farmers march.', [
      ...[SELF, NATION].flatMap((who) => [gain(who, 1, 'support'), lose(who, 1, 'stability')]),
    ]),
    accord('arms-limits', 'Arms limitation', 'Popular at home, and noticed by everyone who did not sign.', [
      ...[SELF, NATION].flatMap((who) => [gain(who, 1, 'stability'), next(who, 'combatBonus', -2)]),
    ]),
    accord('rescue', 'Rescue package', 'You steady their government, and they follow you at the Council.', [
      lose(SELF, 1, 'stability'),
      gain(NATION, 1, 'stability'),
      lose(NATION, 1, 'votes'),
      gain(SELF, 1, 'votes'),
    ]),
    accord('loan', 'Ask for a loan', 'Their money, and your signature on their next resolution.', [
      pay(3, NATION),
      gain(SELF, 3, 'capital'),
      lose(SELF, 1, 'votes'),
      gain(NATION, 1, 'votes'),
    ]),
    open('giveaway', 'Cut taxes', 'Next round’s sheet will pay for it.', [
      gain(SELF, 2, 'stability'),
      lose(SELF, 2, 'support'),
    ]),
    open('austerity', 'Tighten belts', 'Nobody ever cheered a balanced budget.', [
      gain(SELF, 2, 'support'),
      lose(SELF, 2, 'stability'),
    ]),
    open('rally', 'Rally the troops', 'A speech on the quayside, paid for by the treasury.', [
      pay(3),
      now(SELF, 'combatBonus', 1),
    ]),
  ]),
  ...menu('foreign-minister', 'planning', [
    accord('stand-aside', 'Sphere of influence', 'They stand aside in one city, and you pay in votes.', [
      now(NATION, 'bidBonus', -5, CITY),
      lose(SELF, 1, 'votes'),
      gain(NATION, 1, 'votes'),
    ]),
    accord('share-files', 'Shared intelligence', 'Two agencies, one liaison officer, and a bill each.', [
      ...[SELF, NATION].flatMap((who) => [pay(2, who), now(who, 'operationOdds', 10)]),
    ]),
    accord('exercises', 'Joint exercises', 'Both Commanders insist that they are routine.', [
      ...[SELF, NATION].flatMap((who) => [pay(2, who), now(who, 'combatBonus', 1)]),
    ]),
    open('embassy', 'Open an embassy', 'It helps only if the sheet bids there.', [
      pay(4),
      now(SELF, 'bidBonus', 1, CITY),
    ]),
    open('protest', 'Lodge a protest', 'You spend a vote to spoil their welcome.', [
      now(NATION, 'bidBonus', -1, CITY),
      lose(SELF, 1, 'votes'),
    ]),
  ]),
  ...menu('foreign-minister', 'play', [
    accord('buy-goodwill', 'Take over their interests', 'Their friends in the city become yours.', [
      influence(NATION, CITY, -2),
      influence(SELF, CITY, 2),
      pay(2),
      gain(NATION, 2, 'capital'),
    ]),
    accord('cede-goodwill', 'Hand over your interests', 'A city that you can spare, for a vote that you need.', [
      influence(SELF, CITY, -2),
      influence(NATION, CITY, 2),
      lose(NATION, 1, 'votes'),
      gain(SELF, 1, 'votes'),
    ]),
    secret('back-channel', 'Open a back channel', 'Their ambassador may say what is really wanted.', [
      pay(2),
      chance(40, [reveal('objective', NATION)]),
    ]),
    open('shuttle', 'Shuttle diplomacy', 'Four capitals in a day, for one more hand in the air.', [
      pay(3),
      gain(SELF, 1, 'votes'),
    ]),
  ]),
  ...menu('chief-executive', 'planning', [
    forecast(
      'order-book',
      'A fuller order book',
      'Your Lobbyist must win more contracts than are lost.',
      2,
      { type: 'contracts', of: [SELF] },
      investors(2, 2),
    ),
    forecast(
      'number-one',
      'Number one',
      'Your Markets Officer must take a lead, and keep the others.',
      1,
      { type: 'leads', of: [SELF] },
      investors(1, 2),
    ),
    forecast(
      'launch',
      'A launch this year',
      'Your Partnerships Officer must finish it.',
      1,
      projects(),
      investors(2, 2),
    ),
    open('think-tank', 'Fund a think tank', 'Your Lobbyist gets something to sell, with your traders’ money.', [
      pay(3),
      gain(SELF, 1, 'draw'),
    ]),
    open('divest', 'Sell a division', 'It was never really part of the vision.', [
      grant(SELF, MARKET, -1),
      gain(SELF, 2, 'capital'),
    ]),
  ]),
  ...menu('chief-executive', 'play', [
    accord('buy-a-stake', 'Buy their stake', 'One share, with no queue and no auction.', [
      grant(CORPORATION, MARKET, -1),
      grant(SELF, MARKET, 1),
      pay(5),
      gain(CORPORATION, 5, 'capital'),
    ]),
    accord('sell-a-stake', 'Sell them a stake', 'It means more to them than to you.', [
      grant(SELF, MARKET, -1),
      grant(CORPORATION, MARKET, 1),
      pay(5, CORPORATION),
      gain(SELF, 5, 'capital'),
    ]),
    accord('consortium', 'Form a consortium', 'Two buyers, one firm of lawyers.', [
      ...[SELF, CORPORATION].flatMap((who) => [pay(2, who), next(who, 'shareCost', -1, MARKET)]),
    ]),
    open('foundation', 'Endow a foundation', 'The newspapers will be kind to whomever you like.', [
      pay(6),
      { type: 'backing', who: SELF, backing: 'media' },
    ]),
    secret('due-diligence', 'Due diligence', 'Learn what they can afford before you talk terms.', [
      pay(1),
      reveal('holdings', CORPORATION),
    ]),
  ]),
];

export const INITIATIVES: Initiative[] = [...OF_THE_RULEBOOKS_ROLES, ...OF_THE_FURTHER_ROLES];
