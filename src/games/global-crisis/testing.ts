import { reveal, showTo, unseen } from '../../engine/cards.ts';
import { take } from '../../engine/lists.ts';
import { Playout } from '../../engine/playout.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { globalCrisis } from './game.ts';
import { cardsIn } from './public/cards.ts';

/**
 * Seat 0's turn, just after its draw. Each country is `{ hand, flipped, secret }`, and its stockpile has the flipped
 * cards first. A hand that is not given holds one Peace. The other cards make the draw pile, or with `drawPile` given
 * as a size, the surplus is in the discards. Going second earns nothing unless `settings` says so.
 */
export function position(countries, { warLine = 0, drawPile = undefined, settings = {}, seed = 1 } = {}) {
  const ruleset = makeRuleset(globalCrisis, { players: countries.length, settings: { goingSecond: 0, ...settings } });
  const rest = cardsIn(ruleset.content.deck);
  const use = (face) => take(rest, rest.indexOf(face));
  for (let war = 0; war < warLine; war++) use('war');
  const state = {
    countries: countries.map(({ hand = ['peace'], flipped = [], secret = [] }, seat) => ({
      name: `Country ${seat}`,
      hand: hand.map(use),
      stockpile: [
        ...flipped.map((face) => reveal(unseen(use(face)))),
        ...secret.map((face) => showTo(unseen(use(face)), seat)),
      ],
      inUnrest: false,
    })),
    discards: rest.splice(0, rest.length - (drawPile ?? rest.length)),
    drawPile: rest,
    warLine,
    turn: 1,
    active: 0,
    played: { faceDown: false, faceUp: false },
    step: { type: 'turn' },
  };
  return new Playout(ruleset, seed, state);
}

export const PASS = { type: 'pass' } as const;
export const stockpile = (card) => ({ type: 'stockpile', card }) as const;
export const spots = (seat, ...positions) => positions.map((position) => ({ seat, position }));

/** A stockpile as a spectator sees it. */
export const onShow = (game, seat) => game.view().public.countries[seat].stockpile;
export const handOf = (game, seat) => game.view(seat).seat.hand;
export const toMove = (game) => game.decisions().flatMap((decision) => decision.actors);
export const askOf = (game) => game.ask(game.decisions()[0].id, toMove(game)[0]);
