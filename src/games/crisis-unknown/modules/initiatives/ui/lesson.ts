import { button, type Cue } from '../../../../../client/kit/coaching.ts';
import { at, must } from '../../../../../engine/lists.ts';
import { namesOn } from '../../../public/names.ts';
import { sayIn } from '../../../public/say.ts';
import { PRACTICE } from '../../../public/solo.ts';
import type { TargetKind } from '../../../public/vocabulary.ts';
import { TARGET_NAMES } from '../../../public/vocabulary.ts';
import { ROLES, type Role } from '../../../roles.ts';
import { backTo, eventsSeen, type LessonSteps, teamName } from '../../../ui/parts/lessons.ts';
import type { Props } from '../../../ui/parts/seat.tsx';
import { audienceOf, planningMenuOf, practisedBy } from '../public/practice.ts';
import { choiceOf } from '../public/terms.ts';
import type { Initiative } from '../public/types.ts';

const ALSO = {
  say: 'You may also take one initiative. Each has a price, and your teammates will have views.',
  at: '.cu-initiative-menu',
};

/** It is made from the role's menu and its row, so it suits any role. */
export function lesson(table: Props, role: Role): LessonSteps {
  const say = sayIn(table.reference);
  const { initiatives } = table.reference;
  const practised = practisedBy(role, initiatives);
  return [
    ...(practised.kind === 'forecast' ? forecasting(table, practised, role) : negotiating(table, practised)),
    ...(planningMenuOf(role, initiatives).some((one) => choiceOf(one) === 'action') ? [ALSO] : []),
    { say: `That is the ${say(ROLES[role].name)}’s work. ${say(ROLES[role].duty)}` },
  ];
}

const tile = ({ id }: Initiative): string => `[data-initiative="${id}"]`;

const statusesOf = (table: Props, { id }: Initiative): string[] =>
  eventsSeen(table, 'initiative').flatMap(({ initiative, status }) => (initiative === id ? status : []));

function forecasting(table: Props, forecast: Initiative, role: Role): LessonSteps {
  return [
    {
      say: `Each round you tell the ${audienceOf(role)} what your team will achieve, so ask your teammates what they can deliver.`,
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
    {
      say: 'Everyone has heard it, your rivals too. It is judged as the round ends, so see that it comes true.',
      at: '.cu-initiative-taken',
    },
  ];
}

function negotiating(table: Props, accord: Initiative): LessonSteps {
  const statuses = statusesOf(table, accord);
  return [
    {
      say: 'You make accords with other teams. Unlike a promise, an accord takes effect as it is signed.',
      at: tile(accord),
    },
    {
      say: `Tap “${accord.title}”.`,
      at: tile(accord),
      next: [backTo('office'), ...proposing(table, accord)],
      allows: (action) => action.type === 'take-initiative' && action.initiative === accord.id,
      done: statuses.length > 0,
    },
    {
      say: 'On the day, you would be at their table making your case.',
      at: '.cu-initiative-taken',
      done: statuses.length > 1,
    },
    { say: 'They have signed. Had they declined, you could have tried another team.', at: '.cu-initiative-taken' },
  ];
}

/** A tap for each target in turn, and then the proposal. */
function proposing(table: Props, { title, targets }: Initiative): Cue[] {
  const board = table.view.public;
  const names = namesOn(board, table.reference);
  const aims: Record<TargetKind, string> = {
    nation: teamName(table, PRACTICE.rival),
    corporation: teamName(table, must(board.corporations.find((id) => id !== PRACTICE.corporation))),
    city: names.city(PRACTICE.city),
    market: names.market(at(table.reference.markets, 0).id),
  };
  const cues = [
    ...targets.map((kind) => ({
      say: names.say`Choose the ${TARGET_NAMES[kind]}.`,
      at: { css: '.cu-picker button', text: aims[kind] },
    })),
    { say: 'You pay nothing unless they sign. Propose it.', at: button('Propose it') },
  ];
  const chosen = targets.map((kind) => ({ css: '.cu-picker [aria-pressed="true"]', text: aims[kind] }));
  return cues.map((cue, taken) => ({
    ...cue,
    when: [{ css: '.sheet-header', text: title }, ...chosen.slice(0, taken)],
  }));
}
