import './teacher.css';
import { Printer, RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Post } from '../../engine/types.ts';
import type { Report } from '../../protocol/report.ts';
import { DownloadButton } from '../files.tsx';
import { Button } from '../kit/button.tsx';
import { Confirm, Sheet } from '../kit/sheet.tsx';
import { ErrorAlert, Loading } from '../notices.tsx';
import type { SessionProps } from '../table/session.ts';
import { Deletion } from './deletion.tsx';
import { Memos } from './memos.tsx';
import { PrintablePage, printPages, Questions } from './student-page.tsx';
import { useReport } from './use-report.ts';

/** All that a teacher has of a table, besides running it. */
export function Desk({ session }: SessionProps): ReactNode {
  const { held, parts } = session;
  const [refreshes, setRefreshes] = useState(0);
  const { value: report, error } = useReport(session, refreshes);
  const download = (format: string, label: string): ReactNode => (
    <DownloadButton
      path={`/matches/${held.id}/report.${format}`}
      name={`${held.code}-report.${format}`}
      token={() => held.token}
    >
      {label}
    </DownloadButton>
  );
  return (
    <div className="teacher-desk stack">
      {parts.table.status !== 'lobby' && (
        <section className="panel stack" aria-label="Report">
          <div className="spread wrap">
            <h2>Report</h2>
            <div className="wrap">
              {download('xlsx', 'Workbook')}
              {download('csv', 'CSV')}
              <Button disabled={!report} onClick={() => report && printPages(report, report.people)}>
                <Printer size={18} /> Print every page
              </Button>
              <Button onClick={() => setRefreshes(refreshes + 1)}>
                <RefreshCw size={18} /> Refresh
              </Button>
            </div>
          </div>
          <ErrorAlert error={error} />
          {report ? <ReportTable report={report} /> : !error && <Loading />}
        </section>
      )}
      <div className="teacher-columns">
        {report && report.questions.length > 0 && (
          <section className="panel stack" aria-label="Discussion">
            <h2>For discussion</h2>
            {parts.table.status !== 'finished' && <p className="muted">These may give away secrets of the game.</p>}
            <Questions questions={report.questions} />
          </section>
        )}
        <div className="stack">
          <Memos session={session} people={report?.people ?? []} />
          <InPrint session={session} />
          <Deletion session={session} />
        </div>
      </div>
    </div>
  );
}

function ReportTable({ report }: { report: Report }): ReactNode {
  const [opened, open] = useState<number>();
  const person = report.people.find(({ id }) => id === opened);
  const known = [...report.columns.entries()].filter(([index]) =>
    report.people.some(({ figures }) => figures[index] !== null),
  );
  return (
    <>
      {report.withheld && (
        <p className="muted">
          With no facilitator, all but attendance in finished rounds waits for the end of the game.
        </p>
      )}
      <div className="report-table">
        <table>
          <thead>
            <tr>
              <th scope="col">Name</th>
              {known.map(([, { title, help }]) => (
                <th key={title} scope="col" title={help}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {report.people.map(({ id, name, team, figures }) => (
              <tr key={id}>
                <th scope="row">
                  <button type="button" onClick={() => open(id)}>
                    <bdi translate="no">{name}</bdi> <small>{team}</small>
                  </button>
                </th>
                {known.map(([index]) => (
                  <td key={index} className={figures[index] ? undefined : 'muted'}>
                    {figures[index]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <details className="report-notes">
        <summary>How these are counted</summary>
        <dl>
          {report.columns.map(({ title, help }) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd className="muted">{help}</dd>
            </div>
          ))}
        </dl>
      </details>
      {person && (
        <Sheet title="A student’s page" onClose={() => open(undefined)} wide stacked>
          <PrintablePage report={report} person={person} />
        </Sheet>
      )}
    </>
  );
}

function InPrint({ session: { parts, connection } }: SessionProps): ReactNode {
  const [asking, setAsking] = useState<Post>();
  const posts = parts.moderating?.posts ?? [];
  if (posts.length === 0) return null;
  return (
    <details className="panel">
      <summary>Remove a story ({posts.length} in print)</summary>
      <ul className="plain-list stack">
        {posts.toReversed().map((post) => (
          <li key={post.id} className="spread">
            <div>
              <p dir="auto">{post.text}</p>
              <p className="muted">{post.source}</p>
            </div>
            <Button onClick={() => setAsking(post)}>Remove</Button>
          </li>
        ))}
      </ul>
      {asking && (
        <Confirm
          title="Remove these words?"
          verb="Remove"
          onConfirm={() => connection.command({ type: 'remove-post', post: asking.id })}
          onClose={() => setAsking(undefined)}
        >
          <bdi>“{asking.text}”</bdi> leaves every screen, the debrief and the replay, and cannot be put back.
        </Confirm>
      )}
    </details>
  );
}
