import { useReducedMotion } from 'motion/react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Event, HouseValues } from '../public/types.ts';
import { Card } from './cards.tsx';
import type { Props } from './folder.tsx';
import { type Journey, journeysOf } from './journeys.ts';

const FLIGHT_MS = 550;
const ANNOUNCEMENT_MS = 1300;
const STAGGER_MS = 110;
/** Long enough for Civil Unrest to scatter a large hand. */
export const FRESH_MS = 2200;

/** Shows the latest move: copies of its cards fly over a table that is already up to date. */
export function Flights({ game, fresh }: { game: Props; fresh: readonly Event[] }): ReactNode {
  if (useReducedMotion()) return null;
  return (
    <div className="gc-flights" key={game.events.length}>
      {journeysOf(fresh, game.view.public).map((journey, order) => (
        <Flight key={order} {...journey} delay={order * STAGGER_MS} house={game.reference} />
      ))}
    </div>
  );
}

function Flight({
  face,
  from,
  to,
  announced,
  delay,
  house,
}: Journey & { delay: number; house: HouseValues }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [card, start, end] = [ref.current, placeNamed(from), placeNamed(to)];
    if (!card?.parentElement || !start || !end) return undefined;
    const sky = card.parentElement.getBoundingClientRect();
    const over = (box: DOMRect, width = Math.min(box.width, (box.height * 5) / 7)): Keyframe => ({
      translate: `${box.x + box.width / 2 - sky.x - card.offsetWidth / 2}px ${box.y + box.height / 2 - sky.y - card.offsetHeight / 2}px`,
      scale: width / card.offsetWidth,
      opacity: 1,
      easing: 'ease-in-out',
    });
    const middle = placeNamed('war')?.getBoundingClientRect() ?? sky;
    const held = announced ? [0.25, 0.75].map((offset) => ({ ...over(middle, card.offsetWidth), offset })) : [];
    const duration = announced ? ANNOUNCEMENT_MS : FLIGHT_MS;
    const path = [over(start.getBoundingClientRect()), ...held, over(end.getBoundingClientRect())];
    const flight = card.animate(path, { duration, delay });
    const landing = end.matches('.gc-spot, .gc-wars > *, .gc-stack:not(.is-thick)')
      ? end.querySelector('.gc-card')
      : null;
    const wait = landing?.animate({ opacity: [0, 0] }, duration + delay);
    return () => {
      flight.cancel();
      wait?.cancel();
    };
  }, [from, to, announced, delay]);
  return (
    <div ref={ref} className="gc-flight">
      <Card face={face} house={house} />
    </div>
  );
}

/** A card that has left has no place of its own any more, so the place that held it stands in. */
function placeNamed(name: string): Element | null {
  const place = document.querySelector(`[data-place="${name}"]`);
  return place ?? (name.includes(':') ? placeNamed(name.slice(0, name.lastIndexOf(':'))) : null);
}
