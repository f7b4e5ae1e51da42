import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { classes } from './classes.ts';
import type { Deadline } from './contract.ts';
import { Countdown } from './countdown.tsx';
import { makeReport, type Report } from './report.ts';
import { Sentence } from './sentence.tsx';

export interface Answer {
  label: string;
  primary?: boolean;
  onAnswer(): void;
}

/** What the prompt on show is asking its viewer. The frame repeats it in front of any sheet that hides it. */
export const wording: Report<{ title: string; detail: string | undefined; answers: readonly Answer[] }> = makeReport();

export interface PromptProps {
  /** What is happening. */
  title: string;
  /** What is wanted of this viewer. */
  detail?: ReactNode;
  /** How long there is. */
  deadline?: Deadline | undefined;
  /** Whether play is waiting for this viewer. */
  yours?: boolean;
  /** Every answer to a question that needs no look at the table, so that it can be answered over a sheet too. */
  answers?: readonly Answer[] | undefined;
  /** Buttons for what cannot be done by touching a piece, such as passing. */
  children?: ReactNode;
}

/** The three questions that every screen answers. It sticks to the top of the table. */
export function Prompt({ title, detail, deadline, yours, answers = [], children }: PromptProps): ReactNode {
  const asks = yours && (deadline !== undefined || answers.length > 0);
  wording.useReport(asks ? { title, detail: typeof detail === 'string' ? detail : undefined, answers } : undefined);
  return (
    <section className={classes('prompt row wrap', yours && 'is-yours')} aria-label={yours ? 'Your move' : 'Meanwhile'}>
      <div className="prompt-words" role="status">
        <strong>
          <Sentence>{title}</Sentence>
        </strong>
        {detail && <span>{detail}</span>}
      </div>
      {deadline && <Countdown deadline={deadline} />}
      {(children || answers.length > 0) && (
        <div className="prompt-actions wrap">
          <Answers answers={answers} />
          {children}
        </div>
      )}
    </section>
  );
}

export function Answers({ answers }: { answers: readonly Answer[] }): ReactNode {
  return answers.map(({ label, primary, onAnswer }) => (
    <Button key={label} tone={primary ? 'primary' : undefined} onClick={onAnswer}>
      {label}
    </Button>
  ));
}
