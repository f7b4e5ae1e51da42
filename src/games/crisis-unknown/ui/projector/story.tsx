import type { ReactNode } from 'react';
import { percent } from '../../../../engine/words.ts';
import { resultOf } from '../../modules/crisis/public/stake.ts';
import { shareOf } from '../../modules/objectives/public/progress.ts';
import { PHASES } from '../../phases.ts';
import { teamsOf } from '../../public/board.ts';
import { paragraphsOf } from '../../public/chapters.ts';
import type { Chapter } from '../../public/views.ts';
import { useOverline } from '../epilogue/chapter.tsx';
import { useFacts } from '../parts/facts.tsx';
import { Meter } from '../parts/figure.tsx';
import { Pages } from '../parts/pages.tsx';
import { Emblem, TeamBadge } from '../parts/team.tsx';
import type { NewsItem } from './news.ts';
import { Ticker } from './ticker.tsx';

const PAGE_MS = 20_000;

/** The epilogue, a chapter at a time as the facilitator tells it, and at last every team's tally. */
export function Story({ announcements }: { announcements: readonly NewsItem[] }): ReactNode {
  const { epilogue, phase } = useFacts().board;
  return (
    <div className="cu-telling">
      <section key={`${phase} ${epilogue.length}`} className="cu-scene" aria-label="Epilogue">
        <Pages ms={PAGE_MS}>
          <div className="cu-centred column">
            <Showing />
          </div>
        </Pages>
      </section>
      {announcements.length > 0 && <Ticker news={announcements} />}
    </div>
  );
}

function Showing(): ReactNode {
  const { epilogue, phase } = useFacts().board;
  const chapter = epilogue.at(-1);
  if (PHASES[phase].pace === 'final') return <Tally />;
  if (chapter) return <Slide chapter={chapter} />;
  return (
    <div className="cu-slide is-title">
      <h1>Epilogue</h1>
      <p>Gather round, and hear how it all turned out.</p>
    </div>
  );
}

function Slide({ chapter }: { chapter: Chapter }): ReactNode {
  const { kind, subject, title, objectives } = chapter;
  const { board, names } = useFacts();
  const paragraphs = paragraphsOf(chapter, names);
  const overline = useOverline(chapter);
  return (
    <div className="cu-slide">
      {kind !== 'team' && <p className="muted">{overline}</p>}
      <h1>
        {kind === 'team' && <Emblem team={subject} />} <span>{title}</span>
        {kind === 'team' && <b>{percent(resultOf(board, shareOf(objectives)))}</b>}
      </h1>
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
      <ul className="plain-list cu-slide-scores">
        {objectives
          .filter(({ unscored }) => !unscored)
          .map(({ id, title: aim, completion }) => (
            <Score key={id} share={completion}>
              {aim}
            </Score>
          ))}
      </ul>
    </div>
  );
}

function Tally(): ReactNode {
  const { board } = useFacts();
  const shareFor = (team: string): number =>
    shareOf(board.epilogue.find(({ kind, subject }) => kind === 'team' && subject === team)?.objectives ?? []);
  return (
    <div className="cu-slide is-tally">
      <h1>The debrief is open on your phone</h1>
      <ul className="plain-list cu-slide-scores">
        {teamsOf(board).map((team) => (
          <Score key={team} share={resultOf(board, shareFor(team))}>
            <TeamBadge team={team} />
          </Score>
        ))}
      </ul>
    </div>
  );
}

function Score({ share, children }: { share: number; children: ReactNode }): ReactNode {
  return (
    <li>
      <span className="mg-spread">
        {children} <b>{percent(share)}</b>
      </span>
      <Meter label="Percent met" value={Math.round(share * 100)} max={100} tone={share === 1 ? 'good' : 'accent'} />
    </li>
  );
}
