import { useEffect, useState } from 'react';
import { type Cue, labelled, type Pointer, REVEAL, type Step } from '../kit/coaching.ts';

/** Pieces slide, boxes scroll and maps zoom with no one event to say so. */
const LOOK_EVERY_MS = 120;

const CLOSE_SHEET: Cue = { say: 'Close this when you have had a look, and we’ll go on.', at: labelled('Close') };

export type Piece = HTMLElement | SVGElement;

export interface Pointing {
  /** The step's own words, which this was found for. */
  step: string;
  say: string;
  piece: Piece | undefined;
  /** Where to draw the ring, unless the piece is scrolled out of sight or covered. */
  box: { left: number; top: number; width: number; height: number } | undefined;
}

/** The cue that fits the screen as it is. It holds still while a move is on its way. */
export function usePointing(step: Step, sending: boolean): Pointing {
  const [found, setFound] = useState<Pointing>();
  const cues = JSON.stringify([{ say: step.say, at: step.at }, ...(step.next ?? [])]);
  useEffect(() => {
    if (sending) return undefined;
    const look = (): void => {
      const now = point(JSON.parse(cues));
      setFound((before) => (before && isSame(before, now) ? before : now));
    };
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [cues, sending]);
  return found?.step === step.say ? found : { step: step.say, say: step.say, piece: undefined, box: undefined };
}

/** Scrolls a piece into sight, or has its map pan to it. */
export function bringIntoView(piece: Piece): void {
  if (!(piece instanceof HTMLElement)) {
    piece.dispatchEvent(new Event(REVEAL, { bubbles: true }));
    return;
  }
  piece.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  // The nearest edge may be under a prompt that sticks there.
  if (!isInSight(piece)) piece.scrollIntoView({ block: 'center', inline: 'nearest' });
}

function point(cues: [Cue, ...Cue[]]): Pointing {
  const [first] = cues;
  const sheet = [...document.querySelectorAll('.sheet')].at(-1);
  const find = (pointer: Pointer | undefined): Piece | undefined => {
    if (pointer === undefined) return undefined;
    const { css, text } = typeof pointer === 'string' ? { css: pointer, text: '' } : pointer;
    return [...((sheet ?? document.querySelector('.stage-main'))?.querySelectorAll<Piece>(css) ?? [])].find(
      (piece) =>
        piece.textContent.includes(text) && piece.getClientRects().length > 0 && !piece.closest('.coach, [inert]'),
    );
  };
  const { say, at } =
    cues.findLast((cue) => find(cue.at) && [cue.when ?? []].flat().every(find)) ?? (sheet ? CLOSE_SHEET : first);
  const piece = find(at);
  if (!piece || !isInSight(piece)) return { step: first.say, say, piece, box: undefined };
  const { left, top, right, bottom } = piece.getBoundingClientRect();
  const frame = piece.closest('.sheet-body, .stage-scroll')?.getBoundingClientRect();
  const [from, to] = [Math.max(top, frame?.top ?? top), Math.min(bottom, frame?.bottom ?? bottom)];
  return { step: first.say, say, piece, box: { left, top: from, width: right - left, height: to - from } };
}

function isInSight(piece: Piece): boolean {
  const { left, top, width, height } = piece.getBoundingClientRect();
  const hit = document.elementFromPoint(left + width / 2, top + height / 2);
  return hit !== null && (piece.contains(hit) || hit.contains(piece));
}

function isSame(one: Pointing, other: Pointing): boolean {
  const rest = (pointing: Pointing): string => JSON.stringify({ ...pointing, piece: undefined });
  return one.piece === other.piece && rest(one) === rest(other);
}
