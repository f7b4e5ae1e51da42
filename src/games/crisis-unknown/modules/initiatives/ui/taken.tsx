import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Explain } from '../../../../../client/kit/explain.tsx';
import { Notice, Tag } from '../../../../../megagame/ui/panel.tsx';
import { measure } from '../../../public/conditions.ts';
import { aimedAt } from '../../../public/describe-effects.ts';
import type { Event } from '../../../public/events.ts';
import { get } from '../../../public/lookup.ts';
import { narrate } from '../../../public/modules.ts';
import { ROLES } from '../../../roles.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { type Open, useDecisions, useSeat } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { scopeOf } from '../public/terms.ts';
import type { Undertaking } from '../public/types.ts';
import { Terms } from './terms.tsx';
import './initiatives.css';

const STATUSES: Record<Undertaking['status'], [string, ComponentProps<typeof Tag>['tone']?]> = {
  done: ['Done', 'good'],
  proposed: ['Waiting', 'warn'],
  signed: ['Signed', 'good'],
  declined: ['Declined', 'danger'],
  withdrawn: ['Off the table'],
  forecast: ['Announced', 'accent'],
  met: ['Met', 'good'],
  missed: ['Missed', 'danger'],
};

/** An initiative that was taken, and what has come of it. With the decision that took it, a proposal can be withdrawn. */
export function Taken({
  undertaking,
  decision,
}: {
  undertaking: Undertaking;
  decision?: Open<'initiative'> | undefined;
}): ReactNode {
  const facts = useFacts();
  const { reference, names } = facts;
  const { sending, view } = useSeat();
  const { id, team, targets, status, goal } = undertaking;
  const initiative = get(reference.initiatives, undertaking.initiative);
  const scope = scopeOf(undertaking);
  const [word, tone] = STATUSES[status];
  const outcome = initiative.kind === 'secret' ? outcomeOf(facts.events, id) : undefined;
  const reports = outcome?.filter(({ type }) => type === 'report') ?? [];
  const isScandal = outcome?.some(
    (event) => event.type === 'ledger' && event.account.type === 'standing' && event.after < event.before,
  );
  return (
    <div className="cu-initiative-taken">
      <div className="mg-spread">
        <Explain title={initiative.title} detail={<Terms initiative={initiative} scope={scope} />}>
          <b>{initiative.title}</b>
          {aimedAt(targets, names)}
        </Explain>
        <Tag tone={tone}>{word}</Tag>
      </div>
      <small className="muted">
        {team !== view.team?.id && `${names.team(team)}, `}
        {names.say(ROLES[initiative.role].name)}
        {initiative.measure &&
          status === 'forecast' &&
          `. Now ${measure(facts, initiative.measure, scope)}, and it must reach ${goal}.`}
      </small>
      {reports.map((report, index) => (
        <p key={index}>{narrate(report, { reference })}</p>
      ))}
      {outcome && reports.length === 0 && JSON.stringify(initiative.effects).includes('"reveal"') && (
        <p>It found nothing.</p>
      )}
      {isScandal && <p>It went wrong, and the team has paid for it.</p>}
      {decision?.ask.withdrawable === id && (
        <Button disabled={sending} onClick={() => decision.act({ type: 'withdraw-accord' })}>
          Withdraw
        </Button>
      )}
    </div>
  );
}

/** The reports and the entries in the ledger that follow straight on from a secret initiative. */
function outcomeOf(events: readonly Event[], id: string): Event[] {
  const after = events.slice(events.findLastIndex((event) => event.type === 'initiative' && event.id === id) + 1);
  const end = after.findIndex((event) =>
    event.type === 'ledger' ? event.cause.id !== 'secret-initiative' : event.type !== 'report',
  );
  return end < 0 ? after : after.slice(0, end);
}

/** The accords that wait for this seat's answer. */
export function IncomingAccords(): ReactNode {
  const { names } = useFacts();
  const { sending } = useSeat();
  return useDecisions('accord').map(({ id, ask: { accord, proposal }, act, refusal }) => {
    const barred = refusal({ type: 'answer-accord', accept: true });
    return (
      <article key={id} className="cu-accord" aria-label={`Accord from ${names.the.team(proposal.team)}`}>
        <div className="mg-spread">
          <strong>{accord.title}</strong>
          <TeamBadge team={proposal.team} />
        </div>
        <Terms initiative={accord} scope={scopeOf(proposal)} />
        {barred && <Notice tone="warn">{barred}</Notice>}
        <div className="actions">
          <Button disabled={sending} onClick={() => act({ type: 'answer-accord', accept: false })}>
            Decline
          </Button>
          <Button
            tone="primary"
            disabled={sending || barred !== undefined}
            onClick={() => act({ type: 'answer-accord', accept: true })}
          >
            Sign
          </Button>
        </div>
      </article>
    );
  });
}
