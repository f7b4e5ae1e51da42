import type { Say } from '../../../public/say.ts';
import { AREAS, type TeamId } from '../../../public/terms.ts';
import { checkPromises } from '../../trade/public/pledges.ts';
import { termsOf } from '../../trade/public/terms.ts';
import type { Offer, Pledge, Trading } from '../../trade/public/types.ts';
import type { Wish } from '../public/types.ts';

export type Opening = Pick<Offer, 'give' | 'want'>;

/** About what a Support card fetches. */
const OPENING_SUM = 4;

/** An offer that would grant a wish at about the usual price, if the team can make one now. */
export function openingFor(wish: Wish, ask: Trading, to: TeamId, say: Say): Opening | undefined {
  const { goods, team: from } = ask;
  const capital = Math.min(OPENING_SUM, goods.capital);
  const [nothing, card] = [termsOf(), termsOf({ supportCards: 1 })];
  const ifLegal = (opening: Opening): Opening | undefined =>
    checkPromises(ask, { from, to, ...opening }, say) ? undefined : opening;
  const mutual = (pledge: Pledge): Opening | undefined =>
    ifLegal({ give: termsOf({}, [pledge]), want: termsOf({}, [pledge]) });
  switch (wish.type) {
    case 'contract':
      return ifLegal({ give: termsOf({}, [wish]), want: card });
    case 'vote':
      return ifLegal({ give: termsOf({}, [wish]), want: nothing });
    case 'target':
      return mutual(wish);
    case 'peace':
      return mutual({ type: 'peace' });
    case 'support':
      return goods.supportCards > 0
        ? AREAS.map((area) => ifLegal({ give: card, want: termsOf({}, [{ type: 'contract', area }]) })).find(Boolean)
        : undefined;
    case 'capital':
      return capital > 0 ? { give: termsOf({ capital }), want: capital < OPENING_SUM ? nothing : card } : undefined;
    case 'amends':
      return { give: termsOf({ capital }), want: nothing };
    default:
      return undefined;
  }
}
