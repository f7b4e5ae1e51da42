import { choice } from '../../../bots/testing.ts';
import { termsOf } from '../public/terms.ts';

export const promising = (...pledges) => termsOf({}, pledges);

/** Makes an offer, and returns what the autopilot would answer. The offer is then withdrawn. */
export function sound(game, from, to, give, want, people = []) {
  game.do(from, { type: 'offer', to, give, want });
  const answer = choice(game, to, 'offer', people);
  game.do(from, { type: 'withdraw', offer: game.team(from).offers.at(-1).id });
  return answer;
}

/** Makes an offer, which the autopilot answers. */
export function put(game, from, to, give, want, people = []) {
  game.do(from, { type: 'offer', to, give, want });
  const answer = choice(game, to, 'offer', people);
  game.do(to, answer);
  return answer;
}

/** Gives the corporation the first so many of the world's contracts, and shares out the rest. */
export function holding(game, corporation, contracts) {
  const others = game.board.corporations.filter((other) => other !== corporation);
  let place = 0;
  for (const { contracts: awards } of Object.values(game.board.standings)) {
    for (const area of Object.keys(awards)) awards[area] = place++ < contracts ? corporation : others[place % 7];
  }
  return game;
}
