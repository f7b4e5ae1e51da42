import type { ReactNode } from 'react';
import { Flight, Sky } from '../../../client/kit/flight.tsx';
import { useFreshEvents } from '../../../client/kit/fresh.ts';
import { BuildingCard, CardBack, CitizenCard, ResourceCard } from './cards.tsx';
import { journeysOf, type Traveller } from './journeys.ts';
import { useScene } from './scene.ts';

const LANDED_MS = 1600;

export function Flights(): ReactNode {
  const { events } = useScene();
  const journeys = useFreshEvents(events, LANDED_MS).flatMap(journeysOf);
  return (
    <Sky key={events.length}>
      {journeys.map(({ card, from, to, shown }, order) => (
        <Flight key={order} from={String(from)} to={String(to)} via={shown ? 'centre' : undefined} order={order}>
          <TravellingCard card={card} />
        </Flight>
      ))}
    </Sky>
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
