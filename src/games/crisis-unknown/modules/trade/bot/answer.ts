import { best, range } from '../../../../../engine/lists.ts';
import type { Mind } from '../../../bots/mind.ts';
import { allows } from '../../../phases.ts';
import type { Action, AskOf } from '../../../public/actions.ts';
import { isNation } from '../../../public/board.ts';
import type { Reason } from '../../../public/reasons.ts';
import { sayIn } from '../../../public/say.ts';
import { openMotions } from '../../council/public/votes.ts';
import { hasYetToBuy } from '../../markets/public/turns.ts';
import { checkPromises, MOST_PLEDGES } from '../public/pledges.ts';
import { checkAcceptance, checkTrade, isEmpty } from '../public/terms.ts';
import type { Pledge, Terms } from '../public/types.ts';
import { barTo, type Deal, objectionTo, pays, whyNotAtThatPrice } from './appraisal.ts';
import { favoursIn, worthOfFavours } from './favours.ts';
import { CAPITAL_FOR_A_CARD } from './goods.ts';

/** How far a counter-offer moves the price, in Capital. Anything further off is no near miss. */
const REACH = 2 * CAPITAL_FOR_A_CARD;
/** A counter-offer asks a little more than the least that it would take, by whim, so that it gives no price away. */
const CAUTION = { least: 1.02, whim: 0.2 };

interface Step {
  field: 'capital' | 'supportCards';
  amount: number;
}

export function answer(mind: Mind, ask: AskOf<'offer'>): Action {
  const say = sayIn(mind.reference);
  const { from: partner, give: want, want: give, firm } = ask.offer;
  const deal = { partner, give, want };
  const isImpossible = checkAcceptance(ask, say) !== undefined;
  const reason = isImpossible ? excuse(mind, ask, deal) : objectionTo(mind, deal);
  if (!reason) return { type: 'answer', accept: true };
  // To name a price for an event card would show that it holds one.
  const counter = firm || isImpossible || give.goods.events.length > 0 ? undefined : counterTo(mind, ask, deal);
  return { type: 'answer', accept: false, reason, ...(counter && { counter }) };
}

/** What it holds is secret, so it refuses goods that it lacks as it would goods that it has. */
function excuse(mind: Mind, ask: AskOf<'offer'>, deal: Deal): Reason {
  const say = sayIn(mind.reference);
  return barTo(mind, deal) ?? (checkPromises(ask, ask.offer, say) ? { id: 'cannot' } : whyNotAtThatPrice(mind, deal));
}

/** The least change that it would take. It has one offer open to a team at a time, so that each is priced as things stand. */
function counterTo(mind: Mind, ask: AskOf<'offer'>, deal: Deal): { give: Terms; want: Terms; firm: true } | undefined {
  const { partner } = deal;
  const isWaiting = mind.team.offers.some(
    ({ from, to, status }) => from === mind.id && to === partner && status === 'open',
  );
  if (isWaiting || barTo(mind, deal)) return undefined;
  const caution = CAUTION.least + CAUTION.whim * mind.whim(`counter ${partner}`);
  const terms = [...withFavours(mind, deal), ...repriced(mind, deal)].find(
    ({ give, want }) =>
      !isEmpty(give) &&
      !tiesUpCapital(mind, give) &&
      pays(mind, { partner, give, want }, caution) &&
      !checkTrade(ask, { type: 'offer', to: partner, give, want }, mind.reference),
  );
  return terms && { give: terms.give, want: terms.want, firm: true };
}

/** Goods on offer are held until it is answered, so an offer that is ignored would keep them from the markets. */
function tiesUpCapital({ board, id, isNation }: Mind, { goods }: Terms): boolean {
  return goods.capital + goods.backing.business > 0 && !isNation && !allows(board, 'sheet') && hasYetToBuy(board, id);
}

/** A favour for a favour: the same in return, or a vote on the motion that it most wants passed. */
function withFavours(mind: Mind, deal: Deal): Deal[] {
  const { partner, give, want } = deal;
  const asked = favoursIn(give.pledges);
  if (asked.length === 0 || want.pledges.length >= MOST_PLEDGES) return [];
  const votes = openMotions(mind.board).map(({ id }) => ({ type: 'vote', motion: id }) as const);
  const vote = isNation(mind.board, partner) ? best(votes, (one) => worthOfFavours(mind, [one], partner)) : undefined;
  const returns: Pledge[] = [...asked.filter(({ type }) => type !== 'vote'), ...(vote ? [vote] : [])];
  return returns.map((pledge) => ({ ...deal, want: { ...want, pledges: [...want.pledges, pledge] } }));
}

/** The deal with ever less given, and then with ever more asked. Only a corporation is likely to have Support cards. */
function repriced(mind: Mind, deal: Deal): Deal[] {
  const { partner, give, want } = deal;
  const steps = range(REACH).flatMap((step): Step[] => {
    const [capital, cards] = [step + 1, (step + 1) / CAPITAL_FOR_A_CARD];
    const inCapital: Step = { field: 'capital', amount: capital };
    return Number.isInteger(cards) ? [{ field: 'supportCards', amount: cards }, inCapital] : [inCapital];
  });
  const cuts = steps.filter(({ field, amount }) => give.goods[field] >= amount);
  const rises = steps.filter(
    ({ field }) => give.goods[field] === 0 && (field === 'capital' || !isNation(mind.board, partner)),
  );
  return [
    ...cuts.map((step) => ({ ...deal, give: plus(give, step.field, -step.amount) })),
    ...rises.map((step) => ({ ...deal, want: plus(want, step.field, step.amount) })),
  ];
}

function plus(terms: Terms, field: Step['field'], amount: number): Terms {
  return { ...terms, goods: { ...terms.goods, [field]: terms.goods[field] + amount } };
}
