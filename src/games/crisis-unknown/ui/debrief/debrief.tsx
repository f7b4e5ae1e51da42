import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { pageOf, savePage } from '../../../../client/kit/documents.tsx';
import { LineChart } from '../../../../client/kit/line-chart.tsx';
import { count, must, sum } from '../../../../engine/lists.ts';
import { listed, percent, plural } from '../../../../engine/words.ts';
import { describeResult } from '../../modules/crisis/public/stake.ts';
import { shareOf } from '../../modules/objectives/public/progress.ts';
import type { Spying } from '../../modules/operations/public/types.ts';
import { PressRecord } from '../../modules/press/ui/index.tsx';
import { RelationsRecord } from '../../modules/relations/ui/index.tsx';
import { describePledge } from '../../modules/trade/public/terms.ts';
import { paragraphsOf } from '../../public/chapters.ts';
import { describeGoal } from '../../public/describe-conditions.ts';
import type { Say } from '../../public/say.ts';
import type { TeamId } from '../../public/terms.ts';
import { type PublicFacts, useFacts } from '../parts/facts.tsx';
import { Rows } from '../parts/paper.tsx';
import { useSeat } from '../parts/seat.tsx';
import { TRENDS, trendOf } from './trends.ts';
import './debrief.css';
import css from '../parts/paper.css?inline';

interface RecordProps {
  facts: PublicFacts;
  /** The teams that had a person on them. */
  played: readonly TeamId[];
  own?: TeamId | undefined;
}

export function Debrief(): ReactNode {
  const facts = useFacts();
  const { seats, view } = useSeat();
  const played = seats.flatMap(({ team, person }) => (person && team ? team.id : []));
  const save = (): void => {
    const players = (team: TeamId): string =>
      listed([...new Set(seats.filter((seat) => seat.team?.id === team).map(({ name }) => name))]);
    savePage(
      'Crisis Unknown debrief',
      pageOf(`${facts.reference.title}: the debrief`, css, <Export facts={facts} played={played} players={players} />),
    );
  };
  return (
    <div className="mg-page cu-story cu-debrief">
      <div className="mg-spread">
        <p className="muted">The secrets are out.</p>
        <Button onClick={save}>
          <Download size={18} /> Save as one file
        </Button>
      </div>
      <Record facts={facts} played={played} own={view.team?.id} />
    </div>
  );
}

function Export({ facts, played, players }: RecordProps & { players(team: TeamId): string }): ReactNode {
  const { board, reference, names } = facts;
  return (
    <main>
      <h1>{reference.title}: the debrief</h1>
      <Record facts={facts} played={played} />
      {board.epilogue.map(({ kind, subject, title, objectives, ...chapter }, index) => (
        <article key={index}>
          <h2>{title}</h2>
          {kind === 'team' && subject && (
            <p>
              Played by {players(subject)}, to {describeResult(board, shareOf(objectives))}.
            </p>
          )}
          {paragraphsOf(chapter, facts.names).map((paragraph, line) => (
            <p key={line}>{paragraph}</p>
          ))}
          {objectives.length > 0 && (
            <ul>
              {objectives.map(({ id, team, title: aim, goal, completion, unscored }) => (
                <li key={id}>
                  <b>
                    {aim}, {unscored ? 'not scored' : percent(completion)}.
                  </b>{' '}
                  {describeGoal(goal, names, { self: team })}
                </li>
              ))}
            </ul>
          )}
        </article>
      ))}
    </main>
  );
}

function Record({ facts, played, own }: RecordProps): ReactNode {
  const { board, names } = facts;
  const { promises, spying } = must(board.debrief);
  const promisers = [...new Set(promises.map(({ by }) => by))];
  const pairs = [...new Set(spying.map(({ by, on }) => `${by} ${on}`))].sort();
  const verdict = (kept: boolean | null): string => (kept === null ? 'Only they know' : kept ? 'Kept' : 'Broken');
  return (
    <>
      <div className="cu-charts">
        {TRENDS.map((trend) => trendOf(facts, trend)).map((chart) => (
          <section key={chart.title}>
            <h2>{chart.title}</h2>
            <LineChart {...chart} />
          </section>
        ))}
      </div>
      <Rows
        title="Who spied on whom"
        columns={['Spy', 'Target', 'What they did']}
        empty="Nobody spied at all."
        rows={pairs.map((pair) => {
          const acts = spying.filter(({ by, on }) => `${by} ${on}` === pair);
          return [...pair.split(' ').map(names.team), describeSpying(acts, names.say)];
        })}
      />
      <Rows
        title="Promises kept and broken"
        columns={['Team', 'Kept', 'Broken']}
        empty="Nobody promised anything."
        rows={promisers.map((team) => [
          names.team(team),
          ...[true, false].map((how) => count(promises, ({ by, kept }) => by === team && kept === how)),
        ])}
      />
      {promises.length > 0 && (
        <details>
          <summary>All {plural(promises.length, 'promise')}</summary>
          <Rows
            title="Every promise"
            columns={['Round', 'Promise', 'Verdict']}
            rows={promises.map(({ round, by, to, pledge, kept }) => [
              round,
              `${names.team(by)} to ${names.the.team(to)}: ${describePledge(pledge, names)}`,
              kept === null && pledge.type !== 'words' ? 'Released' : verdict(kept),
            ])}
          />
        </details>
      )}
      <RelationsRecord facts={facts} played={played} own={own} />
      <PressRecord facts={facts} />
    </>
  );
}

function describeSpying(acts: readonly Spying[], say: Say): string {
  const methods = [...new Set(acts.map(({ operation }) => operation))].map((method) => {
    const these = acts.filter(({ operation }) => operation === method);
    const rounds = these.map(({ round, success }) => `${round}${success ? '' : ' (failed)'}`);
    const what = method ?? say`${sum(these.map(({ amount }) => amount))} Espionage`;
    return `${what}, in ${these.length === 1 ? 'round' : 'rounds'} ${listed(rounds)}.`;
  });
  return methods.join(' ');
}
