import './student-page.css';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { groupBy } from '../../engine/lists.ts';
import { plural } from '../../engine/words.ts';
import type { PersonReport, Report } from '../../protocol/report.ts';
import { Button } from '../kit/button.tsx';
import { pageOf, printPage } from '../kit/documents.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { ErrorAlert, Loading } from '../notices.tsx';
import type { SessionProps } from '../table/session.ts';
import styles from './student-page.css?inline';
import { useReport } from './use-report.ts';

const ON_PAPER = '@page { margin: 16mm } body { margin: 0; font: 10pt / 1.35 system-ui, sans-serif }';

/** Each begins a sheet of paper, so that they can be handed out. */
export function printPages(report: Report, people: readonly PersonReport[]): void {
  const pages = people.map((person) => <StudentPage key={person.id} report={report} person={person} />);
  printPage(pageOf(`${report.title}, table ${report.code}`, ON_PAPER + styles, pages));
}

export function OwnPage({ session, onClose }: SessionProps & { onClose(): void }): ReactNode {
  const { value: report, error } = useReport(session);
  const person = report?.people.find(({ id }) => id === session.parts.you.person);
  return (
    <Sheet title="Your page" onClose={onClose} wide stacked>
      {report && person ? <PrintablePage report={report} person={person} /> : !error && <Loading />}
      <ErrorAlert error={error} />
    </Sheet>
  );
}

interface PageProps {
  report: Report;
  person: PersonReport;
}

export function PrintablePage({ report, person }: PageProps): ReactNode {
  return (
    <>
      <StudentPage report={report} person={person} />
      <div className="actions">
        <Button onClick={() => printPages(report, [person])}>
          <Printer size={18} /> Print this page
        </Button>
      </div>
    </>
  );
}

function StudentPage({ report, person }: PageProps): ReactNode {
  const { name, team, roles, playedOn, figures, moments, memos } = person;
  const shown = report.columns.flatMap((column, index) => {
    const figure = figures[index] ?? null;
    return figure === null ? [] : { ...column, figure };
  });
  return (
    <article className="student-page">
      <header>
        <h3 translate="no">
          <bdi>{name}</bdi>
        </h3>
        <p>{[team, roles, playedOn === 'paper' && 'on paper'].filter(Boolean).join(' · ')}</p>
        <small>
          {report.title}, table {report.code}, {plural(report.rounds, 'round')}
        </small>
      </header>
      <dl className="student-figures">
        {shown.map(({ title, help, figure }) => (
          <div key={title} title={help}>
            <dt>{title}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {[...groupBy([...moments, ...memos], ({ round }) => round)]
        .sort(([one], [other]) => one - other)
        .map(([round, lines]) => (
          <section key={round}>
            <h4>Round {round}</h4>
            <ul>{lines.map((line, index) => !('question' in line) && <li key={index}>{line.text}</li>)}</ul>
            {memos.map(
              (memo) =>
                memo.round === round && (
                  <blockquote key={round}>
                    <small dir="auto">{memo.question}</small>
                    <p dir="auto">{memo.text}</p>
                  </blockquote>
                ),
            )}
          </section>
        ))}
      {report.questions.length > 0 && (
        <section>
          <h4>To think about</h4>
          <Questions questions={report.questions} />
        </section>
      )}
    </article>
  );
}

export function Questions({ questions }: Pick<Report, 'questions'>): ReactNode {
  return (
    <ol className="discussion">
      {questions.map(({ idea, meaning, happened, ask }) => (
        <li key={idea}>
          <p>
            {happened} <strong>{ask}</strong>
          </p>
          <small>
            <b>{idea}.</b> {meaning}
          </small>
        </li>
      ))}
    </ol>
  );
}
