import { reveal, showTo, unseen } from '../../../engine/cards.ts';
import { copy } from '../../../engine/json.ts';
import { at, must } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import { isAsset } from '../public/cards.ts';
import type { Content, Event, GlobalCrisisPublic } from '../public/types.ts';
import type { Country, State } from '../table.ts';
import { Intelligence } from './intelligence.ts';

/** Deals the cards that this seat cannot see at random, leaving each covered-up card among those it was shuffled with. */
export function imagine(view: GlobalCrisisPublic['view'], seen: readonly Event[], rng: Rng, content: Content): State {
  return imaginer(view, seen, content)(rng);
}

/** For imagining many times over: the history is read once. */
export function imaginer(
  view: GlobalCrisisPublic['view'],
  seen: readonly Event[],
  { deck }: Content,
): (rng: Rng) => State {
  const own = must(view.seat, 'seat view');
  const intelligence = new Intelligence(view.public, own, seen, deck);
  const { countries, discards, warLine, turn, active, played, step } = view.public;
  return (rng) => {
    const { stockpiles, spare } = intelligence.guessStockpiles(rng);
    const drawPile = rng.shuffle([...spare, ...intelligence.unseen.filter((card) => !isAsset(card))]);
    const imagined = countries.map(
      ({ name, handSize, stockpile, inUnrest }, seat): Country => ({
        name,
        hand: seat === own.seat ? [...own.hand] : drawPile.splice(0, handSize),
        stockpile: at(stockpiles, seat).map((face, position) =>
          stockpile[position] ? reveal(unseen(face)) : showTo(unseen(face), seat),
        ),
        inUnrest,
      }),
    );
    return {
      countries: imagined,
      drawPile,
      discards: [...discards],
      warLine,
      turn,
      active,
      played: { ...played },
      step: copy(step),
    };
  };
}
