import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../client/kit/button.tsx';
import { Countdown } from '../../../client/kit/countdown.tsx';
import { useGoTo } from '../../../client/kit/go-to.ts';
import type { Actor } from '../../../engine/types.ts';
import type { Ask } from '../public/actions.ts';
import { useSeat } from './parts/seat.tsx';
import type { TabId } from './tabs.ts';

interface Question {
  /** Where it is answered. */
  tab: TabId;
  title: string;
  /** The title, when it is a facilitator who is asked. */
  toFacilitator?: string;
  /** What happens when time runs out. */
  otherwise: string;
}

const QUESTIONS: Partial<Record<Ask['type'], Question>> = {
  launch: {
    tab: 'council',
    title: 'Your Commander has ordered a nuclear strike',
    toFacilitator: 'A Commander has ordered a nuclear strike',
    otherwise: 'the strike is cancelled',
  },
  orders: { tab: 'map', title: 'Give your orders', otherwise: 'your draft is sent as it stands' },
  bid: { tab: 'markets', title: 'Bid for turn order', otherwise: 'your bid goes in as it stands' },
  place: { tab: 'markets', title: 'Choose your place in the queue', otherwise: 'you go to the back' },
  buy: { tab: 'markets', title: 'Your turn to buy', otherwise: 'your basket is bought as it stands' },
  project: { tab: 'partnerships', title: 'Choose a project with your partner', otherwise: 'one is chosen for you' },
  table: { tab: 'partnerships', title: 'Your turn at Partnerships', otherwise: 'a move is made for you' },
};

interface QuestionAlertsProps {
  shown: TabId;
  onGo(tab: TabId): void;
}

/** For the frame, which puts a question in front of any open sheet. */
export function wordQuestion({ type }: Ask, actor: Actor): { title: string; detail: string } | undefined {
  const question = QUESTIONS[type];
  const title = actor === 'facilitator' ? question?.toFacilitator : undefined;
  return question && { title: title ?? question.title, detail: `If time runs out, ${question.otherwise}.` };
}

/** Calls a player from another screen to a question that waits for them. */
export function QuestionAlerts({ shown, onGo }: QuestionAlertsProps): ReactNode {
  const { decisions, clocks } = useSeat();
  useGoTo(decisions, ({ type }) => QUESTIONS[type] && onGo(QUESTIONS[type].tab));
  return decisions.map(({ id, ask, clock }) => {
    const question = QUESTIONS[ask.type];
    const deadline = clocks[clock ?? ''];
    if (!question || question.tab === shown) return null;
    // One turn at Partnerships is several decisions on one clock.
    return (
      <div key={`${ask.type} ${clock ?? id}`} className="cu-alert" data-tone="accent">
        <BellRing size={18} />
        <p role="alert">{question.title}</p>
        {deadline && <Countdown deadline={deadline} />}
        <Button tone="primary" onClick={() => onGo(question.tab)}>
          Go
        </Button>
      </div>
    );
  });
}
