import type { PublicTypes, Seat } from '../../engine/types.ts';
import { isolated } from '../../engine/words.ts';
import type { FormerName, MoveStart, TimeOut } from '../../protocol/messages.ts';
import { formerAt } from '../former-names.ts';
import type { Screens, TableProps } from '../kit/contract.ts';

type Narrator = Pick<Screens, 'narrate' | 'isSequel' | 'isRoutine' | 'isNews'>;

/** All that one viewer has been told, and who they are. */
export interface SeenEvents {
  events: readonly unknown[];
  moves: readonly MoveStart[];
  seats: readonly Seat[];
  formerNames: readonly FormerName[];
}

/** A whole move in words. */
export interface NarratedMove {
  /** The index of its first event. */
  at: number;
  sentences: string[];
  own: boolean;
  /** It was not the viewer's own move, and it did something to them. */
  toMe: boolean;
}

const TIME_OUTS: Record<TimeOut['played'], string> = {
  draft: 'Your time ran out, so your draft was played.',
  default: 'Your time ran out, so the default was played.',
  autopilot: 'You missed the deadline, so an autopilot played for you.',
};

/** Someone with several roles is told which it was. */
export function tellTimeOut({ played }: TimeOut, role?: string): string {
  return role ? `${role}: ${TIME_OUTS[played]}` : TIME_OUTS[played];
}

/** The event from which a viewer may have missed things: their own last move, or their arrival in the seat. */
export function lastPresent(seen: SeenEvents, screens: Narrator): number {
  const arrivals = seen.formerNames.flatMap(({ seat, events }) => (seen.seats.includes(seat) ? events : []));
  const moves = wholeMoves(seen, screens);
  const last = moves.findLast(({ own }) => own || seen.seats.length === 0);
  return Math.max(last?.at ?? 0, ...arrivals);
}

/** Every move that has words, oldest first. An event concerns whoever its sentence names, so no game need say whom. */
export function narrateMoves(
  seen: SeenEvents,
  screens: Narrator,
  { name, reference }: Pick<TableProps<PublicTypes>, 'name' | 'reference'>,
): NarratedMove[] {
  const { events, seats, formerNames } = seen;
  return wholeMoves(seen, screens).flatMap(({ at, own }, index, moves) => {
    const passage: NarratedMove = { at, sentences: [], own: own === true, toMe: false };
    for (const [offset, event] of events.slice(at, moves[index + 1]?.at).entries()) {
      let namesMe = false;
      const nameThen = (seat: Seat): string => {
        namesMe ||= seats.includes(seat);
        return isolated(formerAt(formerNames, seat, at + offset)?.name ?? name(seat));
      };
      const sentence = screens.narrate(event, { name: nameThen, reference });
      if (sentence === undefined) continue;
      passage.sentences.push(sentence);
      // A crowded game has alerts of its own.
      passage.toMe ||= namesMe && !own && !screens.isNews && !screens.isRoutine?.(event);
    }
    return passage.sentences.length > 0 ? passage : [];
  });
}

function wholeMoves({ events, moves }: SeenEvents, { isSequel }: Narrator): MoveStart[] {
  return moves.filter(({ at }) => at < events.length && (at === 0 || !isSequel?.(events[at])));
}
