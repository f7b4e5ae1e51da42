import { button, labelled } from '../../../../../client/kit/coaching.ts';
import { sayIn } from '../../../public/say.ts';
import { PRACTICE } from '../../../public/solo.ts';
import { anyOf, backTo, isPastPlanning, type LessonSteps, readyStep, teamName } from '../../../ui/parts/lessons.ts';
import type { Props } from '../../../ui/parts/seat.tsx';
import { exposesIn } from '../public/stories.ts';

export function lesson(table: Props): LessonSteps {
  const say = sayIn(table.reference);
  const rival = teamName(table, PRACTICE.rival);
  const [expose] = exposesIn(table.view.public);
  return [
    { say: 'You write for a newspaper. You are in no team, hold no resources, and may go anywhere in the hall.' },
    {
      say: `In Planning you choose one team to dig into. ${rival} looks busy: make it your beat.`,
      at: { css: '.cu-picker button', text: rival },
      next: [backTo('newsroom')],
      allows: (action) => action.type === 'dig' && action.team === PRACTICE.rival,
      done: table.view.seat?.newsdesk?.beat === PRACTICE.rival || isPastPlanning(table),
    },
    {
      say: 'You may write whatever you hear, true or not. It reaches the projector and every phone, marked as unverified.',
      at: labelled('Your story'),
    },
    readyStep(table, 'Your leak comes as Play begins. Press Ready.', 'run-story'),
    {
      say: 'A leak is always true, and only you have read it. You could keep it back and bargain with it. Today, print it.',
      at: button('Expose'),
      next: [backTo('newsroom'), { say: 'The game words it, and marks it as verified.', at: button('Print it') }],
      allows: anyOf('expose', 'run-story'),
      done: expose !== undefined,
    },
    {
      say: say`That cost ${rival} stability, and it must now own up or deny it. Its reply is printed beside your story, under World › Press.`,
    },
    { say: 'Any player can send you a tip, signed or not, and it may be a lie. Your objectives are on the Brief tab.' },
  ];
}
