import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useFreshEvents } from '../../../client/kit/fresh.ts';
import { BuildingCard, CardBack, CitizenCard, ResourceCard } from './cards.tsx';
import { type Journey, journeysOf, type Traveller } from './journeys.ts';
import { useScene } from './scene.ts';

const FLIGHT_MS = 600;
const SHOWING_MS = 1200;
const STAGGER_MS = 80;
const LANDED_MS = 1600;

/** Cards on their way across the table. The log says the same in words, so reduced motion hides them. */
export function Flights(): ReactNode {
  const { events } = useScene();
  const journeys = useFreshEvents(events, LANDED_MS).flatMap(journeysOf);
  return journeys.map((journey, place) => <Flight key={`${events.length}:${place}`} {...journey} place={place} />);
}

function Flight({ card, from, to, shown, place }: Journey & { place: number }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const flyer = ref.current;
    const table = flyer?.parentElement;
    if (!flyer || !table) return undefined;
    const origin = table.getBoundingClientRect();
    const over = (selector: string, scale: number): Keyframe => {
      const { x, y, width, height } = (table.querySelector(selector) ?? table).getBoundingClientRect();
      const translate = `calc(${x - origin.x + width / 2}px - 50%) calc(${y - origin.y + height / 2}px - 50%)`;
      return { translate, scale, opacity: 1, easing: 'ease-in-out' };
    };
    const pause = shown ? [0.2, 0.75].map((offset) => ({ ...over('.em-centre', 1), offset })) : [];
    const landing = over(`[data-anchor="${to}"]`, 0.4);
    const flight = flyer.animate(
      [over(`[data-anchor="${from}"]`, 0.4), ...pause, { ...landing, offset: 0.92 }, { ...landing, opacity: 0 }],
      { duration: shown ? SHOWING_MS : FLIGHT_MS, delay: place * STAGGER_MS },
    );
    return () => flight.cancel();
  }, [from, to, shown, place]);
  return (
    <div ref={ref} className="em-flight">
      <TravellingCard card={card} />
    </div>
  );
}

function TravellingCard({ card }: { card: Traveller }): ReactNode {
  const { content } = useScene();
  if (card.kind === 'building') return <BuildingCard id={card.id} content={content} />;
  if (card.id === undefined) return <CardBack deck={card.kind} />;
  return card.kind === 'resource' ? (
    <ResourceCard resource={card.id} />
  ) : (
    <CitizenCard id={card.id} content={content} />
  );
}
