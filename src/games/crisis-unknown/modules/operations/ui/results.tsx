import { FileLock2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { describeTargets } from '../../../public/describe-effects.ts';
import type { Event } from '../../../public/events.ts';
import type { TeamId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { RulingResult, Verdict } from '../../../ui/parts/verdict.tsx';
import { describeReport } from '../public/index.ts';

/** Whether an event tells a team how an operation of its own turned out, or what it found. */
export function isResultFor(team: TeamId, event: Event): boolean {
  if (event.type === 'answered') return event.request.team === team && event.request.kind === 'operation';
  return (event.type === 'operation' && event.nation === team) || (event.type === 'report' && event.to === team);
}

export function Result({ event }: { event: Event }): ReactNode {
  const { names } = useFacts();
  if (event.type === 'report') return <p className="cu-cable">{describeReport(event.report, names)}</p>;
  if (event.type === 'operation') {
    return (
      <p className="mg-spread">
        <span>
          <b>{event.title}</b> <span className="muted cu-under">{describeTargets(event.targets, names)}</span>
        </span>
        <Tag tone={event.success ? 'good' : 'danger'}>{event.success ? 'Succeeded' : 'Failed'}</Tag>
      </p>
    );
  }
  if (event.type !== 'answered') return null;
  return (
    <div>
      <p className="mg-spread">
        <span className="cu-typed">“{event.request.text}”</span>
        <Verdict ruling={event} />
      </p>
      <RulingResult ruling={event} />
    </div>
  );
}

/** All of a team's results, the latest round first. */
export function AllResults({ team }: { team: TeamId }): ReactNode {
  const results = useFacts().events.filter((event) => isResultFor(team, event));
  const rounds = [...new Set(results.map(({ round }) => round))].reverse();
  return (
    <Panel title="Your team’s eyes only" icon={<FileLock2 size={18} />}>
      {rounds.length === 0 && <p className="muted">What your operations achieve and find out is filed here.</p>}
      {rounds.map((round) => (
        <div key={round} className="cu-file one-column">
          <h3 className="eyebrow">Round {round}</h3>
          {results.map((event, index) => event.round === round && <Result key={index} event={event} />)}
        </div>
      ))}
    </Panel>
  );
}
