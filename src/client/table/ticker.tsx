import './ticker.css';
import type { ReactNode } from 'react';
import { Button } from '../kit/button.tsx';
import { classes } from '../kit/classes.ts';
import { Sentence } from '../kit/sentence.tsx';
import { Sheet } from '../kit/sheet.tsx';
import type { NarratedMove } from './story.ts';
import type { Story } from './use-story.ts';

/** A move with more sentences than this has a line for each. */
const LONGEST_PARAGRAPH = 4;

interface NewsProps {
  story: Story;
  timeOuts: readonly string[];
}

/** The last move. What was done to the viewer stays in front of it, newest first, until they move or read it. */
export function Ticker({ story: { latest, missed }, timeOuts, onOpen }: NewsProps & { onOpen(): void }): ReactNode {
  const toMe = missed.filter((passage) => passage.toMe).reverse();
  const news = [...timeOuts, ...toMe.flatMap(({ sentences }) => sentences)];
  return (
    <button
      type="button"
      className={classes('ticker row', news.length > 0 && 'has-news')}
      aria-label={news.length > 0 ? 'What happened to you' : 'What happened'}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      {toMe.length > 1 && <b className="ticker-count">{toMe.length}</b>}
      <span className="ticker-words clamped">
        <strong>
          <Sentence>{news.map((sentence) => `${sentence} `).join('')}</Sentence>
        </strong>
        <span>
          <Sentence>{toMe[0] === latest ? '' : (latest?.sentences.join(' ') ?? '')}</Sentence>
        </span>
      </span>
    </button>
  );
}

/** All that the ticker has no room for, in the order in which it happened. */
export function Recap({ story: { latest, missed }, timeOuts, onClose }: NewsProps & { onClose(): void }): ReactNode {
  const passages = missed.length === 0 && latest ? [latest] : missed;
  return (
    <Sheet title="What happened" onClose={onClose} stacked>
      <Passages passages={passages} timeOuts={timeOuts} />
      <Button tone="primary" onClick={onClose}>
        Got it
      </Button>
    </Sheet>
  );
}

export function Passages({
  passages,
  timeOuts,
  nothing = 'Nothing has happened yet.',
}: Pick<NewsProps, 'timeOuts'> & { passages: readonly NarratedMove[]; nothing?: string }): ReactNode {
  return (
    <ol className="plain-list recap">
      {timeOuts.map((words) => (
        <li key={words} className="is-mine">
          {words}
        </li>
      ))}
      {passages.map(({ at, sentences, toMe }) => (
        <li key={at} className={classes(toMe && 'is-mine')}>
          {(sentences.length > LONGEST_PARAGRAPH ? sentences : [sentences.join(' ')]).map((line, index) => (
            <p key={index}>
              <Sentence>{line}</Sentence>
            </p>
          ))}
        </li>
      ))}
      {passages.length + timeOuts.length === 0 && <li>{nothing}</li>}
    </ol>
  );
}
