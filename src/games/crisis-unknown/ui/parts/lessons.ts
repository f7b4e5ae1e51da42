import { button, type Cue, type Step } from '../../../../client/kit/coaching.ts';
import { capitalised } from '../../../../engine/words.ts';
import { allows } from '../../phases.ts';
import type { Action } from '../../public/actions.ts';
import type { Event } from '../../public/events.ts';
import { PRACTICE } from '../../public/solo.ts';
import type { CrisisUnknownPublic } from '../../public/types.ts';
import type { Props } from './seat.tsx';

export type LessonSteps = Step<CrisisUnknownPublic>[];

export const anyOf =
  (...types: Action['type'][]) =>
  (action: Action): boolean =>
    types.includes(action.type);
export const isPastPlanning = ({ view }: Props): boolean => !allows(view.public, 'sheet') || view.public.round > 1;

export const teamName = ({ view }: Props, team: string): string => view.public.teams[team]?.name ?? team;

export const backTo = (tab: string): Cue => ({
  say: `Go to the ${capitalised(tab)} tab.`,
  at: `.cu-nav [data-tab="${tab}"][aria-current="false"]`,
});

export function eventsSeen<Type extends Event['type']>(
  { events }: Props,
  type: Type,
): Extract<Event, { type: Type }>[] {
  return events.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
}

/** Picks the rival in a sheet, and then goes ahead. */
export function aimAtRival(table: Props, title: string, say: string, then: Cue): Cue[] {
  const tile = { css: '.cu-picker button', text: teamName(table, PRACTICE.rival) };
  return [
    { say, at: tile, when: { css: '.sheet-header', text: title } },
    { ...then, when: { ...tile, css: `${tile.css}[aria-pressed="true"]` } },
  ];
}

export function readyStep(table: Props, say: string, ...others: Action['type'][]): Step<CrisisUnknownPublic> {
  return {
    say,
    at: button('Ready', '.cu-status'),
    next: [{ say: 'What is left over does no harm today.', at: button('Ready anyway') }],
    allows: anyOf('ready', ...others),
    done: isPastPlanning(table),
  };
}
