import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import type { Deadline } from './contract.ts';
import { Countdown } from './countdown.tsx';
import { Sentence } from './sentence.tsx';

interface PromptProps {
  /** What is happening. */
  title: string;
  /** What is wanted of this viewer. */
  detail?: ReactNode;
  /** How long there is. */
  deadline?: Deadline | undefined;
  /** Whether play is waiting for this viewer. */
  yours?: boolean;
  /** Buttons for what cannot be done by touching a piece, such as passing. */
  children?: ReactNode;
}

/** The three questions that every screen answers. It sticks to the top of the table. */
export function Prompt({ title, detail, deadline, yours, children }: PromptProps): ReactNode {
  return (
    <div className={classes('prompt', yours && 'is-yours')}>
      <div className="prompt-words" role="status">
        <strong>
          <Sentence>{title}</Sentence>
        </strong>
        {detail && <span>{detail}</span>}
      </div>
      {deadline && <Countdown deadline={deadline} />}
      {children && <div className="prompt-actions">{children}</div>}
    </div>
  );
}
