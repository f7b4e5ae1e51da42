import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../client/kit/button.tsx';
import { Countdown } from '../../../client/kit/countdown.tsx';
import { useGoTo } from '../../../client/kit/go-to.ts';
import type { Actor } from '../../../engine/types.ts';
import type { Ask } from '../public/actions.ts';
import type { Reference } from '../public/reference.ts';
import { sayIn } from '../public/say.ts';
import { useFacts } from './parts/facts.tsx';
import type { Question } from './parts/module.tsx';
import { useSeat } from './parts/seat.tsx';
import { MODULE_TABS } from './tabs.ts';

interface QuestionAlertsProps {
  shown: string;
  /** The screen on show calls them itself. */
  silent: boolean;
  onGo(tab: string): void;
}

/** With the tab where it is answered. */
function questionOf({ type }: Ask): (Question & { tab: string }) | undefined {
  return MODULE_TABS.flatMap(({ id, questions }) => (questions?.[type] ? { ...questions[type], tab: id } : []))[0];
}

/** For the frame, which puts a question in front of any open sheet. */
export function wordQuestion(
  ask: Ask,
  actor: Actor,
  reference: Reference,
): { title: string; detail: string } | undefined {
  const question = questionOf(ask);
  const title = actor === 'facilitator' ? question?.toFacilitator : undefined;
  return (
    question && { title: sayIn(reference)(title ?? question.title), detail: `If time runs out, ${question.otherwise}.` }
  );
}

/** Calls a player from another screen to a question that waits for them. */
export function QuestionAlerts({ shown, silent, onGo }: QuestionAlertsProps): ReactNode {
  const { say } = useFacts();
  const { decisions, clocks } = useSeat();
  useGoTo(decisions, (ask) => {
    const question = questionOf(ask);
    if (question) onGo(question.tab);
  });
  return decisions.map(({ id, ask, clock }) => {
    const question = questionOf(ask);
    const deadline = clocks[clock ?? ''];
    if (!question || silent || question.tab === shown) return null;
    // One turn at Partnerships is several decisions on one clock.
    return (
      <div key={`${ask.type} ${clock ?? id}`} className="cu-alert row" data-tone="accent">
        <BellRing size={18} />
        <p role="alert">{say(question.title)}</p>
        {deadline && <Countdown deadline={deadline} />}
        <Button tone="primary" onClick={() => onGo(question.tab)}>
          Go
        </Button>
      </div>
    );
  });
}
