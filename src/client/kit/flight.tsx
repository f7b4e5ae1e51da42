import './flight.css';
import { useReducedMotion } from 'motion/react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';

const FLIGHT_MS = 550;
const SHOWING_MS = 1300;
const STAGGER_MS = 100;
/** A card is five wide to seven high, and is never flown smaller than can be made out. */
const [SHAPE, NARROWEST] = [5 / 7, 36];

/** Covers a table that is already up to date, for copies of its cards to fly over. The log says the same in words. */
export function Sky({ children }: { children: ReactNode }): ReactNode {
  return useReducedMotion() ? null : (
    <div className="sky" aria-hidden="true">
      {children}
    </div>
  );
}

/** Places are `data-place` names, from the general to the exact, as in `hand:0:spy`. */
interface FlightProps {
  from: string;
  to: string;
  /** Where it is held up on the way, for everyone to read. */
  via?: string | undefined;
  /** How many set off before it. */
  order: number;
  /** Selects the real card in the place that it lands on, to be hidden until then. */
  landsAs?: string;
  children: ReactNode;
}

export function Flight({ from, to, via, order, landsAs, children }: FlightProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [card, start, end] = [ref.current, placeNamed(from), placeNamed(to)];
    if (!card?.parentElement || !start || !end) return undefined;
    const sky = card.parentElement.getBoundingClientRect();
    const over = (place: Element): Keyframe => {
      const { x, y, width, height } = place.getBoundingClientRect();
      return {
        translate: `calc(${x - sky.x + width / 2}px - 50%) calc(${y - sky.y + height / 2}px - 50%)`,
        scale: Math.max(NARROWEST, Math.min(width, height * SHAPE)) / card.offsetWidth,
        opacity: 1,
        easing: 'ease-in-out',
      };
    };
    const stop = via && placeNamed(via);
    const held = stop ? [0.25, 0.75].map((offset) => ({ ...over(stop), scale: 1, offset })) : [];
    const [duration, delay] = [stop ? SHOWING_MS : FLIGHT_MS, order * STAGGER_MS];
    const flight = card.animate([over(start), ...held, over(end)], { duration, delay });
    const real = landsAs ? end.querySelector(landsAs) : null;
    const wait = real?.animate({ opacity: [0, 0] }, duration + delay);
    return () => {
      flight.cancel();
      wait?.cancel();
    };
  }, [from, to, via, order, landsAs]);
  return (
    <div ref={ref} className="flight">
      {children}
    </div>
  );
}

/** A card that has left has no place of its own any more, so the place that held it stands in. */
function placeNamed(name: string): Element | null {
  const place = document.querySelector(`[data-place="${name}"]`);
  return place ?? (name.includes(':') ? placeNamed(name.slice(0, name.lastIndexOf(':'))) : null);
}
