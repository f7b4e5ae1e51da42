import { ArrowRight, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { Countdown } from '../../../../client/kit/countdown.tsx';
import { useFacts } from '../parts/facts.tsx';
import { useSeat } from '../parts/seat.tsx';
import { AutopilotSwitch } from './autopilot.tsx';
import type { Step } from './steps.ts';
import type { Guide } from './use-guide.ts';

/** Over a step's own screen: where the player is, and the way on. A question elsewhere shows here, and moves nothing. */
export function StepBar({ guide: { steps, next, show, moveOn }, step }: { guide: Guide; step: Step }): ReactNode {
  const { say } = useFacts();
  const { clocks, view } = useSeat();
  // Over days the only deadline is the phase's, which the status bar shows.
  const deadline = view.public.daily ? undefined : clocks[next?.clock ?? ''];
  const isCalled = next?.state === 'due';
  const isWantedHere = step.state === 'due' || (['open', 'under-way'].includes(step.state) && !isCalled);
  return (
    <nav className="cu-step-bar row" aria-label="Steps" data-called={isCalled}>
      <button type="button" aria-label="All steps" onClick={() => show(undefined)}>
        <ListChecks size={20} />
        <strong className="ellipsis">{say(step.tab.label)}</strong>
        <span>
          {steps.map(
            ({ tab, state }) => state !== 'later' && <i key={tab.id} data-state={state} data-here={tab === step.tab} />,
          )}
        </span>
      </button>
      {step.duty && <AutopilotSwitch duty={step.duty} name={say(step.tab.label)} />}
      <p className="visually-hidden" role="alert">
        {isCalled && next.note}
      </p>
      <Button tone={isWantedHere ? undefined : 'primary'} onClick={moveOn}>
        {next ? (
          <span className="ellipsis">
            <small>Next:</small> {say(next.tab.label)}
          </span>
        ) : (
          'Next'
        )}
        {deadline ? <Countdown deadline={deadline} /> : <ArrowRight size={16} />}
      </Button>
    </nav>
  );
}
