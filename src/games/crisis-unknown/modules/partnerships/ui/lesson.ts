import { button, labelled } from '../../../../../client/kit/coaching.ts';
import { capitalised } from '../../../../../engine/words.ts';
import { describeCard } from '../../../../partnerships/ui/cards.tsx';
import { lookingCues } from '../../../../partnerships/ui/coaching.ts';
import { withArticle } from '../../../public/articles.ts';
import { sayIn } from '../../../public/say.ts';
import { PRACTICE } from '../../../public/solo.ts';
import { TARGET_NAMES } from '../../../public/vocabulary.ts';
import { ROLES, type Role } from '../../../roles.ts';
import type { LessonSteps } from '../../../ui/parts/lessons.ts';
import { anyOf, backTo, eventsSeen, isPastPlanning, readyStep, teamName } from '../../../ui/parts/lessons.ts';
import type { Props } from '../../../ui/parts/seat.tsx';

export function lesson(table: Props, role: Role): LessonSteps {
  const say = sayIn(table.reference);
  const side = ROLES[role].team === 'nation' ? 'nation' : 'corporation';
  const [own, other] =
    side === 'nation' ? [PRACTICE.nation, PRACTICE.corporation] : [PRACTICE.corporation, PRACTICE.nation];
  const partner = teamName(table, other);
  const card = side === 'nation' ? 'media-look' : 'business-look';
  const moves = eventsSeen(table, 'table').map(({ event }) => event);
  const ownSide = table.view.seat?.table?.seat.side;
  return [
    {
      say: say`Each round you pair your ${TARGET_NAMES[side]} with a ${TARGET_NAMES[side === 'nation' ? 'corporation' : 'nation']}. ${capitalised(withArticle(partner))} has picked you: pick them back.`,
      at: button(partner, '.cu-picker'),
      next: [backTo('partnerships')],
      allows: (action) => action.type === 'pick' && action.pick?.partner === other,
      done: isPastPlanning(table) || table.view.team?.pick?.partner === other,
    },
    readyStep(table, 'Teams that pick each other are paired. Tap Ready to go on to Play.'),
    {
      say: 'Together you work on a project, which rewards you both when it is finished. Choose one.',
      at: button('Work on this'),
      next: [backTo('partnerships')],
      allows: anyOf('project'),
      done: table.view.public.pairs.some((pair) => pair[side] === own && pair.stage !== 'choosing'),
    },
    {
      say: 'You advance it by winning this silent card game. The four cards in the middle must end as two of what you need, and two of what they need.',
      at: '.pt-near .pt-needs',
    },
    {
      say: 'Your partner goes first.',
      next: [
        backTo('partnerships'),
        {
          say: 'Play a card for its action. This one lets you look at two of the four.',
          at: `.pt-near ${labelled(`Your card: ${describeCard(card)}`, ':not([aria-haspopup])')}`,
        },
        ...lookingCues(card),
      ],
      allows: anyOf('table'),
      done: moves.some((event) => 'card' in event && event.side === ownSide),
    },
    {
      say: 'Now put your own pair in, and watch what your partner places. Finish this game if you like, or learn Partnerships from the home page.',
    },
  ];
}
