import { resultOf } from '../../modules/crisis/public/stake.ts';
import './epilogue.css';
import { Building2, Flag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LazyChart } from '../../../../client/kit/lazy-chart.tsx';
import { Sheet } from '../../../../client/kit/sheet.tsx';
import { count } from '../../../../engine/lists.ts';
import { percent } from '../../../../engine/words.ts';
import { Panel, Tag } from '../../../../megagame/ui/panel.tsx';
import { shareOf } from '../../modules/objectives/public/progress.ts';
import type { TeamId } from '../../public/terms.ts';
import type { Chapter } from '../../public/views.ts';
import { trendOf } from '../debrief/trends.ts';
import { useFacts } from '../parts/facts.tsx';
import { Meter } from '../parts/figure.tsx';
import { type Props, SeatProvider, useSeat } from '../parts/seat.tsx';
import { TeamBadge } from '../parts/team.tsx';
import { ChapterPage } from './chapter.tsx';

export function Final(props: Props): ReactNode {
  return (
    <SeatProvider {...props}>
      <FinalScores />
    </SeatProvider>
  );
}

function FinalScores(): ReactNode {
  const facts = useFacts();
  const { say } = facts;
  const { epilogue, nations, corporations, rounds } = facts.board;
  const team = useSeat().view.team?.id;
  const pages = (matches: (chapter: Chapter) => boolean): ReactNode =>
    epilogue.filter(matches).map((chapter) => <ChapterPage key={chapter.title} chapter={chapter} />);
  return (
    <div className="mg-page cu-story cu-final">
      <header>
        <p className="eyebrow">After {rounds} rounds</p>
        <h2>Epilogue</h2>
        <p className="muted">Nobody wins or loses. A team is measured by its own objectives.</p>
      </header>
      {pages(({ kind }) => kind === 'crisis')}
      {pages(({ kind, subject }) => kind === 'team' && subject === team)}
      <div className="mg-columns">
        <Panel title={say`Nations`} icon={<Flag size={18} />}>
          <Tally teams={nations} />
          <LazyChart {...trendOf(facts, 'cities')} />
        </Panel>
        <Panel title={say`Corporations`} icon={<Building2 size={18} />}>
          <Tally teams={corporations} />
          <LazyChart {...trendOf(facts, 'shares')} />
        </Panel>
      </div>
      <div className="mg-columns cu-even">{pages(({ kind }) => kind === 'storyline')}</div>
      {pages(({ kind }) => kind === 'press' || kind === 'future')}
    </div>
  );
}

function Tally({ teams }: { teams: readonly TeamId[] }): ReactNode {
  const { board } = useFacts();
  const own = useSeat().view.team?.id;
  const [opened, setOpened] = useState<Chapter>();
  const chapters = board.epilogue
    .filter(({ kind, subject }) => kind === 'team' && teams.includes(subject ?? ''))
    .toSorted((one, other) => shareOf(other.objectives) - shareOf(one.objectives));
  return (
    <>
      {chapters.map((chapter) => {
        const { subject, objectives } = chapter;
        const result = resultOf(board, shareOf(objectives));
        return (
          <button key={subject} type="button" className="cu-tile cu-standing" onClick={() => setOpened(chapter)}>
            <span className="mg-spread">
              <TeamBadge team={subject} />
              {subject === own && <Tag tone="accent">You</Tag>}
              <b>{percent(result)}</b>
            </span>
            <Meter label="Result, in percent" value={Math.round(result * 100)} max={100} />
            <small>
              {count(objectives, ({ completion }) => completion === 1)} of{' '}
              {count(objectives, ({ unscored }) => !unscored)} met in full
            </small>
          </button>
        );
      })}
      {opened && (
        <Sheet title="How they fared" onClose={() => setOpened(undefined)} wide>
          <ChapterPage chapter={opened} />
        </Sheet>
      )}
    </>
  );
}
