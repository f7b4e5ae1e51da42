import { sum } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import type { Names } from '../../../public/names.ts';
import type { Say } from '../../../public/say.ts';
import type { AimKind, AimView } from './types.ts';

interface AimRules {
  title: string;
  target(rounds: number): number;
  words(target: number, team: string, say: Say): string;
}

/** There is a leak a round, so every target leaves some to spare. */
const exposes = (rounds: number): number => Math.ceil(0.6 * rounds);
const half = (rounds: number): number => Math.ceil(rounds / 2);

export const AIMS: Record<AimKind, AimRules> = {
  exposes: { title: 'Break the news', target: exposes, words: (n) => `Publish ${plural(n, 'verified exposé')}.` },
  nations: { title: 'Hold power to account', target: half, words: (n, _, say) => say`Expose ${n} different nations.` },
  corporations: {
    title: 'Follow the money',
    target: half,
    words: (n, _, say) => say`Expose ${n} different corporations.`,
  },
  vendetta: { title: 'An old score', target: half, words: (n, team) => `Expose ${team} in ${n} different rounds.` },
  favour: {
    title: 'The owner’s friends',
    target: (rounds) => rounds - exposes(rounds),
    words: (n, team) => `Get ${plural(n, 'leak')} about ${team}, and never print ${n === 1 ? 'it' : 'them'}.`,
  },
  confessions: { title: 'On the record', target: half, words: (n) => `Have ${n} of your exposés owned up to.` },
  denial: { title: 'Caught in a lie', target: () => 1, words: () => 'Expose a team whose denial still stands.' },
  sources: {
    title: 'Well connected',
    target: (rounds) => half(rounds) + 1,
    words: (n) => `Get signed tips from ${n} different teams.`,
  },
  record: {
    title: 'The paper of record',
    target: (rounds) => rounds,
    words: () => 'Run a story of your own writing in every round.',
  },
};

export function describeAim({ kind, target, team }: AimView, names: Names): string {
  return AIMS[kind].words(target, names.the.team(team), names.say);
}

export function completionOfAim({ value, target }: AimView): number {
  return Math.min(1, value / target);
}

/** A reporter's share of their objectives, from 0 to 1. */
export function shareOfAims(aims: readonly AimView[]): number {
  return sum(aims.map(completionOfAim)) / Math.max(1, aims.length);
}
