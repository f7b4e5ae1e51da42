import { expect } from 'vitest';
import { copy } from '../../engine/json.ts';
import { Playout } from '../../engine/playout.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { pullCitizen } from './decks.ts';
import { empyrion } from './game.ts';
import { gain } from './hands.ts';
import { NO_DUEL } from './public/cards.ts';
import { cardsIn, stockOf } from './public/resources.ts';
import { newFaction } from './rules.ts';
import { noProgress, wholeDeck } from './table.ts';

/** "food food power" as a list. */
export const cards = (names = '') => names.split(' ').filter(Boolean);

/**
 * Round 1, with seat 0 to move in `phase`. Each player is described by `hand`, `citizens`, `buildings`, `renown` and
 * `traitors`, and nobody has seen their cards. `deck` and `citizenDeck` list the top cards first. The cards that are
 * not named lie beneath them, or with `rest: 'discards'` in the discard piles, or with `rest: 'nowhere'` out of play.
 * The house rules for two are off unless `settings` has a `duel`.
 */
export function position(players, { phase = 'play', deck, citizenDeck, discards, rest = 'deck', settings } = {}) {
  const ruleset = makeRuleset(empyrion, { players: players.length, settings: { duel: { ...NO_DUEL }, ...settings } });
  const [resources, citizens] = [ruleset.content.resources, ruleset.content.citizens].map(wholeDeck);
  const from = (pool, names) => cards(names).map((name) => pullCitizen(pool, name));
  const factions = players.map(({ hand, citizens: held, buildings, renown = 0, traitors = 0 }) => {
    const faction = {
      ...newFaction(players.length),
      citizens: from(citizens, held),
      buildings: cards(buildings),
      renown,
    };
    faction.charges = faction.buildings.includes('firewall') ? 2 : 0;
    faction.traitors = from(citizens, 'traitor '.repeat(traitors)).map((citizen) => ({ citizen, passed: false }));
    gain(faction, from(resources, hand), 'none');
    return faction;
  });
  const named = {
    deck: from(resources, deck),
    citizens: from(citizens, citizenDeck),
    discards: from(resources, discards),
  };
  const others = (pool, place) => (rest === place ? pool : []);
  return new Playout(ruleset, 1, {
    round: 1,
    first: 0,
    active: 0,
    moves: 0,
    reactions: 0,
    step: { type: phase },
    progress: noProgress(),
    factions,
    resourceDeck: [...named.deck, ...others(resources, 'deck')].reverse(),
    resourceDiscards: stockOf([...named.discards, ...others(resources, 'discards')]),
    citizenDeck: [...named.citizens, ...others(citizens, 'deck')].reverse(),
    citizenDiscards: others(citizens, 'discards'),
  });
}

export const handOf = (game, seat) => cardsIn(game.view(seat).seat.resources).join(' ');
export const factionOf = (game, seat) => game.view().public.factions[seat];
export const stepOf = (game) => game.view().public.step.type;

export const GATHER = { type: 'gather', cards: 1 };
export const END = { type: 'end' };
export const ALLOW = { type: 'allow' };
export const BLOCK = { type: 'block', citizen: 'sentinel' };
export const build = (building, pay) => ({ type: 'build', building, pay: cards(pay) });
export const recruit = (pay) => ({ type: 'recruit', pay: cards(pay) });
export const play = (citizen, targets = {}) => ({ type: 'play', citizen, ...targets });
export const demand = (rival, resource) => ({ type: 'commandeer', attempts: [{ rival, resource }] });
export const demandTwice = (using, ...attempts) => ({
  type: 'commandeer',
  attempts: attempts.map(([rival, resource]) => ({ rival, resource })),
  using,
});

/** Ends the turn, and has everyone else gather and pass, until it is the same player's Resource Phase. */
export function nextRound(game) {
  const { active } = game.state;
  game.act(active, END);
  while (game.state.active !== active && !game.outcome())
    for (const action of [GATHER, END]) game.act(game.state.active, action);
}

/** The action is refused for this reason, and neither the table nor the log changes. */
export function expectRefusal(game, seat, action, reason) {
  const before = copy([game.state, game.log]);
  expect(() => game.act(seat, empyrion.schemas.action.parse(action))).toThrow(reason);
  expect([game.state, game.log]).toEqual(before);
}
