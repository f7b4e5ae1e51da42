import { button, labelled } from '../../../../../client/kit/coaching.ts';
import { get } from '../../../public/lookup.ts';
import { sayIn } from '../../../public/say.ts';
import { PRACTICE } from '../../../public/solo.ts';
import { aimAtRival, anyOf, backTo, eventsSeen, type LessonSteps, teamName } from '../../../ui/parts/lessons.ts';
import type { Props } from '../../../ui/parts/seat.tsx';

export function lesson(table: Props): LessonSteps {
  const say = sayIn(table.reference);
  const { title } = get(table.reference.operations, PRACTICE.operation);
  const result = eventsSeen(table, 'operation').find(({ nation }) => nation === PRACTICE.nation);
  return [
    {
      say: say`You run your nation’s secret operations, with what the team set aside in Planning. Ask for it then, or you will have nothing.`,
      at: '.cu-funds',
    },
    {
      say: 'Each operation shows its price and its odds, and any harm that a failure would do.',
      at: labelled(title, ' .cu-dial'),
    },
    {
      say: `Find out what ${teamName(table, PRACTICE.rival)} is planning. Tap Prepare.`,
      at: button('Prepare', labelled(title)),
      next: [
        backTo('operations'),
        ...aimAtRival(table, title, 'Choose your target.', {
          say: 'You pay whether it works or not. Run it.',
          at: button('Run it'),
        }),
      ],
      allows: anyOf('operate'),
      done: result !== undefined,
    },
    {
      say: 'It worked, though not all will. Only your team can read the report.',
      at: '.cu-outcome',
    },
    {
      say: 'You may go anywhere in the hall at any time, so listen at every table. What you learn is yours to use or to sell.',
    },
  ];
}
