import type { CSSProperties, ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { CARD_NAMES, type Face, kindsOf } from '../public/cards.ts';
import { effectOf } from '../public/effects.ts';
import type { Content } from '../public/types.ts';
import { Card, ExplainedCard } from './cards.tsx';

interface HandProps {
  title: string;
  captioned?: boolean;
  /** Where cards fly to and from. */
  place: string;
  cards: readonly Face[];
  house: Content;
  className?: string | false;
  chosen?: Face | undefined;
  /** Why a card cannot be picked up. */
  whyNot(card: Face): string | undefined;
  onChoose?(card: Face): void;
}

/** Cards of a kind are stacked, so that the largest hand is twelve stacks. */
export function Hand({
  title,
  captioned,
  place,
  cards,
  house,
  className,
  chosen,
  whyNot,
  onChoose,
}: HandProps): ReactNode {
  const kinds = kindsOf(cards);
  return (
    <section
      className={classes('gc-hand one-column', className)}
      aria-label={title}
      style={{ '--kinds': kinds.length } as CSSProperties}
    >
      {captioned && <h2 className="gc-caption">{title}</h2>}
      <div className="gc-cards wrap" data-place={place}>
        {kinds.length === 0 && <p className="muted">No cards.</p>}
        {kinds.map(({ face, copies }) => {
          const reason = whyNot(face);
          const label = copies > 1 ? `${CARD_NAMES[face]}, ${copies} copies` : CARD_NAMES[face];
          return (
            <div
              key={face}
              className={classes('gc-stack', copies > 1 && 'is-thick', reason && onChoose && 'is-idle')}
              data-place={`${place}:${face}`}
            >
              {reason ? (
                <ExplainedCard face={face} house={house} label={label} note={reason} />
              ) : (
                <button
                  type="button"
                  className="gc-tap gc-playable"
                  aria-label={`${label}: ${effectOf(face, house)}`}
                  aria-pressed={chosen === face}
                  onClick={() => onChoose?.(face)}
                >
                  <Card face={face} house={house} />
                </button>
              )}
              {copies > 1 && <b aria-hidden="true">×{copies}</b>}
            </div>
          );
        })}
      </div>
    </section>
  );
}
