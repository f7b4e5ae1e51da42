import type { SessionProps } from '../table/session.ts';
import './coach.css';
import { GraduationCap } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { Link } from 'wouter';
import { at } from '../../engine/lists.ts';
import type { PublicTypes } from '../../engine/types.ts';
import { PlayNow } from '../home/play-now.tsx';
import { keep, keyFor } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { CoachInSheet, type Script, type Step } from '../kit/coaching.ts';
import type { TableProps } from '../kit/contract.ts';
import { toast } from '../toasts.tsx';
import { bringIntoView, type Piece, usePointing } from './pointing.ts';

const HELD_BACK = 'Save that move for a real game. For now follow the coach, or skip the lesson.';

export interface CoachProps extends SessionProps {
  lesson: string;
  script: Script;
  props: TableProps<PublicTypes>;
  /** Draws the table with the props that it is given. */
  children(props: TableProps<PublicTypes>): ReactNode;
}

/** Stands under the table through a lesson. Its place comes from the game, and from how much the player has read. */
export function Coach({ session: { held, manifest }, lesson, script, props, children }: CoachProps): ReactNode {
  const steps = script(props, lesson);
  const last = steps.length - 1;
  const [read, setRead] = useState(() => keyFor(held.code)?.stepsRead ?? 0);
  const place = props.outcome ? last : Math.min(last, placeIn(steps, read));
  const step = at(steps, place);
  const over = place === last;
  const finished = steps.every(({ done }) => done !== false);
  const farewell = finished ? step.say : 'That is the end of the lesson. The book at the top has all the rules.';
  const { say, piece, box } = usePointing(step, props.sending);
  const reading = step.done === undefined;
  useLead(over ? undefined : piece, reading ? place : undefined);

  const goTo = (stepsRead: number): void => {
    setRead(stepsRead);
    keep(held, { stepsRead });
  };
  const act: typeof props.act = async (decision, action) => {
    if (over || isAskedFor(steps.slice(place), action)) return props.act(decision, action);
    toast(HELD_BACK);
    return false;
  };
  const bar = (live: boolean): ReactNode => (
    <section className="coach row" aria-label="Your coach" data-over={over || undefined}>
      <progress value={place} max={last} aria-label="The lesson so far" />
      <p aria-live={live ? 'polite' : undefined} aria-atomic>
        <GraduationCap size={18} /> {over ? farewell : say}
      </p>
      <div className="coach-actions">
        {over ? (
          <>
            <Link href="/" className="button">
              All games
            </Link>
            <PlayNow
              game={manifest.id}
              solo={{ ...manifest.solo, seat: props.seat }}
              tone="primary"
              className="coach-next"
            >
              Play a real game
            </PlayNow>
          </>
        ) : (
          <>
            {reading ? (
              <Button tone="primary" className="coach-next" onClick={() => goTo(place + 1)}>
                Next
              </Button>
            ) : (
              <Button disabled={!piece} onClick={() => piece && lead(piece)}>
                Show me
              </Button>
            )}
            <Button tone="quiet" className="coach-skip" onClick={() => goTo(last)}>
              Skip lesson
            </Button>
          </>
        )}
      </div>
    </section>
  );
  return (
    <CoachInSheet value={bar(false)}>
      {children({ ...props, act })}
      {bar(true)}
      {box && !over && createPortal(<div className="coach-ring" style={box} />, document.body)}
    </CoachInSheet>
  );
}

/** The player's own move skips the pages before it. A bot's does not, or a page would go before it had been read. */
function placeIn(steps: readonly Step[], read: number): number {
  const from = Math.max(read, steps.findLastIndex(({ done, allows }) => done && allows) + 1);
  const reached = Math.max(from, steps.findLastIndex(({ done }) => done) + 1);
  const unread = steps.findIndex(({ done }, index) => index >= from && done === undefined);
  return unread >= 0 ? Math.min(unread, reached) : reached;
}

/** A player who has understood may make the next move without reading up to it. */
function isAskedFor(toCome: readonly Step[], action: unknown): boolean {
  return toCome.find((step) => step.allows)?.allows?.(action) ?? false;
}

/** Marks the piece and takes the keyboard to it, or to Next on a page that is only to be read. */
function useLead(piece: Piece | undefined, page: number | undefined): void {
  useLayoutEffect(() => {
    piece?.setAttribute('data-coached', '');
    if (piece) bringIntoView(piece);
    // Moving the focus would close an explanation, or interrupt someone's typing.
    if (!document.querySelector('.popover, input:focus, textarea:focus')) {
      const wanted =
        page === undefined || document.querySelector('.sheet') ? piece : document.querySelector<Piece>('.coach-next');
      wanted?.focus({ preventScroll: true });
    }
    return () => piece?.removeAttribute('data-coached');
  }, [piece, page]);
}

function lead(piece: Piece): void {
  bringIntoView(piece);
  piece.focus({ preventScroll: true });
}
