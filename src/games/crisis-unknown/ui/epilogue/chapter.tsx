import { describeResult } from '../../modules/crisis/public/stake.ts';
import { paragraphsOf } from '../../public/chapters.ts';
import './epilogue.css';
import scroll from 'glyph:newspaper';
import globe from 'glyph:wireframe-globe';
import type { ReactNode } from 'react';
import { Glyph } from '../../../../client/kit/glyph.tsx';
import { isBeaten } from '../../modules/crisis/public/response.ts';
import { shareOf } from '../../modules/objectives/public/progress.ts';
import { ObjectiveCard } from '../../modules/objectives/ui/index.tsx';
import type { Chapter } from '../../public/views.ts';
import { useFacts } from '../parts/facts.tsx';
import { HAZARD_GLYPHS } from '../parts/icons.ts';
import { Emblem } from '../parts/team.tsx';

export function ChapterPage({ chapter }: { chapter: Chapter }): ReactNode {
  const { board, names } = useFacts();
  const { kind, subject, title, objectives } = chapter;
  const overline = useOverline(chapter);
  const { crisis } = board;
  const beaten = crisis !== null && isBeaten(crisis);
  const glyph = kind === 'crisis' && crisis ? HAZARD_GLYPHS[crisis.hazard] : kind === 'future' ? globe : scroll;
  return (
    <article className="cu-chapter framed" data-tone={kind === 'crisis' ? (beaten ? 'good' : 'danger') : 'accent'}>
      {kind === 'team' ? <Emblem team={subject} /> : <Glyph of={glyph} />}
      <div>
        <p className="eyebrow">{overline}</p>
        <h2>{title}</h2>
      </div>
      {paragraphsOf(chapter, names).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
      {objectives.length > 0 && (
        <div className="mg-columns">
          {objectives.map((objective) => (
            <ObjectiveCard key={objective.id} objective={objective} />
          ))}
        </div>
      )}
    </article>
  );
}

/** What a chapter is about, which its title need not say. */
export function useOverline({ kind, subject, objectives }: Chapter): string | undefined {
  const { board, reference } = useFacts();
  return {
    crisis: `The crisis ${board.crisis && isBeaten(board.crisis) ? 'was beaten' : 'was not beaten'}`,
    storyline: reference.storylines.find(({ id }) => id === subject)?.title,
    team: describeResult(board, shareOf(objectives)),
    press: 'The press',
    future: 'The world to come',
  }[kind];
}
