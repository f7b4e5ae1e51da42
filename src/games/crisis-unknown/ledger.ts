import { best, count, must, withId } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import type { Unit } from './modules/map/public/types.ts';
import { resizeMarket, setShares } from './modules/markets/public/shares.ts';
import { cityOf, sharesIn, standingOf, ventureOf } from './public/board.ts';
import { boundsOf } from './public/bounds.ts';
import { type Cause, UNDISCLOSED } from './public/causes.ts';
import { sharesHeld } from './public/conditions.ts';
import type { Account } from './public/events.ts';
import { clamp } from './public/lookup.ts';
import { inForce, type Modifier, unlimited } from './public/numbers.ts';
import type { MarketId, NationId, TeamId, UnitId } from './public/terms.ts';
import { ministryOf, officeOf } from './state.ts';
import { FACILITATOR_ONLY, membersOfTeams, type Situation, type Turn } from './turn.ts';

/** Where an account's number is kept. */
interface Cell {
  value: number;
  /** Whose secret it is. Null is the facilitator's, and without it the number is public. */
  keeper?: TeamId | null;
  write(value: number, cause: Cause): void;
}

/** The one way in which a number changes: it is read before and after, and any difference is told with its cause. */
export function record(turn: Turn, account: Account, cause: Cause, change: () => void): void {
  const before = balance(turn, account);
  change();
  const { value: after, keeper } = cellOf(turn, account);
  if (after === before) return;
  if (keeper) officeOf(turn.state, keeper).news++;
  turn.emit({ type: 'ledger', account, before, after, cause }, seatsOfKeeper(turn, keeper));
}

/** Adds to a number, as far as its limits allow. */
export function post(turn: Turn, account: Account, amount: number, cause: Cause): void {
  if (amount !== 0) setBalance(turn, account, balance(turn, account) + amount, cause);
}

export function setBalance(turn: Turn, account: Account, value: number, cause: Cause): void {
  const cell = cellOf(turn, account);
  const limited = clamp(value, ...boundsOf(turn, account, cell.value)) || 0;
  if (account.type === 'market-size') vacate(turn, account.market, limited, cause);
  if (limited !== cell.value) record(turn, account, cause, () => cell.write(limited, cause));
}

export function balance(situation: Situation, account: Account): number {
  return cellOf(situation, account).value;
}

/** As much of an amount as the number's limits leave room for. */
export function roomFor(situation: Situation, account: Account, amount: number): number {
  const value = balance(situation, account);
  return clamp(value + amount, ...boundsOf(situation, account, value)) - value;
}

/** The seats that may read an account, or nothing when everyone may. */
export function readersOf(situation: Situation, account: Account): readonly Seat[] | undefined {
  return seatsOfKeeper(situation, cellOf(situation, account).keeper);
}

export function postStability(turn: Turn, team: NationId, amount: number, cause: Cause): void {
  post(turn, { type: 'standing', team, field: 'stability' }, amount, cause);
}

export function postCapital(turn: Turn, team: TeamId, amount: number, cause: Cause): void {
  post(turn, { type: 'goods', team, field: 'capital' }, amount, cause);
}

export function postMilitary(turn: Turn, team: NationId, amount: number, cause: Cause): void {
  post(turn, { type: 'budget', team, field: 'military' }, amount, cause);
}

export function addModifier(turn: Turn, modifier: Modifier): void {
  const { rule, team, place, cause } = modifier;
  // The board is public, so it keeps no secret cause.
  const shown = turn.insiders ? { ...modifier, cause: UNDISCLOSED } : modifier;
  record(turn, { type: 'rule', rule, team, place }, cause, () => turn.board.modifiers.push(shown));
}

export function unitOf({ board }: Situation, id: UnitId): Unit {
  return withId(board.map.units, id);
}

/** A market loses its empty shares first, and then its largest holder's. */
function vacate(turn: Turn, market: MarketId, size: number, cause: Cause): void {
  const shares = sharesIn(turn.board, market);
  while (count(shares, (holder) => holder !== null) > size) {
    const team = must(best(turn.board.corporations, (corporation) => sharesHeld(turn.board, corporation, market)));
    post(turn, { type: 'shares', team, market }, -1, cause);
  }
}

function seatsOfKeeper({ state }: Situation, keeper: Cell['keeper']): readonly Seat[] | undefined {
  if (keeper === undefined) return undefined;
  return keeper === null ? FACILITATOR_ONLY : membersOfTeams(state, keeper);
}

function cellOf(situation: Situation, account: Account): Cell {
  const { state, board } = situation;
  switch (account.type) {
    case 'standing':
      return field(standingOf(board, account.team), account.field);
    case 'budget':
      return field(ministryOf(state, account.team), account.field, account.team);
    case 'goods':
      return field(officeOf(state, account.team).goods, account.field, account.team);
    case 'backing':
      return field(officeOf(state, account.team).goods.backing, account.backing, account.team);
    case 'operations':
      return field(ministryOf(state, account.team).operations, account.area, account.team);
    case 'influence': {
      const { influence } = ministryOf(state, account.team);
      const write = (value: number): void => {
        if (value > 0) influence[account.city] = value;
        else delete influence[account.city];
      };
      return { ...field(influence, account.city, account.team), write };
    }
    case 'shares': {
      const shares = sharesIn(board, account.market);
      const value = count(shares, (holder) => holder === account.team);
      return { value, write: (held) => setShares(shares, account.team, held) };
    }
    case 'market-size': {
      const shares = sharesIn(board, account.market);
      return { value: shares.length, write: (size) => resizeMarket(shares, size) };
    }
    case 'garrison':
      return field(cityOf(board, account.city), 'garrison');
    case 'power':
      return powerCell(situation, unitOf(situation, account.unit));
    case 'venture':
      return field(must(ventureOf(board, account), 'venture'), 'steps');
    case 'track':
      return field(board.tracks, account.storyline);
    case 'front':
      if (board.crisis) return field(board.crisis.fronts[account.front], 'progress');
      return field(state.looming.progress, account.front, null);
    case 'threat':
      return board.crisis ? field(board.crisis, 'threat') : field(state.looming, 'threat', null);
    case 'rule': {
      const { rule, team, place } = account;
      const write = (value: number, cause: Cause): void => {
        const amount = value - unlimited(board, rule, team, place);
        board.modifiers.push({ rule, amount, team, place, until: null, cause });
      };
      return { value: inForce(board, rule, team, place), write };
    }
  }
}

function field<Key extends string>(holder: Record<NoInfer<Key>, number>, key: Key, keeper?: TeamId | null): Cell {
  const write = (value: number): void => {
    holder[key] = value;
  };
  return { value: holder[key] ?? 0, keeper, write };
}

/** The power of a unit that no team commands is always shown. */
function powerCell({ state, board }: Situation, unit: Unit): Cell {
  const commanded = board.nations.includes(unit.owner);
  const value = state.power[unit.id] ?? 0;
  const write = (power: number): void => {
    state.power[unit.id] = power;
    if (!commanded) unit.seen = power;
  };
  return { value, keeper: commanded ? unit.owner : undefined, write };
}
