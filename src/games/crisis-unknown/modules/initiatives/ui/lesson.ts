import { button } from '../../../../../client/kit/coaching.ts';
import { must } from '../../../../../engine/lists.ts';
import { allows } from '../../../phases.ts';
import { PRACTICE } from '../../../public/solo.ts';
import { ROLES, type Role } from '../../../roles.ts';
import { backTo, eventsSeen, type LessonSteps, teamName } from '../../../ui/parts/lessons.ts';
import type { Props } from '../../../ui/parts/seat.tsx';
import type { Initiative } from '../public/types.ts';

/** A role that makes forecasts practises one, and any other an accord with the rival. */
export function lesson(table: Props, role: Role): LessonSteps {
  const menu = table.reference.initiatives.filter((one) => one.role === role && allows(one, 'sheet'));
  const forecast = menu.find(({ kind }) => kind === 'forecast');
  const accord = (): Initiative => must(menu.find(({ kind, targets }) => kind === 'accord' && targets.length === 1));
  return [
    ...(forecast ? forecasting(table, forecast, role) : negotiating(table, accord())),
    {
      say: 'In each phase you may also take one initiative. Each has a price, and your teammates will have views.',
      at: '.cu-initiative-menu',
    },
    {
      say: forecast
        ? 'In Play you go to the summit, to sign accords with the other leaders. Between talks, see that your forecast comes true.'
        : 'You may go anywhere at any time. In Play your accords trade influence in the cities, so learn who wants which.',
    },
  ];
}

const tile = ({ id }: Initiative): string => `[data-initiative="${id}"]`;

const statusesOf = (table: Props, { id }: Initiative): string[] =>
  eventsSeen(table, 'initiative').flatMap(({ initiative, status }) => (initiative === id ? status : []));

function forecasting(table: Props, forecast: Initiative, role: Role): LessonSteps {
  const audience = ROLES[role].team === 'nation' ? 'voters' : 'investors';
  return [
    {
      say: `You lead the team. Each round you tell the ${audience} what it will achieve, so ask your officers what they can deliver.`,
      at: tile(forecast),
    },
    {
      say: `Tap “${forecast.title}”.`,
      at: tile(forecast),
      next: [
        backTo('office'),
        { say: 'Meeting it pays, and missing it costs. Announce it.', at: button('Announce it') },
      ],
      allows: (action) => action.type === 'take-initiative' && action.initiative === forecast.id,
      done: statusesOf(table, forecast).length > 0,
    },
    { say: 'Everyone has heard it, your rivals too. It is judged as the round ends.', at: '.cu-initiative-taken' },
  ];
}

function negotiating(table: Props, accord: Initiative): LessonSteps {
  const rival = { css: '.cu-picker button', text: teamName(table, PRACTICE.rival) };
  const statuses = statusesOf(table, accord);
  return [
    {
      say: 'You make accords with other nations. Unlike a promise, an accord takes effect as it is signed.',
      at: tile(accord),
    },
    {
      say: `Tap “${accord.title}”.`,
      at: tile(accord),
      next: [
        backTo('office'),
        { say: 'Choose the other nation.', at: rival, when: { css: '.sheet-header', text: accord.title } },
        {
          say: 'You pay nothing unless they sign. Propose it.',
          at: button('Propose it'),
          when: { ...rival, css: `${rival.css}[aria-pressed="true"]` },
        },
      ],
      allows: (action) => action.type === 'take-initiative' && action.initiative === accord.id,
      done: statuses.length > 0,
    },
    {
      say: 'On the day, you would be at their table making your case.',
      at: '.cu-initiative-taken',
      done: statuses.length > 1,
    },
    { say: 'They have signed. Had they declined, you could have tried another nation.', at: '.cu-initiative-taken' },
  ];
}
