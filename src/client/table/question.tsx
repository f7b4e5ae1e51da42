import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Actor, Seat } from '../../engine/types.ts';
import type { Deadline, Parts } from '../../protocol/messages.ts';
import { Button } from '../kit/button.tsx';
import type { Screens } from '../kit/contract.ts';
import { Countdown } from '../kit/countdown.tsx';
import { shieldScreen } from '../kit/gestures.ts';
import { useDestination } from '../kit/go-to.ts';
import { useKept } from '../kit/kept.ts';
import { Answers, wording } from '../kit/prompt.tsx';
import { openSheets, Sheet } from '../kit/sheet.tsx';
import { turnOf } from './roles.tsx';

interface QuestionProps {
  parts: Parts;
  screens: Screens;
  /** The role on show. */
  actor: Actor | undefined;
  onChoose(actor: Actor): void;
}

interface Turn {
  /** The decisions that follow one another on one clock are one question. */
  key: string;
  seat: Seat;
  decision: string;
  words: { title: string; detail: string } | undefined;
  deadline: Deadline | undefined;
}

/** Puts a new question in front of whatever sheets are open, which stay as they are beneath it. */
export function Question({ parts, screens, actor, onChoose }: QuestionProps): ReactNode {
  const turns = parts.you.actors.flatMap((seat): Turn | [] => {
    const turn = turnOf(parts, seat, screens);
    if (!turn || seat === 'facilitator') return [];
    return {
      key: `${seat}:${turn.clock ?? turn.id}`,
      seat,
      decision: turn.id,
      words: screens.wordQuestion?.(turn.ask),
      deadline: parts.clocks[turn.clock ?? ''],
    };
  });
  const keys = turns.map(({ key }) => key).join();
  const [met, setMet] = useKept('questions-met', '');
  const [, setDestination] = useDestination();
  const [inFront, setInFront] = useState<string>();
  const meet = useEffectEvent((now: string) => {
    if (now !== met) setMet(now);
    if (!turns.some(({ key }) => key === inFront)) setInFront(undefined);
    const isReaction = ({ seat }: Turn): boolean => seat === actor && Boolean(wording.now()?.answers.length);
    const fresh = turns.find((turn) => !met.split(',').includes(turn.key) && (turn.deadline || isReaction(turn)));
    if (!fresh) return;
    if (openSheets.size > 0) setInFront(fresh.key);
    if (openSheets.size > 0 || isReaction(fresh)) shieldScreen();
  });
  useEffect(() => meet(keys), [keys]);

  const turn = turns.find(({ key }) => key === inFront);
  if (!turn) return null;
  const close = (): void => setInFront(undefined);
  const goToTable = (): void => {
    for (const closeSheet of [...openSheets]) closeSheet();
    onChoose(turn.seat);
    setDestination(turn.decision);
    close();
  };
  const role = parts.you.actors.length > 1 ? parts.table.seats[turn.seat]?.role : undefined;
  return <InFront turn={turn} role={role} onShow={turn.seat === actor} onClose={close} onGo={goToTable} />;
}

interface InFrontProps {
  turn: Turn;
  role: string | undefined;
  /** Whether the table beneath is that of the role that is asked, so that its prompt has the words. */
  onShow: boolean;
  onClose(): void;
  onGo(): void;
}

function InFront({ turn: { deadline, words }, role, onShow, onClose, onGo }: InFrontProps): ReactNode {
  const lent = wording.useValue();
  const {
    title = role ? `Your turn as ${role}` : 'Your turn',
    detail,
    answers = [],
  } = { ...(onShow && lent), ...words };
  return (
    <Sheet title={title} onClose={onClose} unasked>
      <div className="stack">
        <div className="question">
          <p>{detail ?? 'The game is waiting for you.'}</p>
          {deadline && <Countdown deadline={deadline} />}
        </div>
        <div className="actions">
          <Button tone={answers.length > 0 ? 'quiet' : 'primary'} onClick={onGo}>
            Go to the table
          </Button>
          <Answers answers={answers} />
        </div>
      </div>
    </Sheet>
  );
}
