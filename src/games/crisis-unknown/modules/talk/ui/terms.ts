import type { TeamId } from '../../../public/terms.ts';
import { checkPromises } from '../../trade/public/pledges.ts';
import { termsOf } from '../../trade/public/terms.ts';
import type { Pledge, Terms, Trading } from '../../trade/public/types.ts';
import type { Wish } from '../public/types.ts';

/** The Capital that an offer of some starts from. */
const OPENING_SUM = 4;

/** The side of an offer that would grant a wish, if the team can make one now. */
export function termsFor(wish: Wish, ask: Trading, to: TeamId): Terms | undefined {
  const capital = Math.min(OPENING_SUM, ask.goods.capital);
  const promise = (pledge: Pledge): Terms | undefined => {
    const give = termsOf({}, [pledge]);
    return checkPromises(ask, { from: ask.team, to, give, want: termsOf() }) ? undefined : give;
  };
  switch (wish.type) {
    case 'contract':
    case 'vote':
    case 'target':
      return promise(wish);
    case 'peace':
      return promise({ type: 'peace' });
    case 'support':
      return ask.goods.supportCards > 0 ? termsOf({ supportCards: 1 }) : undefined;
    case 'capital':
      return capital > 0 ? termsOf({ capital }) : undefined;
    case 'amends':
      return termsOf({ capital });
    default:
      return undefined;
  }
}
