import { at, must, range, sum } from '../../../../engine/lists.ts';
import { giftTo } from '../../modules/crisis/bot/index.ts';
import type { Assignment } from '../../modules/map/bot/index.ts';
import { cityIn } from '../../modules/map/public/combat.ts';
import { prospects } from '../../modules/operations/bot/index.ts';
import { type Parcel, parcel, security } from '../../modules/planning/bot/index.ts';
import { supportIncome } from '../../modules/planning/public/income.ts';
import { blankSheet } from '../../modules/planning/public/sheet.ts';
import { MOST_CITY_BIDS, type Sheet, type SheetAsk } from '../../modules/planning/public/types.ts';
import { everyoneMeant } from '../../public/conditions.ts';
import { total } from '../../public/numbers.ts';
import type { Operation } from '../../public/reference.ts';
import { GARRISON } from '../../public/terms.ts';
import type { Effect } from '../../public/vocabulary.ts';
import { gather } from '../gather.ts';
import { VOTE } from '../holdings.ts';
import { covers, wanted } from '../wants.ts';
import { aimsOf, measuresIn, pursuitsOf } from './aims.ts';
import { type Assault, cityLine } from './cities.ts';
import { aidWorth } from './crisis.ts';
import { STRONG_OBJECTIVE, type StrongMind } from './mind.ts';
import { bestProgramme, costsOf, type Line, type Model } from './programme.ts';

/** The part of a later round's income that is likely to be free for cities, before the crisis and during it. */
const FREE = { calm: 0.85, crisis: 0.6 };
/** What a Support that a later round does not bid is worth. */
const SPARE = 1.1;
/** What storming a city costs in stability and ill will. */
const OUTRAGE = 6;
/** The operations of a round cannot be made up later, so they count for this much more than other help. */
const KEPT_UP = 2;

/** This round's part of the best programme of bids. What they leave goes on whatever else is worth most. */
export function plannedSheet(mind: StrongMind, ask: SheetAsk, iterations: number): Sheet {
  const rng = mind.luck();
  const duty = ask.takesRelief ? giftTo(mind, 'planning', ask.support) : 0;
  const budgets = [ask.support - duty, ...laterBudgets(mind)];
  const options = parcelsFor(mind, ask);
  // An assault that is for the sake of battles won is priced like any other parcel.
  const forBattles = wanted(mind, 'feats').some(({ measure, gap }) => measure.feat === 'battles' && gap > 0);
  const funding = forBattles ? undefined : options.find(isAssault);
  const assault = funding?.assignment && assaultOf(mind, funding.assignment);
  const parcels = options.filter((one) => one !== funding);
  const rest = range(at(budgets, 0) + 1).map((left) => spendOn(parcels, left, blankSheet(ask.sheet.contracts)).worth);

  const pursuits = pursuitsOf(mind, 'cities');
  const own = gather(pursuits, ({ goal }) => measuresIn(goal)).filter(
    (what) => what.type === 'cities' && everyoneMeant(mind.board, what.of, { self: mind.id }).includes(mind.id),
  );
  const cities = gather(mind.reference.cities, ({ id }) => {
    const measures = own.filter((what) => ('cities' in what ? covers(what.cities, id) : true));
    const means = { most: Math.max(...budgets), assault: assault?.city === id ? assault : undefined };
    return measures.length > 0 ? [{ id, line: cityLine(mind, id, measures, pursuits, means, rng) }] : [];
  });
  const lines = [assaultLine(mind, funding), ...cities.map(({ line }) => line)];
  const model: Model = {
    rounds: mind.roundsLeft,
    lines,
    aims: aimsOf(mind, pursuits, lines, rng),
    width: MOST_CITY_BIDS,
    overspent(costs) {
      const round = costs.findIndex((cost, index) => cost > at(budgets, index));
      return round < 0 ? undefined : round;
    },
    restWorth: (costs) => at(rest, at(budgets, 0) - at(costs, 0)) - SPARE * (sum(costs) - at(costs, 0)),
  };
  const programme = bestProgramme(model, iterations, rng);

  const sheet = { ...blankSheet(ask.sheet.contracts), relief: duty };
  sheet.bids = cities
    .map(({ id }, place) => ({ city: id, amount: at(at(programme, place + 1), 0) }))
    .filter(({ amount }) => amount > 0);
  if (at(at(programme, 0), 0) > 0) funding?.take(sheet);
  const { left } = spendOn(parcels, at(budgets, 0) - at(costsOf(model, programme), 0), sheet);
  for (const point of range(left)) {
    const bid = sheet.bids[point % Math.max(1, sheet.bids.length)];
    if (bid) bid.amount++;
    else sheet.government++;
  }
  return sheet;
}

function laterBudgets({ board, id, incomesLeft }: StrongMind): number[] {
  const income = total(supportIncome(board, id, 0));
  return range(incomesLeft).map((ahead) => {
    const isCrisis = board.crisis !== null || board.round + ahead >= board.rounds / 2;
    return Math.round(income * FREE[isCrisis ? 'crisis' : 'calm']);
  });
}

function spendOn(parcels: readonly Parcel[], support: number, sheet: Sheet): { worth: number; left: number } {
  let [worth, left] = [0, support];
  for (const one of parcels) {
    if (one.cost > left || !one.take(sheet)) continue;
    left -= one.cost;
    worth += one.worth;
  }
  return { worth, left };
}

/** Everything but bids, best value first. */
function parcelsFor(mind: StrongMind, ask: SheetAsk): Parcel[] {
  const relief = ask.takesRelief ? STRONG_OBJECTIVE * aidWorth(mind, 'planning') : 0;
  const keenness = sum(wanted(mind, 'resolutions').map(({ gap, worth }) => (gap > 0 ? worth / 8 : 0)));
  return [
    ...security(mind),
    ...prospects(mind).map(({ operation, worth }) =>
      parcel(operation.cost, operationWorth(mind, operation, worth), (sheet) => {
        sheet.operations[operation.area] += operation.cost;
      }),
    ),
    parcel(ask.secondVoteCost, VOTE + keenness, (sheet) => Object.assign(sheet, { secondVote: true })),
    ...range(ask.support).map(() => parcel(1, relief, (sheet) => sheet.relief++)),
  ]
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth / Math.max(0.1, b.cost) - a.worth / Math.max(0.1, a.cost));
}

/** It pays for no secret that its plans would not use, and bids for a city rather than sway it. */
function operationWorth(mind: StrongMind, { effects, percent }: Operation, usual: number): number {
  const aid = sum(effects.map((effect) => (effect.type === 'aid' ? effect.amount : 0)));
  if (aid > 0 && usual > 0) return KEPT_UP * STRONG_OBJECTIVE * aidWorth(mind, 'operations') * aid * (percent / 100);
  const isIdle = (effect: Effect): boolean =>
    effect.type === 'reveal' ? effect.secret !== 'omens' : ['influence', 'steal', 'guard'].includes(effect.type);
  return effects.every(isIdle) ? 0 : usual;
}

function isAssault({ assignment }: Parcel): boolean {
  return assignment?.mission.enemy === GARRISON;
}

function assaultOf(mind: StrongMind, { mission, cost, power }: Assignment): Assault {
  const march = cost - power * mind.number('powerCost');
  const rounds = Math.max(0, Math.ceil(march / (mind.number('pulses') * mind.number('armyRange'))) - 1);
  return { city: must(cityIn(at(mission.posts, 0), mind.reference)).id, rounds };
}

/** Paying for this round's assault, if the commander has one in mind. */
function assaultLine(mind: StrongMind, funding: Parcel | undefined): Line {
  return {
    measures: [],
    costs: range(mind.roundsLeft).map((round) => (round === 0 && funding ? [0, funding.cost] : [0])),
    play: ([storms]) => ({ levels: [], worth: storms ? -OUTRAGE : 0 }),
  };
}
