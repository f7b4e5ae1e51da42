import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Actor } from '../../engine/types.ts';
import type { Asked, Deadline, Parts } from '../../protocol/messages.ts';
import { Button } from '../kit/button.tsx';
import type { Screens } from '../kit/contract.ts';
import { Countdown } from '../kit/countdown.tsx';
import { shieldScreen } from '../kit/gestures.ts';
import { useDestination } from '../kit/go-to.ts';
import { useKept } from '../kit/kept.ts';
import { Answers, wording } from '../kit/prompt.tsx';
import { openSheets, Sheet } from '../kit/sheet.tsx';
import { type RolesProps, roleOf, turnOf } from './roles.tsx';

interface Turn {
  /** A seat's decisions that follow one another on one clock are one question. */
  key: string;
  actor: Actor;
  decision: string;
  words: { title: string; detail: string } | undefined;
  deadline: Deadline | undefined;
}

/** Puts a new question in front of whatever sheets are open, which stay as they are beneath it. */
export function Question({ parts, screens, actor, onChoose }: RolesProps): ReactNode {
  const turns = parts.you.actors.flatMap((own) =>
    questionsTo(own, parts, screens).map(
      ({ id, clock, ask }): Turn => ({
        key: `${own}:${own === 'facilitator' ? id : (clock ?? id)}`,
        actor: own,
        decision: id,
        words: screens.wordQuestion?.(ask, own, parts.reference),
        deadline: parts.clocks[clock ?? ''],
      }),
    ),
  );
  // Any prompt that a facilitator has on show is that of a seat which they are looking at.
  const isOnShow = (turn: Turn): boolean => turn.actor === actor && actor !== 'facilitator';
  const keys = turns.map(({ key }) => key).join();
  const [met, setMet] = useKept('questions-met', '');
  const [, setDestination] = useDestination();
  const [inFront, setInFront] = useState<string>();
  const meet = useEffectEvent((now: string) => {
    if (now !== met) setMet(now);
    if (!turns.some(({ key }) => key === inFront)) setInFront(undefined);
    const isReaction = (turn: Turn): boolean => isOnShow(turn) && Boolean(wording.now()?.answers.length);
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
    onChoose(turn.actor);
    setDestination(turn.decision);
    close();
  };
  const role = parts.you.actors.length > 1 ? roleOf(parts, turn.actor) : undefined;
  return <InFront turn={turn} role={role} onShow={isOnShow(turn)} onClose={close} onGo={goToTable} />;
}

/** A seat has one turn at a time, but several teams may be waiting for a facilitator on one clock. */
function questionsTo(actor: Actor, parts: Parts, screens: Screens): Asked[] {
  if (actor === 'facilitator') return parts[`asks:${actor}`]?.filter(({ optional, clock }) => !optional && clock) ?? [];
  const turn = turnOf(parts, actor, screens);
  return turn ? [turn] : [];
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
    <Sheet title={title} onClose={onClose} unasked stacked>
      <div className="question spread">
        <p>{detail ?? 'The game is waiting for you.'}</p>
        {deadline && <Countdown deadline={deadline} />}
      </div>
      <div className="actions">
        <Button tone={answers.length > 0 ? 'quiet' : 'primary'} onClick={onGo}>
          Go to the table
        </Button>
        <Answers answers={answers} />
      </div>
    </Sheet>
  );
}
