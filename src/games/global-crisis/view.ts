import { faceFor } from '../../engine/cards.ts';
import { copy } from '../../engine/json.ts';
import { at } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { suggestionsFor } from './public/countries.ts';
import type { CountryView, HouseValues, NameAsk, PlayAsk, PublicView, SeatView } from './public/types.ts';
import { activeCountry, type Country, resultOf, type State } from './table.ts';

export function publicView(table: State, house: HouseValues): PublicView {
  const { step } = table;
  return {
    turn: table.turn,
    active: table.active,
    step: copy(step),
    played: { ...table.played },
    countries: table.countries.map(countryView),
    warLine: table.warLine,
    drawPile: table.drawPile.length,
    discards: [...table.discards],
    result: step.type === 'over' ? resultOf(table, house) : null,
  };
}

export function seatView(table: State, seat: Seat): SeatView {
  const { hand, stockpile } = at(table.countries, seat);
  return { seat, hand: [...hand], stockpile: stockpile.map((card) => card.face) };
}

export function nameAsk(table: State, seat: Seat): NameAsk {
  const taken = table.countries.flatMap((country) => country.name ?? []);
  return { type: 'name', suggestions: suggestionsFor(seat, taken), taken };
}

/** What the active player is asked. */
export function playAsk(table: State): PlayAsk {
  const { step } = table;
  return {
    type: step.type === 'free-play' ? 'free-play' : 'turn',
    seat: table.active,
    cards: [...(step.type === 'free-play' ? step.cards : activeCountry(table).hand)],
    played: { ...table.played },
    warLine: table.warLine,
    countries: table.countries.map(countryView),
  };
}

function countryView({ name, hand, stockpile, inUnrest }: Country): CountryView {
  return { name, handSize: hand.length, stockpile: stockpile.map((card) => faceFor(card)), inUnrest };
}
