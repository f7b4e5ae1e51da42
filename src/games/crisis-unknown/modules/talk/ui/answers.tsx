import type { ReactNode } from 'react';
import { isNation } from '../../../public/board.ts';
import type { Reason } from '../../../public/reasons.ts';
import type { PublicView } from '../../../public/views.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { type Open, useSeat } from '../../../ui/parts/seat.tsx';
import { openMotions } from '../../council/public/votes.ts';
import { FEELINGS, type Query, type Remark, type Tone, type Wish } from '../public/types.ts';
import { wishesOf } from '../public/wishes.ts';
import { describeRemark, describeWish } from '../public/words.ts';

/** The politest, since a person picks only what to say. */
const TONE: Tone = 'warm';

/** What a person can reply to another team's question, a tap for each. */
export function Answers({ decision }: { decision: Open<'question'> }): ReactNode {
  const { board, names } = useFacts();
  const { sending } = useSeat();
  const { query } = decision.ask;
  const aim = board.objectives.find(({ team }) => team === query.to)?.title;
  const { round, council } = board;
  const said = { type: 'said', from: query.to, to: query.from, tone: TONE, motions: council.motions, round } as const;
  const remarks: Remark[] = [...answersTo(query, board), { type: 'invitation' }];
  return (
    <fieldset className="cu-picker cu-answers">
      <legend className="eyebrow">Your answer</legend>
      {remarks.map((remark, index) => (
        <button
          key={index}
          type="button"
          className="cu-tile"
          disabled={sending}
          onClick={() => decision.act({ type: 'respond', tone: TONE, remark })}
        >
          {remark.type === 'wants' && remark.wishes[0]
            ? describeWish(remark.wishes[0], council.motions, names)
            : describeRemark({ ...said, remark, ...(aim && { aim }) }, names)}
        </button>
      ))}
    </fieldset>
  );
}

function answersTo({ from, to, question }: Query, board: PublicView): Remark[] {
  const reasons: Reason[] = [
    ...board.objectives.flatMap(({ id, team }): Reason | [] =>
      team === to ? { id: 'public-aim', objective: id } : [],
    ),
    { id: 'promised' },
    { id: 'deterrence' },
    { id: 'own-reasons' },
  ];
  switch (question.topic) {
    case 'wants': {
      const votes = isNation(board, from)
        ? openMotions(board).map(({ id }): Wish => ({ type: 'vote', motion: id }))
        : [];
      return [...wishesOf(board, to, from), ...votes].map((wish) => ({ type: 'wants', wishes: [wish] }));
    }
    case 'opinion':
      return FEELINGS.map((feeling) => ({ type: 'opinion', feeling, credit: null, reason: null, wishes: [] }));
    case 'attack':
      return reasons.map((reason) => ({ type: 'attack', reason }));
    case 'vote': {
      const { motion } = question;
      const isBacking = board.council.motions.some(({ id, votes }) => id === motion && votes[to]);
      return reasons.map((reason) => ({ type: 'vote', motion, stance: isBacking ? 'backs' : 'abstains', reason }));
    }
  }
}
