import type { InitiativeAsk } from '../../modules/initiatives/public/types.ts';
import type { Action } from '../../public/actions.ts';
import type { Effect } from '../../public/vocabulary.ts';
import type { Mind } from '../mind.ts';

/** Whether a move is an initiative that pays for a secret or an empty share, or sells cards that would win contracts. */
export function isWasteful({ incomesLeft }: Mind, { menu }: InitiativeAsk, move: Action): boolean {
  const wastes = (effect: Effect): boolean => {
    if (effect.type === 'chance') return effect.effects.some(wastes);
    if (effect.type !== 'rule') return effect.type === 'reveal' || effect.type === 'market-size';
    return effect.rule === 'supportCards' && effect.amount < 0 && incomesLeft > 1;
  };
  return (
    move.type === 'take-initiative' && menu.some(({ id, effects }) => id === move.initiative && effects.some(wastes))
  );
}
