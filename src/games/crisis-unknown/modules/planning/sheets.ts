import { copy, fixed } from '../../../../engine/json.ts';
import { sum } from '../../../../engine/lists.ts';
import { aid } from '../../effects/apply.ts';
import { post, postMilitary, setBalance } from '../../ledger.ts';
import type { Cause } from '../../public/causes.ts';
import { total } from '../../public/numbers.ts';
import { sayIn } from '../../public/say.ts';
import { AREAS, type NationId } from '../../public/terms.ts';
import { ministryOf, officeOf } from '../../state.ts';
import type { Turn } from '../../turn.ts';
import { judgePromises } from '../trade/module.ts';
import { settleCity } from './cities.ts';
import { awardContracts } from './contracts.ts';
import { sheetAsk } from './drafts.ts';
import { bidWorth, espionageWorth, projectedStability, spent } from './public/sheet.ts';
import type { Sheet, SheetAsk } from './public/types.ts';

const CAUSE: Cause = { id: 'sheets' };

/** All sheets take effect together. */
export function resolveSheets(turn: Turn): void {
  const say = sayIn(turn.scenario);
  const { state, board } = turn;
  const plans = board.nations.map((nation) => ({ nation, sheet: collect(turn, nation) }));
  const attacks = plans.flatMap(({ nation, sheet }) => {
    const amount = espionageWorth(board, nation, sheet);
    if (sheet.target === null || amount === 0) return [];
    return [{ round: board.round, by: nation, on: sheet.target, operation: null, amount, success: true }];
  });
  state.spying.push(...attacks.map(fixed));
  for (const { nation, sheet } of plans) {
    // One entry for the whole change, since its parts would tell what the nation spent and what was spent against it.
    const espionage = sum(attacks.filter(({ on }) => on === nation).map(({ amount }) => amount));
    const stability = total(projectedStability(board, nation, sheet, say, espionage));
    setBalance(turn, { type: 'standing', team: nation, field: 'stability' }, stability, { id: 'government' });
  }
  for (const { nation, sheet } of plans) fund(turn, nation, sheet);
  for (const city of Object.keys(board.cities)) settleCity(turn, city);
  for (const { nation, sheet } of plans) sheet.contracts = awardContracts(turn, nation, sheet.contracts);
  judgePromises(turn, 'contract');
}

/** With no plan all Support goes to Government. The contracts are awarded either way. */
function collect(turn: Turn, nation: NationId): Sheet {
  const ministry = ministryOf(turn.state, nation);
  const ask = sheetAsk(turn, nation);
  const drafted = ask.planned;
  const sheet = drafted ? affordable(ask) : { ...ask.sheet, government: ask.support };
  ministry.sheet = sheet;
  turn.emit({ type: 'sheet', nation, sheet, drafted }, officeOf(turn.state, nation).seats);
  const cards = Math.max(0, spent(sheet, ask.secondVoteCost) - ministry.support);
  post(turn, { type: 'goods', team: nation, field: 'supportCards' }, -cards, CAUSE);
  return sheet;
}

/** Cuts a draft that events have pushed over its budget: the second vote goes first, and Government last. */
function affordable({ sheet: draft, support, secondVoteCost }: SheetAsk): Sheet {
  const sheet = copy(draft);
  const excess = (): number => Math.max(0, spent(sheet, secondVoteCost) - support);
  const cut = (amount: number): number => Math.max(0, amount - excess());
  if (excess() > 0) sheet.secondVote = false;
  for (const area of AREAS) sheet.operations[area] = cut(sheet.operations[area]);
  for (const bid of sheet.bids.toReversed()) bid.amount = cut(bid.amount);
  for (const field of ['espionage', 'relief', 'military', 'government'] as const) sheet[field] = cut(sheet[field]);
  return { ...sheet, bids: sheet.bids.filter(({ amount }) => amount > 0) };
}

function fund(turn: Turn, team: NationId, sheet: Sheet): void {
  const say = sayIn(turn.scenario);
  postMilitary(turn, team, sheet.military, CAUSE);
  for (const area of AREAS) post(turn, { type: 'operations', team, area }, sheet.operations[area], CAUSE);
  for (const { city, lines } of bidWorth(turn.board, team, sheet, say)) {
    post(turn, { type: 'influence', team, city }, total(lines), { id: 'diplomacy' });
  }
  aid(turn, team, 'planning', sheet.relief, { id: 'relief' });
}
