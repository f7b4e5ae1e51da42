import './guide.css';
import { ArrowRight, Bot, Check, Eye, Hourglass, type LucideIcon } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { Prompt } from '../../../../client/kit/prompt.tsx';
import { listed } from '../../../../engine/words.ts';
import { AutopilotPlans, useIntentions } from '../../modules/talk/ui/index.tsx';
import { useFacts } from '../parts/facts.tsx';
import { useDecision, useSeat } from '../parts/seat.tsx';
import { WaitingFor } from '../parts/waiting.ts';
import { Ready } from '../ready.tsx';
import { AutopilotSwitch, useReports } from './autopilot.tsx';
import type { Step } from './steps.ts';
import type { Guide } from './use-guide.ts';

const STATES: Record<Step['state'], { word: string; Icon?: LucideIcon }> = {
  due: { word: 'Your move' },
  open: { word: 'To do' },
  'under-way': { word: 'Under way' },
  passed: { word: 'Seen', Icon: Eye },
  waiting: { word: 'Waiting', Icon: Hourglass },
  done: { word: 'Done', Icon: Check },
  autopilot: { word: 'Autopilot', Icon: Bot },
  later: { word: '' },
};

/** This phase's steps in order, and under them the player's other posts. */
export function StepList({ guide }: { guide: Guide }): ReactNode {
  const now = guide.steps.filter(({ state }) => state !== 'later');
  const later = guide.steps.filter(({ state, duty }) => state === 'later' && duty);
  const isReady = useDecision('ready') === undefined;
  const row = (step: Step): ReactNode => <Row key={step.tab.id} step={step} guide={guide} />;
  return (
    <>
      <Lead guide={guide} />
      <div className="mg-page cu-guide">
        <ol className="plain-list" aria-label="Your steps">
          {now.map(row)}
          <li data-state={isReady ? 'done' : 'later'} aria-current={guide.isThrough && !isReady ? 'step' : undefined}>
            <div className="cu-step">
              <i>{isReady ? <Check size={18} /> : <ArrowRight size={18} />}</i>
              <strong>Ready</strong>
              <span>The phase ends early once everyone is.</span>
            </div>
          </li>
        </ol>
        <AutopilotPlans />
        {later.length > 0 && (
          <>
            <h2 className="eyebrow">Not needed in this phase</h2>
            <ul className="plain-list">{later.map(row)}</ul>
          </>
        )}
      </div>
    </>
  );
}

function Lead({ guide: { steps, next, isThrough, moveOn } }: { guide: Guide }): ReactNode {
  const { say } = useFacts();
  const { clocks, view } = useSeat();
  const waitingFor = use(WaitingFor);
  const ready = useDecision('ready');
  if (next) {
    const now = steps.filter(({ state }) => state !== 'later');
    return (
      <Prompt
        yours
        title={`Next: ${say(next.tab.label)}`}
        detail={`Step ${now.indexOf(next) + 1} of ${now.length}`}
        deadline={view.public.daily ? undefined : clocks[next.clock ?? '']}
      >
        <Button tone="primary" aria-label={`Next: ${say(next.tab.label)}`} onClick={moveOn}>
          Go <ArrowRight size={16} />
        </Button>
      </Prompt>
    );
  }
  if (!isThrough) {
    const awaited = steps.filter(({ state }) => state === 'waiting').map(({ tab }) => say(tab.label));
    return <Prompt title={`Still to come: ${listed(awaited)}`} detail="You will be called when it is your move." />;
  }
  if (!ready) return <Prompt title="You are ready" detail={waitingFor} />;
  return (
    <Prompt yours title="That is every step" detail="You can still trade or play cards.">
      <Ready primary />
    </Prompt>
  );
}

function Row({ step: { tab, duty, state, note }, guide }: { step: Step; guide: Guide }): ReactNode {
  const { say } = useFacts();
  const { word, Icon = tab.Icon } = STATES[state];
  const report = useReports(duty).at(-1);
  const plan = useIntentions().roles.find(({ role }) => role === duty)?.sentences[0];
  return (
    <li data-state={state} aria-current={guide.next?.tab === tab ? 'step' : undefined}>
      <button type="button" className="cu-step" onClick={() => guide.show(tab.id)}>
        <i>
          <Icon size={18} />
        </i>
        <strong>
          {say(tab.label)} <small>{word}</small>
        </strong>
        <span>{(state === 'autopilot' && report) || (plan && `Its plan: ${plan}`) || note}</span>
      </button>
      {duty && <AutopilotSwitch duty={duty} name={say(tab.label)} />}
    </li>
  );
}
