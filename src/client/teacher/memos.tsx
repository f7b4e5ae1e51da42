import type { ReactNode } from 'react';
import { groupBy } from '../../engine/lists.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { PersonReport } from '../../protocol/report.ts';
import { Button } from '../kit/button.tsx';
import { TextForm } from '../kit/text-form.tsx';
import type { SessionProps } from '../table/session.ts';

/** The question, and what has been written on it. */
export function Memos({ session, people }: SessionProps & { people: readonly PersonReport[] }): ReactNode {
  const { parts, connection } = session;
  const { you, table } = parts;
  const question = parts.moderating?.question ?? null;
  const ask = (asked: string | null): Promise<boolean> => connection.command({ type: 'set-question', question: asked });
  const memos = people.flatMap(({ id, name, memos }) => memos.map((memo) => ({ id, name, ...memo })));
  const rounds = [...groupBy(memos, ({ round }) => round)].sort(([one], [other]) => one - other);
  const readers = you.actors.includes('facilitator')
    ? 'Only facilitators read the answers.'
    : `Only you read the answers${you.person === null ? '' : ', once the game is over'}.`;
  return (
    <section className="panel stack" aria-label="Memos">
      <h2>Memos</h2>
      <p className="muted">
        {table.hall
          ? 'Each player is asked in every round, until you change the question.'
          : 'Each player is asked once.'}{' '}
        {readers}
      </p>
      {question !== null && (
        <div className="spread" role="status">
          <p>
            Asking: <bdi>“{question}”</bdi>
          </p>
          <Button tone="quiet" onClick={() => ask(null)}>
            Stop
          </Button>
        </div>
      )}
      <TextForm
        label={question === null ? 'Question' : 'Another question'}
        verb="Ask"
        longest={LIMITS.questionLength}
        onSubmit={ask}
      />
      {rounds.map(([round, written]) => (
        <details key={round}>
          <summary>
            {table.hall && `Round ${round}: `}
            {written.length} of {people.length} written
          </summary>
          <ul className="memo-list plain-list stack">
            {written.map(({ id, name, text }) => (
              <li key={id}>
                <bdi className="speaker" translate="no">
                  {name}
                </bdi>
                <p dir="auto">{text}</p>
              </li>
            ))}
          </ul>
        </details>
      ))}
    </section>
  );
}
