import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { Bullets } from '../../../../megagame/ui/panel.tsx';
import type { Duty } from '../../public/duties.ts';
import { autopilotReport } from '../inbox.ts';
import { useFacts } from '../parts/facts.tsx';
import { useDecision, useSeat } from '../parts/seat.tsx';

/** Leaves a duty to the autopilot, or takes it back. */
export function AutopilotSwitch({ duty, name }: { duty: Duty; name: string }): ReactNode {
  const { view, sending } = useSeat();
  const decision = useDecision('delegate');
  const isLeft = view.seat?.delegated?.includes(duty) === true;
  return (
    <button
      type="button"
      role="switch"
      className="cu-autopilot"
      aria-checked={isLeft}
      aria-label={`Autopilot for ${name}`}
      disabled={!decision || sending}
      onClick={() => decision?.act({ type: isLeft ? 'take-back' : 'delegate', duty })}
    >
      <i>
        <Bot size={15} />
      </i>
      <small>Autopilot</small>
    </button>
  );
}

/** What the autopilot has done about a duty in this phase, oldest first. */
export function useReports(duty: Duty | undefined): string[] {
  const { events, reference } = useFacts();
  return events
    .slice(events.findLastIndex(({ type }) => type === 'phase'))
    .flatMap((event) => (event.type === 'autopilot' && event.duty === duty && autopilotReport(event, reference)) || []);
}

export function AutopilotNotice({ duty }: { duty: Duty }): ReactNode {
  const reports = useReports(duty);
  return (
    <div className="mg-notice cu-autopilot-notice" data-tone="accent">
      <strong>On autopilot</strong> until you switch it off.
      {reports.length > 0 && <Bullets items={reports} />}
    </div>
  );
}
