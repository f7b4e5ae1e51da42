import { useMemo } from 'react';
import { groupBy } from '../../../../../engine/lists.ts';
import { seatsOf } from '../../../public/board.ts';
import type { Names } from '../../../public/names.ts';
import type { TeamId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useSeat, useTeam } from '../../../ui/parts/seat.tsx';
import { isMessage, type Message } from '../public/messages.ts';
import { describeQuestion, describeRemark } from '../public/words.ts';

/** All that has passed between this team and each other, oldest first. */
export function useThreads(): Map<TeamId, Message[]> {
  const { events } = useFacts();
  const { id } = useTeam();
  return useMemo(() => groupBy(events.filter(isMessage), ({ from, to }) => (from === id ? to : from)), [events, id]);
}

export function useHasPeople(team: TeamId): boolean {
  const { seats } = useSeat();
  return seatsOf(useFacts().board, team).some((seat) => seats[seat]?.bot === null);
}

export function wordsOf(message: Message, names: Names): string {
  return message.type === 'said'
    ? describeRemark(message, names)
    : describeQuestion(message.question, message.motions, names);
}
