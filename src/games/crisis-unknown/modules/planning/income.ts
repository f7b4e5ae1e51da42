import { applyEffect } from '../../effects/apply.ts';
import { balance, post, postCapital, setBalance } from '../../ledger.ts';
import { teamsOf } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import type { Account } from '../../public/events.ts';
import { inForce, type Term, total } from '../../public/numbers.ts';
import { AREAS, type TeamId } from '../../public/terms.ts';
import { ministryOf, officeOf } from '../../state.ts';
import type { Turn } from '../../turn.ts';
import { capitalIncome, supportIncome } from './public/income.ts';

const INCOME: Cause = { id: 'income' };

export function payIncome(turn: Turn): void {
  const { state, board } = turn;
  const tell = (team: TeamId, resource: 'support' | 'capital', lines: Term[]): void => {
    const office = officeOf(state, team);
    office.income = lines;
    turn.emit({ type: 'income', team, resource, lines }, office.seats);
  };
  for (const team of board.nations) {
    const lines = supportIncome(board, team, ministryOf(state, team).nextSupport);
    tell(team, 'support', lines);
    setBalance(turn, { type: 'budget', team, field: 'nextSupport' }, 0, INCOME);
    post(turn, { type: 'budget', team, field: 'support' }, total(lines), INCOME);
    postCapital(turn, team, inForce(board, 'nationCapital', team), INCOME);
  }
  for (const team of board.corporations) {
    const lines = capitalIncome(turn, team);
    tell(team, 'capital', lines);
    postCapital(turn, team, total(lines), INCOME);
    post(turn, { type: 'goods', team, field: 'supportCards' }, inForce(board, 'supportCards', team), INCOME);
    applyEffect(turn, { type: 'draw', who: team, amount: inForce(board, 'eventCards', team) }, {}, INCOME);
  }
}

/** Support does not carry over in any form, and Capital only up to its limit. */
export function expireFunds(turn: Turn): void {
  const { board } = turn;
  const expire = (account: Account): void => setBalance(turn, account, 0, { id: 'round-ended' });
  for (const team of board.nations) {
    expire({ type: 'budget', team, field: 'support' });
    expire({ type: 'budget', team, field: 'military' });
    for (const area of AREAS) expire({ type: 'operations', team, area });
  }
  for (const team of teamsOf(board)) {
    expire({ type: 'goods', team, field: 'supportCards' });
    const excess = balance(turn, { type: 'goods', team, field: 'capital' }) - inForce(board, 'capitalCarried', team);
    if (excess > 0) postCapital(turn, team, -excess, { id: 'not-carried' });
  }
}
