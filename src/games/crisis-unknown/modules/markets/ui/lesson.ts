import { button, labelled } from '../../../../../client/kit/coaching.ts';
import { range } from '../../../../../engine/lists.ts';
import { sayIn } from '../../../public/say.ts';
import { PRACTICE } from '../../../public/solo.ts';
import { anyOf, backTo, eventsSeen, type LessonSteps } from '../../../ui/parts/lessons.ts';
import type { Props } from '../../../ui/parts/seat.tsx';

/** Enough is left after it to buy a share. */
const MOST_BID = 3;

export function lesson(table: Props): LessonSteps {
  const say = sayIn(table.reference);
  const { stage, waiting, queue } = table.view.public.auction;
  const share = '.cu-holding[aria-pressed]:enabled';
  const buying = { css: '.prompt', text: 'Your turn to buy' };
  return [
    {
      say: say`You spend your corporation’s Capital on shares. First comes a sealed bid for your place in the queue. Raise yours.`,
      at: labelled('More: Bid'),
      next: [
        backTo('markets'),
        {
          say: 'Every bid is paid, win or lose. Send it.',
          at: button(say`Capital`, '.mg-panel .mg-spread'),
          when: labelled('Less: Bid', ':enabled'),
        },
        {
          say: say`Keep most of your Capital for the shares themselves. Bid less.`,
          at: labelled('Less: Bid'),
          when: `input[aria-label="Bid"]${range(MOST_BID + 1)
            .map((bid) => `:not([value="${bid}"])`)
            .join('')}`,
        },
      ],
      allows: (action) => action.type === 'bid' && action.amount > 0 && action.amount <= MOST_BID,
      done: stage !== 'bidding' || !waiting.includes(PRACTICE.corporation),
    },
    {
      say: 'You bid the most, so you choose your place last, when nobody can push in.',
      next: [
        backTo('markets'),
        { say: 'Early buyers pay less, but later ones can take their shares. Go last.', at: '.cu-gap:last-child' },
      ],
      allows: anyOf('place'),
      done: stage === 'closed' || queue.includes(PRACTICE.corporation),
    },
    {
      say: 'Your rivals buy first. Each one that enters a market raises its price for you.',
      next: [
        backTo('markets'),
        { say: 'Your turn. Tap a share to put it in your basket.', at: share, when: buying },
        {
          say: 'A rival’s share costs a little more, but you gain one and they lose one. Tap it.',
          at: `${share}[aria-label*="held by"]`,
          when: buying,
        },
        { say: 'Add more if you like, then pay.', at: button('Pay', '.prompt') },
        { say: 'What is left over does no harm today.', at: button('End my turn') },
      ],
      allows: (action) => action.type === 'buy' && action.basket.length > 0,
      done: eventsSeen(table, 'bought').some(({ corporation }) => corporation === PRACTICE.corporation),
    },
    {
      say: say`Shares pay Capital every round. Your objectives, on the Team tab, say which markets are worth a fight.`,
    },
  ];
}
