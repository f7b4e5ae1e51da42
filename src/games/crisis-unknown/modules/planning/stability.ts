import { applyEffects } from '../../effects/apply.ts';
import { standingOf } from '../../public/board.ts';
import { holds } from '../../public/conditions.ts';
import { get } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import type { NationId } from '../../public/terms.ts';
import type { Turn } from '../../turn.ts';

/** Unrest comes with each fall to its threshold. One nation's may bring on another's, but none comes twice at once. */
export function reviewUnrest(turn: Turn, suffered: readonly NationId[] = []): void {
  const { board } = turn;
  for (const nation of board.nations) {
    const standing = standingOf(board, nation);
    const wasInUnrest = standing.inUnrest;
    standing.inUnrest = standing.stability <= inForce(board, 'unrestAt', nation);
    if (!standing.inUnrest || wasInUnrest || suffered.includes(nation)) continue;
    suffer(turn, nation, 'unrest');
    reviewUnrest(turn, [...suffered, nation]);
    return;
  }
}

/** At the end of a round. A nation has one upheaval in a game at most. */
export function reviewUpheaval(turn: Turn): void {
  const { board } = turn;
  for (const nation of board.nations) {
    const standing = standingOf(board, nation);
    standing.lowRounds = standing.stability <= inForce(board, 'upheavalAt', nation) ? standing.lowRounds + 1 : 0;
    if (standing.hadUpheaval || standing.lowRounds < inForce(board, 'upheavalRounds', nation)) continue;
    standing.hadUpheaval = true;
    suffer(turn, nation, 'upheaval');
  }
}

export function reviewObligations(turn: Turn): void {
  for (const nation of turn.board.nations) {
    for (const { title, condition, otherwise } of get(turn.scenario.nations, nation).obligations) {
      if (holds(turn, condition, { self: nation })) continue;
      turn.emit({ type: 'obligation', nation, title });
      applyEffects(turn, otherwise, { self: nation }, { id: 'obligation', text: title });
    }
  }
}

function suffer(turn: Turn, nation: NationId, level: 'unrest' | 'upheaval'): void {
  const { title, text, effects } = get(turn.scenario.nations, nation)[level];
  turn.emit({ type: 'unrest', nation, level, title, text });
  applyEffects(turn, effects, { self: nation }, { id: 'unrest', text: title });
}
