import { capitalised } from '../../../engine/words.ts';
import { describeDeed, describeMemory } from '../modules/relations/public/describe.ts';
import type { Memory } from '../modules/relations/public/types.ts';
import type { Cast } from './board.ts';
import { unless } from './module.ts';
import type { Names } from './names.ts';
import type { TeamId } from './terms.ts';

/** The reasons that need no particulars, as a team says them. */
export const PLAIN_REASONS = {
  crisis: 'The crisis comes first.',
  promised: 'We have given our word.',
  deterrence: 'We look to our own safety.',
  'too-cheap': 'You ask too much for what you offer.',
  scarce: 'We have too little left to part with it at that price.',
  glut: 'You hold so many contracts already that the next costs more.',
  taken: 'That contract is promised to another.',
  credit: 'We will not pay that much on your word alone.',
  favours: 'A promise like that buys a promise, and nothing more solid.',
  ally: 'We will not turn on an ally.',
  cannot: 'We could not deliver it.',
  'cannot-read': 'We put our name only to terms that can be checked.',
  'own-reasons': 'We have our reasons.',
};

/** Why a team says that it acted. It is the speaker's word, and the rules vouch for none of it. */
export type Reason =
  | { id: keyof typeof PLAIN_REASONS }
  | { id: 'memory'; memory: Memory }
  /** Of the listener, unless it names another team. */
  | { id: 'sworn-rival' | 'runaway'; team?: TeamId }
  | { id: 'public-aim'; objective: string };

export interface Hearing {
  /** The team that is spoken to, which is called "you". */
  listener?: TeamId | undefined;
  /** The title of the speaker's public objective. */
  aim?: string | undefined;
}

/** A sentence in the speaker's own voice, to be shown as a quotation. */
export function describeReason(reason: Reason, names: Names, { listener, aim }: Hearing = {}): string {
  const subject = (team = listener): string =>
    team === undefined || team === listener ? 'You are' : `${capitalised(names.the.team(team))} is`;
  switch (reason.id) {
    case 'memory':
      return recall(reason.memory, names, listener);
    case 'sworn-rival':
      return `${subject(reason.team)} our sworn rival.`;
    case 'runaway':
      return `${subject(reason.team)} too far ahead already.`;
    case 'public-aim':
      return aim ? `Our aim is no secret: ‘${aim}’.` : 'Our public aim requires it.';
    default:
      return PLAIN_REASONS[reason.id];
  }
}

/** "You broke a promise to us in round 2." */
export function recall(memory: Memory, names: Names, listener: TeamId | undefined): string {
  if (memory.team !== listener) return `${capitalised(describeMemory(memory, names))}.`;
  const deed = describeDeed(memory, names.say)
    .replace(/^was /, 'were ')
    .replace(/\bits\b/, 'your');
  return `You ${deed}.`;
}

/** An id that names nothing would be shown as it is, and so be a way to send any words. */
export function checkReason(reason: Reason, { nations, corporations }: Cast): string | undefined {
  const team = reason.id === 'memory' ? reason.memory.team : 'team' in reason ? reason.team : undefined;
  return unless(team === undefined || [...nations, ...corporations].includes(team), 'There is no such team.');
}
