import { type ReactNode, useState } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { Segmented } from '../../../../client/kit/controls.tsx';
import { Sheet } from '../../../../client/kit/sheet.tsx';
import { capitalised } from '../../../../engine/words.ts';
import type { RequestAction } from '../../public/actions.ts';
import type { EventOf } from '../../public/events.ts';
import { RESOLUTION_KINDS, type ResolutionKind } from '../../public/terms.ts';
import type { Request } from '../../public/views.ts';
import type { Effect } from '../../public/vocabulary.ts';
import { Effects } from '../parts/effects.tsx';
import { useHall } from '../parts/hall.tsx';
import { Tag } from '../parts/panel.tsx';
import type { Open } from '../parts/seat.tsx';
import { TeamBadge } from '../parts/team.tsx';
import { areComplete, Composer } from './composer.tsx';
import { Count, deedOf, Menu, optionsOf, RulingForm } from './fields.tsx';

export const REQUEST_NAMES: Record<Request['kind'], string> = {
  operation: 'Special operation',
  resolution: 'Resolution',
  help: 'Call for help',
};

const VERDICTS = [
  { value: true, label: 'Grant' },
  { value: false, label: 'Refuse' },
];

/** Newest first. */
export function usePastRulings(): EventOf<'answered'>[] {
  return useHall()
    .events.filter((event) => event.type === 'answered')
    .toReversed();
}

export function PastRuling({ ruling, children }: { ruling: EventOf<'answered'>; children?: ReactNode }): ReactNode {
  const { request, granted, effects, reason, round, by } = ruling;
  return (
    <li className="cu-plea cu-precedent">
      <p className="cu-wrap">
        <TeamBadge team={request.team} short />{' '}
        <Tag tone={granted ? 'good' : 'danger'}>{granted ? 'Granted' : 'Refused'}</Tag>
        <span className="muted">
          {REQUEST_NAMES[request.kind]}, round {round}
          {by && `, by ${by}`}
        </span>
      </p>
      <blockquote>{request.text}</blockquote>
      <p className="muted">{reason}</p>
      <Effects effects={effects} scope={{ self: request.team }} />
      {children}
    </li>
  );
}

/** The form in which a request is answered, with earlier answers to its kind at hand. */
export function Hearing({ decision, onClose }: { decision: Open<'request'>; onClose(): void }): ReactNode {
  const { kind, team, text, stake } = decision.ask.request;
  const { names } = useHall();
  const precedents = usePastRulings().filter(({ request }) => request.kind === kind);
  const [granted, setGranted] = useState(true);
  const [effects, setEffects] = useState<Effect[]>([]);
  const [percent, setPercent] = useState(100);
  const [resolutionKind, setResolutionKind] = useState<ResolutionKind>('humanitarian');
  const isMotion = kind === 'resolution';
  const actionFor = (reason: string): RequestAction => {
    if (!granted) return { type: 'refuse', reason };
    if (isMotion) return { type: 'grant', effects, kind: resolutionKind, reason };
    return {
      type: 'grant',
      effects: percent < 100 ? [{ type: 'chance', percent, effects, otherwise: [] }] : effects,
      reason,
    };
  };
  const follow = ({ effects: earlier }: EventOf<'answered'>): void => {
    const [first] = earlier;
    setGranted(true);
    setEffects(first?.type === 'chance' ? first.effects : earlier);
    setPercent(first?.type === 'chance' ? first.percent : 100);
  };
  return (
    <Sheet title={`${REQUEST_NAMES[kind]}: ${names.team(team)}`} onClose={onClose} wide>
      <div className="cu-stack cu-plea">
        <RulingForm
          verb="Send the ruling"
          complete={!granted || areComplete(effects)}
          deed={(reason) => deedOf(decision, actionFor(reason))}
          onDone={onClose}
        >
          <blockquote>{text}</blockquote>
          <Segmented label="Verdict" value={granted} choices={VERDICTS} onChange={setGranted} />
          {granted && (
            <Composer effects={effects} onChange={setEffects} self={isMotion ? undefined : team} motion={isMotion} />
          )}
          {granted && isMotion && (
            <Menu
              label="Kind"
              value={resolutionKind}
              options={optionsOf(RESOLUTION_KINDS, capitalised)}
              onChange={(id) => setResolutionKind(id as ResolutionKind)}
            />
          )}
          {granted && kind === 'operation' && (
            <Count label="Chance, in percent" value={percent} limits={[0, 100]} onChange={setPercent} />
          )}
          <p className="muted">The team reads your reason.{stake && !granted && ' Its stake is returned.'}</p>
        </RulingForm>
        {precedents.length > 0 && (
          <details>
            <summary>Past rulings of this kind ({precedents.length})</summary>
            <ul className="plain-list cu-rows">
              {precedents.map((ruling) => (
                <PastRuling key={ruling.request.id} ruling={ruling}>
                  {ruling.effects.length > 0 && <Button onClick={() => follow(ruling)}>Start from this</Button>}
                </PastRuling>
              ))}
            </ul>
          </details>
        )}
      </div>
    </Sheet>
  );
}
