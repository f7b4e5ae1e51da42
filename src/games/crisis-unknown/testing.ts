import { copy } from '../../engine/json.ts';
import { makePlan } from '../../engine/planning.ts';
import { Playout } from '../../engine/playout.ts';
import { plannedRuleset, rulesetOf } from '../../engine/ruleset.ts';
import { phaseClock } from '../../megagame/public/phases.ts';
import { applyEffects } from './effects/apply.ts';
import { crisisUnknown } from './game.ts';
import { balance, setBalance } from './ledger.ts';
import { MODULES } from './modules/index.ts';
import { noOrders } from './modules/map/public/orders.ts';
import { settleCity } from './modules/planning/module.ts';
import { PHASES } from './phases.ts';
import { get } from './public/lookup.ts';
import { NO_ANSWER } from './public/rules.ts';
import { rulesOf } from './rules.ts';
import { scenario } from './scenario/index.ts';
import { turnOf } from './turn.ts';

/** The numbers that the tests are worked out from, so that tuning the scenario breaks none of them. */
const PINNED = `
  stabilityFloor -12  stabilityCeiling 8  stabilityPerSupport 3  nationCapital 2  unrestAt -6  upheavalAt -10
  upheavalRounds 2  secondVoteCost 3  proposals 1  pulses 2  powerCost 1  mostPower 5  moveCost 1  ruggedCost 3
  armyRange 2  shipRange 3  mostFerried 2  rebuildCost 4  carrierCost 6  baseCost 3  airBonus 2  ruggedDefence 2
  routMargin 4  carrierLoss 2  occupationCost 1  strikeCost 5  strikeStability 5  strikeSupport 3  homelandHit 8
  fallout 1  strikeThreat 10  startingCapital 12  contractCapital 3  sharesPerCapital 2  supportCards 3  eventCards 1
  capitalCarried 12  warShareCost 1  lastBettingRound 2  projectSteps 3  partnershipGames 2  mediaSwing 2
  businessCapital 4  guardPenalty 30  tabledResolutions 0`;

const GAME_RULES = rulesOf(MODULES);

const episode = (title, effects = []) => ({ title, text: `${title}.`, effects });
export const playable = (id, effects, rest = {}) => ({ id, ...episode(id, effects), targets: [], ...rest });
export const change = (type, who, amount) => ({ type, who, amount });
export const atLeast = (amount, measure) => ({ type: 'at-least', measure, amount });

/** The real map and teams, levelled: every nation has 12 Support, and no units, edge or troubles of its own. */
function plainScenario() {
  const plain = copy(scenario);
  for (const rule of Object.keys(plain.numbers)) plain.numbers[rule] = 0;
  for (const [, rule, value] of PINNED.matchAll(/(\w+) (-?\d+)/g)) plain.numbers[rule] = Number(value);
  for (const nation of plain.nations) {
    const start = { baseSupport: 12, stability: 0, warheads: 2, air: 2, bases: [], units: [] };
    const episodes = { edge: episode('Edge'), unrest: episode('Unrest'), upheaval: episode('Upheaval') };
    Object.assign(nation, { start, obligations: [], ...episodes });
  }
  for (const city of plain.cities) city.start.garrison = 3;
  for (const market of plain.markets) Object.assign(market, { baseCost: 2, start: { shares: 8 } });
  for (const crisis of plain.crises) {
    Object.assign(crisis, { effects: [], eachRound: [], stakes: [], threat: 50, doubt: 0, leastPercent: 0 });
    crisis.motion = { ...episode('Rescue'), kind: 'humanitarian', threshold: 'third' };
    for (const front of crisis.fronts) front.need = 24;
  }
  return { ...plain, rounds: 6, scales: false, banked: 0, crisis: 'asteroid', bonuses: [[]] };
}

/** A game with short ways to reach a position. Every action goes through the schema and the check. */
export class HallPlayout extends Playout {
  get board() {
    return this.state.board;
  }

  seat(team, role) {
    return role ? this.board.teams[team].seats[role] : this.state.offices[team].seats[0];
  }

  team(id) {
    return this.view(this.seat(id)).team;
  }

  /** The open decision of a type that is put to a team, or to the facilitator, with an actor who may answer it. */
  open(who, type) {
    const actors = who === 'facilitator' ? [who] : this.state.offices[who].seats;
    for (const { id, clock, actors: able } of this.decisions()) {
      const actor = able.find((one) => actors.includes(one));
      if (actor !== undefined && id.split('/')[0] === type) return { id, clock, actor, ask: this.ask(id, actor) };
    }
    return undefined;
  }

  do(who, action) {
    const { reference } = this.ruleset;
    const decision = PHASES[this.board.phase].open
      .map((type) => this.open(who, type))
      .find((open) => open && crisisUnknown.check(open.ask, action, reference) !== NO_ANSWER);
    if (!decision) throw new Error(`No decision of ${who} takes "${action.type}"`);
    this.act(decision.actor, crisisUnknown.schemas.action.parse(action), decision.id);
    return this;
  }

  rule(action) {
    return this.do('facilitator', { reason: 'As agreed.', ...action });
  }

  plan(nation, parts) {
    return this.do(nation, { type: 'fill', sheet: { ...this.open(nation, 'sheet').ask.sheet, ...parts } });
  }

  order(nation, orders) {
    return this.do(nation, { type: 'orders', orders: { ...noOrders(), ...orders } });
  }

  /** Lets the clock of a team's decision run out. */
  timeOut(who, type) {
    this.apply({ type: 'expire', clock: this.open(who, type).clock });
    return this;
  }

  /** Hands in a draft as it stands. Its blank contracts go to the last corporation, so that no lot upsets a test's sums. */
  #handIn(nation) {
    const { contracts } = this.open(nation, 'sheet').ask.sheet;
    const awards = Object.entries(contracts).map(([area, holder]) => [area, holder ?? this.board.corporations.at(-1)]);
    this.plan(nation, { contracts: Object.fromEntries(awards) });
  }

  /** Runs on to a phase, by the clock. Nations that have no draft hand in one that spends nothing. */
  until(phase, round = this.board.round) {
    while (this.board.phase !== phase || this.board.round < round) {
      const step = ['publish', 'proceed'].find((type) => this.open('facilitator', type));
      if (step) this.do('facilitator', { type: step });
      else {
        for (const nation of this.board.nations) if (this.board.phase === 'planning') this.#handIn(nation);
        this.apply({ type: 'expire', clock: phaseClock(this.board) });
      }
    }
    return this;
  }

  affect(effects, scope = {}) {
    return this.#arrange((turn) => applyEffects(turn, effects, scope, { id: 'ruling', text: 'Test' }));
  }

  set(account, value) {
    return this.#arrange((turn) => {
      setBalance(turn, account, value, { id: 'ruling', text: 'Test' });
      if (account.type === 'influence') settleCity(turn, account.city);
    });
  }

  balance(account) {
    return balance(turnOf(GAME_RULES, this.state, this), account);
  }

  stability(nation) {
    return this.board.standings[nation].stability;
  }

  /** Puts a unit on the map, and returns its id. */
  place(owner, kind, region, power = 0) {
    this.affect([{ type: 'unit', owner, kind, region, power }]);
    return this.board.map.units.at(-1).id;
  }

  unit(id) {
    return { ...get([...this.board.map.units], id), power: this.state.power[id] };
  }

  /** The next dice to be rolled in battle: the attacker's, the defender's, and so on. */
  roll(...dice) {
    this.rng('dice').die = () => dice.shift();
    return this;
  }

  /** The events of a type that a team's first seat has seen, or a spectator, or the facilitator. */
  told(type, who) {
    const actor = who === undefined || who === 'facilitator' ? who : this.seat(who);
    return this.events(actor).filter((event) => event.type === type);
  }

  #arrange(arrange) {
    const turn = turnOf(GAME_RULES, this.state, this);
    arrange(turn);
    GAME_RULES.take(turn, 'review');
    return this;
  }
}

/** A game of the plain scenario, after `edit`, run on to a phase of the first round. With `people`, it is planned. */
export function hall({
  phase = 'planning',
  players = 56,
  facilitator = 'auto',
  seed = 1,
  daily = false,
  edit = (_) => {},
  ...plan
} = {}) {
  const content = plainScenario();
  edit(content);
  const ruleset = plan.people
    ? plannedRuleset(
        crisisUnknown,
        { facilitator, daily },
        content,
        makePlan(crisisUnknown, content, { minutes: 200, ...plan }),
      )
    : rulesetOf(crisisUnknown, { players, facilitator, daily }, content);
  return new HallPlayout(ruleset, seed).until(phase);
}

export const standing = (team, field) => ({ type: 'standing', team, field });
export const budget = (team, field) => ({ type: 'budget', team, field });
export const goods = (team, field) => ({ type: 'goods', team, field });
export const influence = (team, city) => ({ type: 'influence', team, city });
