import { BellRing } from 'lucide-react';
import { Fragment, type ReactNode, useEffect, useState } from 'react';
import { Button } from '../../../client/kit/button.tsx';
import type { Asked, Deadline } from '../../../client/kit/contract.ts';
import { Countdown } from '../../../client/kit/countdown.tsx';
import { Sheet } from '../../../client/kit/sheet.tsx';
import type { Ask } from '../public/actions.ts';
import { isCovered, uncover } from './parts/covering.ts';
import { useSeat } from './parts/seat.tsx';
import { type TabId, tabOf } from './tabs.ts';

interface Question {
  /** Where it is answered. */
  tab: TabId;
  title: string;
  /** What happens when time runs out. */
  otherwise: string;
}

const QUESTIONS: Partial<Record<Ask['type'], Question>> = {
  launch: {
    tab: 'council',
    title: 'Your Commander has ordered a nuclear strike',
    otherwise: 'the strike is cancelled',
  },
  orders: { tab: 'map', title: 'Give your orders', otherwise: 'units with no orders hold their ground' },
  bid: { tab: 'markets', title: 'Bid for turn order', otherwise: 'your bid goes in as it stands' },
  place: { tab: 'markets', title: 'Choose your place in the queue', otherwise: 'you go to the back' },
  buy: { tab: 'markets', title: 'Your turn to buy', otherwise: 'your basket is bought as it stands' },
  project: { tab: 'partnerships', title: 'Choose a project with your partner', otherwise: 'one is chosen for you' },
  table: { tab: 'partnerships', title: 'Your turn at Partnerships', otherwise: 'a move is made for you' },
};

interface SummonsProps {
  shown: TabId;
  onGo(tab: TabId): void;
}

/** Calls a player to a question that waits for them: from another screen, and in front of whatever they have open. */
export function Summons({ shown, onGo }: SummonsProps): ReactNode {
  const { decisions, otherRoles, clocks } = useSeat();
  const call = ({ id, ask, clock }: Asked<Ask>, own: boolean): ReactNode => {
    const question = QUESTIONS[ask.type];
    if (!question) return null;
    const deadline = clocks[clock ?? ''];
    const go = own ? () => onGo(question.tab) : undefined;
    // One turn at Partnerships is several decisions on one clock.
    return (
      <Fragment key={`${ask.type} ${clock ?? id}`}>
        {go && question.tab !== shown && (
          <div className="cu-alert" data-tone="accent">
            <BellRing size={18} />
            <p role="alert">{question.title}</p>
            {deadline && <Countdown deadline={deadline} />}
            <Button tone="primary" onClick={go}>
              Go
            </Button>
          </div>
        )}
        {deadline && <Interruption question={question} deadline={deadline} onGo={go} />}
      </Fragment>
    );
  };
  return [
    ...decisions.map((asked) => call(asked, true)),
    ...otherRoles.flatMap((role) => role.decisions.map((asked) => call(asked, false))),
  ];
}

interface InterruptionProps {
  question: Question;
  deadline: Deadline;
  /** Nothing, when it is another of this person's roles that is asked. */
  onGo: (() => void) | undefined;
}

/** It comes up once, over a sheet that is open as the question arrives. One that is opened later is left alone. */
function Interruption({ question: { tab, title, otherwise }, deadline, onGo }: InterruptionProps): ReactNode {
  const [raised, setRaised] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setRaised(isCovered()));
    return () => cancelAnimationFrame(frame);
  }, []);
  if (!raised) return null;
  const go = (): void => {
    uncover();
    onGo?.();
  };
  return (
    <Sheet title={title} onClose={() => setRaised(false)}>
      <div className="stack">
        <div className="cu-spread">
          <p>
            {!onGo && 'Another of your roles is asked. '}If time runs out, {otherwise}.
          </p>
          <Countdown deadline={deadline} />
        </div>
        <div className="actions">
          <Button onClick={() => setRaised(false)}>In a moment</Button>
          <Button tone="primary" onClick={go}>
            {onGo ? `Go to ${tabOf(tab).label}` : 'Show my roles'}
          </Button>
        </div>
      </div>
    </Sheet>
  );
}
