import { deal } from '../modules/relations/testing.ts';
import { termsOf } from '../modules/trade/public/terms.ts';

export function tempered(game, team, id, quirk = game.state.offices[team].temperament.quirk) {
  const office = game.state.offices[team];
  office.temperament = { ...office.temperament, id, quirk };
  return game;
}

/** A team remembers that another has just done each of these deeds once. */
export function wronged(game, team, by, ...deeds) {
  const office = game.state.offices[team];
  const { round } = game.board;
  office.memories = [
    ...office.memories,
    ...deeds.map((deed) => ({ team: by, deed, round, times: 1, weight: 1, earlier: 0 })),
  ];
  return game;
}

export const pledge = (game, by, to, what) => deal(game, by, to, termsOf({}, [what]));

/** How many of twenty teams that differ only in their quirk would do something. */
export const ofTwenty = (game, team, id, would) =>
  Array.from({ length: 20 }, (_, quirk) => would(tempered(game, team, id, 1000 * quirk))).filter(Boolean).length;
