import type { ReactNode } from 'react';
import { Flight, Sky } from '../../../client/kit/flight.tsx';
import type { Event } from '../public/types.ts';
import { Card } from './cards.tsx';
import type { Props } from './folder.tsx';
import { journeysOf } from './journeys.ts';

/** Long enough for Civil Unrest to scatter a large hand. */
export const FRESH_MS = 2200;
/** The card of a place that holds only one. */
const LONE_CARD = ':scope:is(.gc-spot, .gc-wars > *, .gc-stack:not(.is-thick)) .gc-card';

export function Flights({ game, fresh }: { game: Props; fresh: readonly Event[] }): ReactNode {
  return (
    <Sky key={game.events.length}>
      {journeysOf(fresh, game.view.public).map(({ face, from, to, announced }, order) => (
        <Flight key={order} from={from} to={to} via={announced ? 'war' : undefined} order={order} landsAs={LONE_CARD}>
          <Card face={face} house={game.reference} />
        </Flight>
      ))}
    </Sky>
  );
}
