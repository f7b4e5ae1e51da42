import { best } from '../../../../engine/lists.ts';
import { checkMeans } from '../../modules/initiatives/public/terms.ts';
import type { InitiativeAsk } from '../../modules/initiatives/public/types.ts';
import type { Action } from '../../public/actions.ts';
import { sharesIn } from '../../public/board.ts';
import { sayIn } from '../../public/say.ts';
import type { Effect } from '../../public/vocabulary.ts';
import { largestHolder } from '../holdings.ts';
import type { Mind } from '../mind.ts';
import { wanted } from '../wants.ts';

/** In a market whose lead counts this round, it makes shares cheaper for itself if it is behind, and dearer for its rival if not. */
export function marketInitiative(mind: Mind, { menu, means }: InitiativeAsk): Action | undefined {
  const say = sayIn(mind.reference);
  const { board, id } = mind;
  const counted = wanted(mind, 'leads').filter(
    ({ teams, everyRound }) => teams.includes(id) && (everyRound || mind.incomesLeft === 0),
  );
  const want = best(counted, ({ worth, gap }) => worth * (gap > 0 ? 2 : 1));
  const market = want?.measure.markets?.[0];
  const rival = market && largestHolder(sharesIn(board, market), [id]);
  if (!want || !market || !rival) return undefined;
  const isBehind = want.gap > 0;
  const serves = (effect: Effect): boolean =>
    effect.type === 'rule' &&
    effect.rule === 'shareCost' &&
    effect.place === '$market' &&
    (isBehind ? effect.who === '$self' && effect.amount < 0 : effect.who === '$corporation' && effect.amount > 0);
  const initiative = menu.find(({ kind, effects }) => kind === 'public' && effects.some(serves));
  const targets = isBehind ? { market } : { market, corporation: rival };
  if (!initiative || initiative.targets.length !== Object.keys(targets).length) return undefined;
  return checkMeans(means, initiative.effects, { self: id, ...targets }, say)
    ? undefined
    : { type: 'take-initiative', initiative: initiative.id, targets };
}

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
