import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import type { TeamId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useDecision, useSeat, useTeam } from '../../../ui/parts/seat.tsx';
import { bearingOn } from '../../relations/public/bearing.ts';
import { isAttack } from '../public/attacks.ts';
import { MOST_QUESTIONS } from '../public/remarks.ts';
import type { Question } from '../public/types.ts';
import { describeQuestion } from '../public/words.ts';

/** Those that make sense just now, a tap for each. */
export function Questions({ team }: { team: TeamId }): ReactNode {
  const facts = useFacts();
  const { board, events, names } = facts;
  const { id } = useTeam();
  const { sending } = useSeat();
  const desk = useDecision('desk');
  if (!desk) return <p className="muted">You can ask again in the next phase.</p>;
  if (desk.ask.talking.queries.filter(({ to }) => to === team).length >= MOST_QUESTIONS)
    return <p className="muted">You have asked them enough for one phase.</p>;

  const hasAttacked = events.some((event) => event.round >= board.round - 1 && isAttack(facts, event, team, id));
  const isVoting = board.council.cards > 0 && board.nations.includes(team);
  const motions = board.council.motions.filter(
    ({ votes, proposer, effects, targets }) =>
      isVoting && (votes[team] || votes[id] || proposer === id || bearingOn(id, effects, targets, board) > 0),
  );
  const questions: Question[] = [
    { topic: 'wants' },
    { topic: 'opinion' },
    ...(hasAttacked ? [{ topic: 'attack' } as const] : []),
    ...motions.map(({ id: motion }): Question => ({ topic: 'vote', motion })),
  ];
  return questions.map((question) => {
    const action = { type: 'ask', to: team, question } as const;
    const words = describeQuestion(question, motions, names);
    return (
      <Button key={words} disabled={sending || desk.refusal(action) !== undefined} onClick={() => desk.act(action)}>
        {words}
      </Button>
    );
  });
}
