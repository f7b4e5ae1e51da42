import type { ReactNode } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { Segmented } from '../../../../client/kit/controls.tsx';
import { useKept } from '../../../../client/kit/kept.ts';
import { Sheet } from '../../../../client/kit/sheet.tsx';
import { capitalised } from '../../../../engine/words.ts';
import { Notice } from '../../../../megagame/ui/panel.tsx';
import { RESOLUTION_KINDS, type ResolutionKind } from '../../modules/council/public/types.ts';
import type { RequestAction } from '../../public/actions.ts';
import type { EventOf } from '../../public/events.ts';
import type { Request } from '../../public/views.ts';
import type { Effect } from '../../public/vocabulary.ts';
import { areComplete, Composer } from '../parts/effects-editor.tsx';
import { useFacts } from '../parts/facts.tsx';
import { Count, Menu, optionsOf, RulingForm, submissionOf } from '../parts/fields.tsx';
import { useDecisions, useSeat } from '../parts/seat.tsx';
import { TeamBadge } from '../parts/team.tsx';
import { RulingResult, Verdict } from '../parts/verdict.tsx';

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
  return useFacts()
    .events.filter((event) => event.type === 'answered')
    .toReversed();
}

export function PastRuling({ ruling, children }: { ruling: EventOf<'answered'>; children?: ReactNode }): ReactNode {
  const { request, round, by } = ruling;
  return (
    <li className="mg-request cu-precedent">
      <p className="mg-wrap">
        <TeamBadge team={request.team} short /> <Verdict ruling={ruling} />
        <span className="muted">
          {REQUEST_NAMES[request.kind]}, round {round}
          {by && `, by ${by}`}
        </span>
      </p>
      <blockquote>{request.text}</blockquote>
      <RulingResult ruling={ruling} />
      {children}
    </li>
  );
}

/** A request whose form is open. It outlasts its decision, so that the form can say what became of it. */
export interface OpenedRequest {
  decision: string;
  request: Request;
}

interface AnswerForm {
  granted: boolean;
  effects: Effect[];
  percent: number;
  resolutionKind: ResolutionKind;
}

const BLANK: AnswerForm = { granted: true, effects: [], percent: 100, resolutionKind: 'humanitarian' };

/** The form in which a request is answered, with earlier answers to its kind at hand. */
export function AnswerSheet({ opened, onClose }: { opened: OpenedRequest; onClose(): void }): ReactNode {
  const { id, kind, team, text, stake } = opened.request;
  const { names } = useFacts();
  const { facilitatorName, sending } = useSeat();
  const decision = useDecisions('request').find((open) => open.id === opened.decision);
  const past = usePastRulings();
  const answer = past.find(({ request }) => request.id === id);
  const precedents = past.filter((ruling) => ruling !== answer && ruling.request.kind === kind);
  const owner = decision?.ask.request.owner;
  const rival = owner === facilitatorName ? undefined : owner;
  const [draft, setDraft] = useKept(opened.decision, BLANK);
  const { granted, effects, percent, resolutionKind } = draft;
  const set = (changes: Partial<AnswerForm>): void => setDraft({ ...draft, ...changes });
  const done = (): void => {
    setDraft(undefined);
    onClose();
  };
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
    const gamble = kind === 'operation' && earlier.length === 1 && first?.type === 'chance' ? first : undefined;
    set({ granted: true, effects: gamble?.effects ?? earlier, percent: gamble?.percent ?? 100 });
  };
  return (
    <Sheet title={`${REQUEST_NAMES[kind]}: ${names.team(team)}`} onClose={onClose} wide>
      <div className="mg-stack mg-request">
        <div className="mg-stack cu-overtaken" role="alert">
          {decision && rival && (
            <>
              <Notice tone="warn">{rival} has taken this over. What you wrote is kept.</Notice>
              <Button onClick={() => decision.act({ type: 'claim', owner: facilitatorName })}>Take it back</Button>
            </>
          )}
          {!decision && !sending && (
            <Notice tone="warn">{answer?.by ? `${answer.by} has ruled on this.` : 'This is no longer waiting.'}</Notice>
          )}
        </div>
        {answer && !sending && (
          <ul className="plain-list">
            <PastRuling ruling={answer} />
          </ul>
        )}
        <RulingForm
          name={opened.decision}
          verb="Send the ruling"
          complete={decision !== undefined && !rival && (!granted || areComplete(effects))}
          submission={(reason) => submissionOf(decision, actionFor(reason))}
          onDone={done}
        >
          <blockquote>{text}</blockquote>
          <Segmented label="Verdict" value={granted} choices={VERDICTS} onChange={(to) => set({ granted: to })} />
          {granted && (
            <Composer
              effects={effects}
              onChange={(to) => set({ effects: to })}
              self={isMotion ? undefined : team}
              motion={isMotion}
            />
          )}
          {granted && isMotion && (
            <Menu
              label="Kind"
              value={resolutionKind}
              options={optionsOf(RESOLUTION_KINDS, capitalised)}
              onChange={(to) => set({ resolutionKind: to as ResolutionKind })}
            />
          )}
          {granted && kind === 'operation' && (
            <Count
              label="Chance, in percent"
              value={percent}
              limits={[0, 100]}
              onChange={(to) => set({ percent: to })}
            />
          )}
          <p className="muted">
            The team reads your reason{granted && percent < 100 && ', and sees the roll'}.
            {stake && !granted && ' Its stake is returned.'}
          </p>
        </RulingForm>
        {precedents.length > 0 && (
          <details>
            <summary>Past rulings of this kind ({precedents.length})</summary>
            <ul className="plain-list mg-rows">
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
