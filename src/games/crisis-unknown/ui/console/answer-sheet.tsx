import type { ReactNode } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { useKept } from '../../../../client/kit/kept.ts';
import { capitalised } from '../../../../engine/words.ts';
import { AnswerSheet } from '../../../../megagame/ui/answer-sheet.tsx';
import { Menu, optionsOf } from '../../../../megagame/ui/fields.tsx';
import type { AnswerProps } from '../../../../megagame/ui/request-queue.tsx';
import { RESOLUTION_KINDS, type ResolutionKind } from '../../modules/council/public/types.ts';
import type { EventOf } from '../../public/events.ts';
import type { Request } from '../../public/views.ts';
import type { Effect } from '../../public/vocabulary.ts';
import { areComplete, EffectsEditor } from '../parts/effects-editor.tsx';
import { useFacts } from '../parts/facts.tsx';
import { Count } from '../parts/fields.tsx';
import { TeamBadge } from '../parts/team.tsx';
import { RulingResult, Verdict } from '../parts/verdict.tsx';

export const REQUEST_NAMES: Record<Request['kind'], string> = {
  operation: 'Special operation',
  resolution: 'Resolution',
  help: 'Call for help',
  card: 'Card',
};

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

interface AnswerForm {
  granted: boolean;
  effects: Effect[];
  percent: number;
  resolutionKind: ResolutionKind;
}

const BLANK: AnswerForm = { granted: true, effects: [], percent: 100, resolutionKind: 'humanitarian' };

/** The form in which a request is answered, with earlier answers to its kind at hand. */
export function Answer(props: AnswerProps<Request>): ReactNode {
  const { id, kind, team, stake } = props.request;
  const { names } = useFacts();
  const past = usePastRulings();
  const answer = past.find(({ request }) => request.id === id);
  const precedents = past.filter((ruling) => ruling !== answer && ruling.request.kind === kind);
  const [draft, setDraft] = useKept(props.decision, BLANK);
  const { granted, effects, percent, resolutionKind } = draft;
  const set = (changes: Partial<AnswerForm>): void => setDraft({ ...draft, ...changes });
  const done = (): void => {
    setDraft(undefined);
    props.onClose();
  };
  const isMotion = kind === 'resolution';
  const isGamble = kind === 'operation' || kind === 'card';
  const gambled: Effect[] = percent < 100 ? [{ type: 'chance', percent, effects, otherwise: [] }] : effects;
  const grant = isMotion ? { effects, kind: resolutionKind } : { effects: gambled };
  const follow = ({ effects: earlier }: EventOf<'answered'>): void => {
    const [first] = earlier;
    const gamble = isGamble && earlier.length === 1 && first?.type === 'chance' ? first : undefined;
    set({ granted: true, effects: gamble?.effects ?? earlier, percent: gamble?.percent ?? 100 });
  };
  const footer = precedents.length > 0 && (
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
  );
  return (
    <AnswerSheet
      {...props}
      title={`${REQUEST_NAMES[kind]}: ${names.team(team)}`}
      granted={granted}
      onVerdict={(to) => set({ granted: to })}
      grant={areComplete(effects) ? { type: 'grant', ...grant } : undefined}
      onSent={done}
      answered={answer && { by: answer.by, summary: <PastRuling ruling={answer} /> }}
      footer={footer}
    >
      {granted && (
        <EffectsEditor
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
      {granted && isGamble && (
        <Count label="Chance, in percent" value={percent} limits={[0, 100]} onChange={(to) => set({ percent: to })} />
      )}
      <p className="muted">
        The team reads your reason{granted && percent < 100 && ', and sees the roll'}.
        {stake && !granted && ' Its stake is returned.'}
        {kind === 'card' && !granted && ' It keeps the card.'}
      </p>
    </AnswerSheet>
  );
}
