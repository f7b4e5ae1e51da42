import { seatsOf, teamOf } from '../../../public/board.ts';
import { ROLE_IDS, ROLES, type Role } from '../../../roles.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useSeat } from '../../../ui/parts/seat.tsx';
import { CARRIED_OUT_IN, type Intention } from '../public/guidance.ts';
import { describeIntentions } from '../public/intention-words.ts';

export interface Intentions {
  /** Whether anything of the team's is on autopilot, as far as this player knows. */
  hasAutopilot: boolean;
  /** Whether a whole seat is. */
  hasBots: boolean;
  /** Each role on autopilot, once its autopilot has spoken. */
  roles: { role: Role; intentions: Intention[]; sentences: string[] }[];
}

export function useIntentions(): Intentions {
  const facts = useFacts();
  const { view, seats } = useSeat();
  if (!view.team || !view.seat) return { hasAutopilot: false, hasBots: false, roles: [] };
  const { id } = view.team;
  const { delegated = [], intentions: stated = {} } = view.seat;
  const isBot = (seat: number): boolean => Boolean(seats[seat]?.bot);
  const roles = ROLE_IDS.flatMap((role) => {
    const seat = teamOf(facts.board, id).seats[role];
    const all = seat !== undefined && (isBot(seat) || delegated.includes(role)) ? stated[seat] : undefined;
    if (!all) return [];
    const intentions = all.filter(({ type }) => ROLES[role].decides.includes(CARRIED_OUT_IN[type]));
    return { role, intentions, sentences: describeIntentions(intentions, id, facts) };
  });
  const hasBots = seatsOf(facts.board, id).some(isBot);
  return { hasAutopilot: hasBots || delegated.length > 0, hasBots, roles };
}
