import { Eye } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { isolated, listed } from '../../engine/words.ts';
import { Button } from '../kit/button.tsx';
import { Sentence } from '../kit/sentence.tsx';
import type { SessionProps } from '../table/session.ts';
import { Passages } from '../table/ticker.tsx';
import type { Story } from '../table/use-story.ts';
import type { Sharer } from './own-session.ts';

interface CurtainProps extends SessionProps {
  sharers: readonly Sharer[];
  /** From when the first who is awaited last looked. */
  story: Story;
  onRaise(sharer: Sharer): void;
}

export function turnWords(waiting: readonly Sharer[]): string {
  const names = listed(waiting.map(({ name }) => isolated(name)));
  return waiting.length === 1 ? `${names}’s turn` : `${names} to play`;
}

/** Stands beside the public table between turns. It is handed nothing that a spectator may not know. */
export function Curtain({ session: { parts }, sharers, story, onRaise }: CurtainProps): ReactNode {
  const waiting = sharers.filter(({ awaited }) => awaited);
  const rest = sharers.filter(({ awaited }) => !awaited);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const raiser = (sharer: Sharer): ReactNode => <IAm key={sharer.id} sharer={sharer} onChoose={onRaise} />;
  const { admissions, hall, host } = parts.table;
  return (
    <section className="curtain column" aria-label="Curtain">
      <div aria-live="polite">
        <p className="eyebrow">{waiting.length > 0 ? 'Pass the device' : 'Nobody here is needed yet'}</p>
        <h2 ref={heading} tabIndex={-1}>
          <Sentence>{waiting.length > 0 ? turnWords(waiting) : 'The others are playing'}</Sentence>
        </h2>
        {admissions.length > 0 && sharers[0]?.id === host.id && (
          <p>
            Someone is asking <bdi translate="no">{host.name}</bdi> to let them in.
          </p>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="curtain-news" tabIndex={0} aria-label="Since you last looked">
        <Passages passages={story.missed} timeOuts={[]} nothing="Nothing new has happened." />
      </section>
      {waiting.length > 0 && <div className="curtain-people">{waiting.map(raiser)}</div>}
      {rest.length > 0 && (
        <details open={hall !== null}>
          <summary>{hall ? 'Look again, for offers and news' : 'Look out of turn'}</summary>
          <div className="curtain-people">{rest.map(raiser)}</div>
        </details>
      )}
    </section>
  );
}

interface SwitcherProps {
  sharers: readonly Sharer[];
  looker: Sharer | undefined;
  onChoose(sharer: Sharer): void;
}

/** The way to another's screen where there is no curtain to offer it. */
export function Switcher({ sharers, looker, onChoose }: SwitcherProps): ReactNode {
  return (
    <div className="curtain-people">
      {sharers.map((sharer) => sharer !== looker && <IAm key={sharer.id} sharer={sharer} onChoose={onChoose} />)}
    </div>
  );
}

function IAm({ sharer, onChoose }: { sharer: Sharer; onChoose(sharer: Sharer): void }): ReactNode {
  return (
    <Button tone={sharer.awaited ? 'primary' : undefined} onClick={() => onChoose(sharer)}>
      <Eye size={18} />
      <span className="ellipsis">
        I am <bdi translate="no">{sharer.name}</bdi>
      </span>
    </Button>
  );
}
