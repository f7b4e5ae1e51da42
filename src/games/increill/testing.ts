import { Playout } from '../../engine/playout.ts';
import { Rng } from '../../engine/rng.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { increill } from './game.ts';

export const HOLD = 'I7';
export const MAP_IT = { type: 'map' };
export const RESCUE = { type: 'rescue' };
export const walk = (...tiles) => tiles.map((to) => ({ type: 'move', to }));

/** Two dice that make a total. */
export const total = (sum) => [Math.ceil(sum / 2), Math.floor(sum / 2)];

/** The dice of a round with one disaster: its kind, two calm rolls, then the rest. */
const alone = (kind, ...rest) => [total(kind), total(2), total(2), ...rest].flat();
export const earthquake = (die, after = 2) => alone(6, die, total(after));
export const eruption = (die, after = 2) => alone(9, die, total(after));
export const tsunami = (...dice) => alone(11, ...dice);
export const CALM = [1, 1, 1, 1, 1, 1];

/** A game whose dice fall as listed and then show ones, which bring no disaster. */
export function rigged({ players = 1, settings = {}, dice = [], state = undefined } = {}) {
  const faces = dice.flat();
  const loaded = new Rng(() => ((faces.shift() ?? 1) - 1) * Math.floor(2 ** 32 / 6));
  class Rigged extends Playout {
    rng() {
      return loaded;
    }
  }
  return new Rigged(makeRuleset(increill, { players, settings }), 1, state);
}

/** The first turn of a round, in seat order. A party is its tile, or the fields in which it differs from a fresh one. */
export function stateWith({ parties = [HOLD], ...conditions } = {}) {
  return {
    world: { round: 2, closures: [], shelter: null, drift: null, ...conditions },
    movements: [],
    parties: parties.map((party) => ({
      ...{ tile: HOLD, members: 5, injured: false, mapped: [], rescues: 0 },
      ...(typeof party === 'string' ? { tile: party } : party),
    })),
    order: parties.map((_party, seat) => seat),
    active: 0,
  };
}

export function position({ settings = {}, dice = [], ...fields } = {}) {
  const state = stateWith(fields);
  return rigged({ players: state.parties.length, settings, dice, state });
}

export function play(game, ...steps) {
  game.act(game.state.active, { steps: steps.flat() });
  return game;
}

export function refusal(game, ...steps) {
  return increill.check(game.ask('', game.state.active), { steps: steps.flat() }, game.ruleset.reference);
}

/** Everyone who has yet to move stays put. */
export function endRound(game) {
  const { round } = game.state.world;
  while (game.state.world.round === round && !game.outcome()) play(game);
  return game;
}

export const eventsOf = (game, type) => game.events().filter((event) => event.type === type);
export const members = (game) => game.state.parties.map((party) => party.members);
export const injuries = (game) => game.state.parties.map((party) => party.injured);
