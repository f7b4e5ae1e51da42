import type { ReactNode } from 'react';
import { Flight, Sky } from '../../../client/kit/flight.tsx';
import { useFreshEvents } from '../../../client/kit/fresh.ts';
import { BuildingCard, CardBack, CitizenCard, ResourceCard } from './cards.tsx';
import { journeysOf, type Traveller } from './journeys.ts';
import { useScene } from './scene.ts';

const LANDED_MS = 1600;

export function Flights(): ReactNode {
  const { events, content } = useScene();
  const draw = (card: Traveller): ReactNode => {
    if (card.kind === 'building') return <BuildingCard id={card.id} content={content} />;
    if (card.id === undefined) return <CardBack deck={card.kind} />;
    if (card.kind === 'resource') return <ResourceCard resource={card.id} />;
    return <CitizenCard id={card.id} content={content} />;
  };
  const journeys = useFreshEvents(events, LANDED_MS).flatMap(journeysOf);
  return (
    <Sky key={events.length}>
      {journeys.map(({ card, from, to, shown }, order) => (
        <Flight key={order} from={String(from)} to={String(to)} via={shown ? 'centre' : undefined} order={order}>
          {draw(card)}
        </Flight>
      ))}
    </Sky>
  );
}
