import type { ReactNode } from 'react';
import { Button } from '../../client/kit/button.tsx';
import { Segmented } from '../../client/kit/controls.tsx';
import { Sheet } from '../../client/kit/sheet.tsx';
import type { HallRequest } from '../public/requests.ts';
import { RulingForm, submissionOf } from './fields.tsx';
import { Notice } from './panel.tsx';
import type { AnswerProps } from './request-queue.tsx';
import { useOpenDecisions, useTable } from './table-context.tsx';

const VERDICTS = [
  { value: true, label: 'Grant' },
  { value: false, label: 'Refuse' },
];

interface AnswerSheetProps extends AnswerProps<HallRequest> {
  title: string;
  granted: boolean;
  onVerdict(granted: boolean): void;
  /** The action that grants it, but for its reason. Nothing while the game's part of the form is unfinished. */
  grant: { type: 'grant' } | undefined;
  /** In place of `onClose`, once the ruling has gone. */
  onSent?(): void;
  /** The answer that it has had meanwhile. */
  answered?: { by: string | undefined; summary: ReactNode } | undefined;
  /** Below the form. */
  footer?: ReactNode;
  /** The game's part of the form. */
  children?: ReactNode;
}

/** The form in which a request is granted or refused. It says so if another facilitator gets there first. */
export function AnswerSheet(props: AnswerSheetProps): ReactNode {
  const { granted, grant, answered } = props;
  const { facilitatorName, sending } = useTable();
  const decision = useOpenDecisions<{ request: HallRequest }>('request').find(({ id }) => id === props.decision);
  const owner = decision?.ask.request.owner;
  const rival = owner === facilitatorName ? undefined : owner;
  return (
    <Sheet title={props.title} onClose={props.onClose} wide>
      <div className="mg-stack mg-request">
        <div className="mg-stack hidden-if-empty" role="alert">
          {decision && rival && (
            <>
              <Notice tone="warn">{rival} has taken this over. What you wrote is kept.</Notice>
              <Button onClick={() => decision.act({ type: 'claim', owner: facilitatorName })}>Take it back</Button>
            </>
          )}
          {!decision && !sending && (
            <Notice tone="warn">
              {answered?.by ? `${answered.by} has ruled on this.` : 'This is no longer waiting.'}
            </Notice>
          )}
        </div>
        {answered && !sending && <ul className="plain-list">{answered.summary}</ul>}
        <RulingForm
          name={props.decision}
          verb="Send the ruling"
          complete={decision !== undefined && !rival && (!granted || grant !== undefined)}
          submission={(reason) => submissionOf(decision, { ...((granted && grant) || { type: 'refuse' }), reason })}
          onDone={props.onSent ?? props.onClose}
        >
          <blockquote>{props.request.text}</blockquote>
          <Segmented label="Verdict" value={granted} choices={VERDICTS} onChange={props.onVerdict} />
          {props.children}
        </RulingForm>
        {props.footer}
      </div>
    </Sheet>
  );
}
