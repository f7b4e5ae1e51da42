import { button, labelled } from '../../../../../client/kit/coaching.ts';
import { withArticle } from '../../../public/articles.ts';
import { sayIn } from '../../../public/say.ts';
import { PRACTICE } from '../../../public/solo.ts';
import { backTo, eventsSeen, type LessonSteps, readyStep, teamName } from '../../../ui/parts/lessons.ts';
import type { Props } from '../../../ui/parts/seat.tsx';

export function lesson(table: Props): LessonSteps {
  const say = sayIn(table.reference);
  const nation = teamName(table, PRACTICE.nation);
  const contract = labelled(say`${nation}, Military`);
  const asking = [
    { css: '.sheet-header', text: nation },
    { css: '.mg-notice', text: say`Military contract` },
  ];
  const offers = eventsSeen(table, 'offer').flatMap(({ offer }) => (offer.to === PRACTICE.nation ? offer : []));
  return [
    {
      say: say`Every nation awards four contracts a round, and they are most of a corporation’s income. You win them.`,
      at: '.cu-contracts',
    },
    {
      say: say`Tap the Military contract of ${withArticle(nation)}.`,
      at: contract,
      next: [
        backTo('contracts'),
        {
          say: say`Support cards are no use to you, and every nation wants them. Offer one.`,
          at: labelled(say`More: You give: Support cards`),
          when: asking,
        },
        {
          say: 'In return you ask for the promise of the contract. Send it.',
          at: button('Send offer'),
          when: [...asking, labelled(say`Less: You give: Support cards`, ':enabled')],
        },
      ],
      allows: (action) =>
        action.type === 'offer' &&
        action.to === PRACTICE.nation &&
        action.want.pledges.some((pledge) => pledge.type === 'contract' && pledge.area === 'military'),
      done: offers.length > 0,
    },
    {
      say: 'They are thinking it over. On the day, you would be at their table making your case.',
      at: contract,
      done: offers.some(({ status }) => status !== 'open'),
    },
    readyStep(
      table,
      'They accept. Your card is gone, and all you hold is their word. Tap Ready to end Planning, and see if they keep it.',
      'offer',
    ),
    { say: say`They kept it, and the contract is yours. Not every nation will, so remember who does.`, at: contract },
    { say: 'You may go anywhere in the hall at any time. Contracts can change hands every round, so keep visiting.' },
  ];
}
