import { type ReactNode, useMemo, useState } from 'react';
import { plural } from '../../engine/words.ts';
import { Button } from '../kit/button.tsx';
import type { Path } from '../kit/studio.ts';
import { useDesk } from './editing.ts';
import { cutAt, passagesIn, withReplaced } from './find.ts';

const MOST_SHOWN = 100;
const LONGEST_SOUGHT = 100;

type Search = Record<'words' | 'instead', string>;
export const NO_SEARCH: Search = { words: '', instead: '' };

interface FindPageProps {
  /** It is kept by the editor, so that it is still here after a visit to what it found. */
  search: Search;
  onSearch(search: Search): void;
  onSeek(path: Path): void;
}

export function FindPage({ search, onSearch, onSeek }: FindPageProps): ReactNode {
  const { guide, content, change } = useDesk();
  const [last, setLast] = useState<{ content: unknown; search: Search; amount: number }>();
  const [words, instead] = [search.words.trim(), search.instead.trim()];
  const passages = useMemo(() => passagesIn(guide, content), [guide, content]);
  const found = passages
    .map(({ path, text }) => ({ path, pieces: cutAt(text, words) }))
    .filter(({ pieces }) => pieces.length > 1);
  const isDone = last !== undefined && last.content === content && last.search === search;
  const replace = (): void => {
    const replaced = withReplaced(guide, content, words, instead);
    change(() => replaced);
    setLast({ content: replaced, search, amount: found.length });
  };
  const box = (key: keyof Search, label: string): ReactNode => (
    <label className="st-field">
      <span className="st-label">{label}</span>
      <input
        value={search[key]}
        maxLength={LONGEST_SOUGHT}
        autoComplete="off"
        autoCapitalize="off"
        onChange={({ target }) => onSearch({ ...search, [key]: target.value })}
      />
    </label>
  );
  const shown = found.length > MOST_SHOWN ? `, of which these are the first ${MOST_SHOWN}` : '';
  const tally = found.length > 0 ? `Found in ${plural(found.length, 'place')}${shown}.` : 'Not found.';
  return (
    <div className="st-pane is-narrow stack">
      <div className="one-column">
        <h2>Find and replace</h2>
        <p className="muted">
          Renaming something changes no story that mentions it, so change those here. It finds whole words, and minds
          capitals.
        </p>
      </div>
      <div className="st-fields">
        {box('words', 'Find')}
        {box('instead', 'Replace with')}
      </div>
      <Button className="st-add" disabled={found.length === 0 || instead === '' || isDone} onClick={replace}>
        Replace all
      </Button>
      <p role="status">{isDone ? `Replaced in ${plural(last.amount, 'place')}. Undo puts it back.` : words && tally}</p>
      <ul className="plain-list st-found" aria-label="Found">
        {found.slice(0, MOST_SHOWN).map(({ path, pieces }) => (
          <li key={path.join('.')}>
            <button type="button" className="st-link column" onClick={() => onSeek(path)}>
              <span className="muted">{guide.trail(content, path)}</span>
              <span>{pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
