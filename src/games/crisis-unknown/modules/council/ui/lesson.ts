import { button } from '../../../../../client/kit/coaching.ts';
import type { Action } from '../../../public/actions.ts';
import { get } from '../../../public/lookup.ts';
import { sayIn } from '../../../public/say.ts';
import { PRACTICE } from '../../../public/solo.ts';
import {
  aimAtRival,
  anyOf,
  backTo,
  eventsSeen,
  isPastPlanning,
  type LessonSteps,
  readyStep,
  teamName,
} from '../../../ui/parts/lessons.ts';
import type { Props } from '../../../ui/parts/seat.tsx';
import { handOf } from '../public/votes.ts';

export function lesson(table: Props): LessonSteps {
  const say = sayIn(table.reference);
  const { title } = get(table.reference.resolutions, PRACTICE.resolution);
  const motion = table.view.public.council.motions.find(({ proposer }) => proposer === PRACTICE.nation);
  const isOnMotion = (action: Action): boolean => action.type === 'vote' && action.to === motion?.id;
  const isBacked = table.view.public.nations.every(
    (nation) =>
      nation === PRACTICE.nation || nation === PRACTICE.rival || handOf(table.view.public, nation).ordinary === 0,
  );
  // Only a proposal says whom it is from.
  const paper = '.cu-motion:has(> .mg-spread > .muted)';
  return [
    {
      say: say`A round is Planning, then Play. In Planning your nation shares out its Support on one sheet, and what it does not spend is lost.`,
      at: '.cu-budget',
    },
    {
      say: 'On the day, your team argues over this. For now, tap Suggest.',
      at: button('Suggest', '.cu-sheet-tools'),
      next: [backTo('plan')],
      allows: anyOf('suggest', 'edit', 'step', 'fill', 'clear'),
      done: isPastPlanning(table) || Boolean(table.view.team?.nation?.sheet),
    },
    readyStep(
      table,
      'That is one way to spend it all. Change it if you like, then tap Ready.',
      'suggest',
      'edit',
      'fill',
    ),
    {
      say: say`In Play you sit on the Security Council. Propose a resolution of your own.`,
      at: '.cu-propose',
      next: [
        backTo('council'),
        { say: `Choose “${title}”.`, at: { css: '.cu-template', text: title } },
        ...aimAtRival(table, title, `Aim it at ${teamName(table, PRACTICE.rival)}.`, {
          say: say`Put it before the Council.`,
          at: button('Table it'),
        }),
      ],
      allows: anyOf('propose'),
      done: motion !== undefined,
    },
    {
      say: 'A resolution passes the moment it holds enough vote cards. Put one of yours on it.',
      at: `${paper} .button-primary`,
      next: [backTo('council')],
      allows: isOnMotion,
      done: eventsSeen(table, 'voted').some(({ nation }) => nation === PRACTICE.nation),
    },
    {
      say: say`Here two nations will follow you. On the day, you must talk them round.`,
      next: isBacked
        ? [
            backTo('council'),
            {
              say: say`Two nations are with you. On the day, you must talk them round. Add what it still needs.`,
              at: `${paper} .button-primary:last-child`,
            },
          ]
        : [],
      allows: isOnMotion,
      done: motion?.passed === true,
    },
    {
      say: say`Passed, and in force at once. Your job is to trade votes for what your nation’s objectives need. They are on the Team tab.`,
    },
  ];
}
