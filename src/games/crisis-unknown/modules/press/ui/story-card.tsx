import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../../../../engine/words.ts';
import { Tag } from '../../../../../megagame/ui/panel.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useSeat } from '../../../ui/parts/seat.tsx';
import { paperName } from '../public/papers.ts';
import { describeAnswer, gistOf } from '../public/stories.ts';
import type { Article, Expose, Paper } from '../public/types.ts';
import './press.css';

/** A paper, and who writes it. */
export function useByline(): (paper: Paper) => string {
  const { press } = useFacts().board;
  const { name } = useSeat();
  return (paper) => `${paperName(paper)} · ${name(press?.seats[paper] ?? -1)}`;
}

export function Mark({ verified }: { verified: boolean }): ReactNode {
  if (!verified) return <Tag>Unverified</Tag>;
  return (
    <Tag tone="good">
      <BadgeCheck size="1.1em" /> Verified
    </Tag>
  );
}

/** An exposé is on newsprint, which no typed story ever is. */
export function StoryCard({ story, children }: { story: Article | Expose; children?: ReactNode }): ReactNode {
  const { names } = useFacts();
  const byline = useByline()(story.paper);
  return (
    <article className="cu-press-story one-column" data-kind={story.kind} aria-label={`Story ${story.id + 1}`}>
      <p className="cu-press-byline mg-wrap">
        <Mark verified={story.kind === 'expose'} /> <bdi>{byline}</bdi> <span>Round {story.round}</span>
      </p>
      <p className="cu-press-text" dir="auto">
        {gistOf(story, names)}
      </p>
      {story.kind === 'expose' && (
        <p className="cu-press-reply">
          <strong>{capitalised(describeAnswer(story, names))}.</strong>{' '}
          {story.words !== '' && (
            <>
              In its own words: <bdi>“{story.words}”</bdi>
            </>
          )}
        </p>
      )}
      {children}
    </article>
  );
}
