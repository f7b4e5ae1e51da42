import type { Game } from '../../engine/game.ts';
import { playersOf } from '../../engine/game.ts';
import { best, count, range } from '../../engine/lists.ts';
import { getOrMake } from '../../engine/memo.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Place } from '../../engine/types.ts';
import { recast } from '../cast.ts';
import type { MatchState } from '../match.ts';
import { placesEverPlanned } from '../plans/places.ts';
import type { Header } from '../record.ts';
import type { Transaction } from '../transaction.ts';

type Team = NonNullable<Place['team']>;
const placesByHeader = new WeakMap<Header, Place[]>();

/** Every place that a match with no plan could have, at any size and with no team left out. */
export function allPlaces(game: Game, header: Header): Place[] {
  return getOrMake(placesByHeader, header, () => {
    const places = castsOf(game, header.content).flat();
    return [...new Map(places.map((place) => [place.id, place])).values()];
  });
}

/** Every place that a code or a person's claim at this table may name. */
export function knownPlaces(match: MatchState): readonly Place[] {
  return match.record.plan ? placesEverPlanned(match) : allPlaces(match.ruleset.game, match.header);
}

/** The teams that can play with this content. */
export function teamsFor(game: Game, content: unknown): Team[] {
  return teamsIn(castsOf(game, content).flat());
}

export function teamsIn(places: readonly Place[]): Team[] {
  return [...new Map(places.flatMap(({ team }) => (team ? [[team.id, team]] : []))).values()];
}

export function teamsLeftOut({ header, ruleset }: MatchState): Team[] {
  const playing = idsOf(ruleset.places);
  return teamsIn(allPlaces(ruleset.game, header)).filter(({ id }) => !playing.includes(id));
}

/** In the lobby. A team that is playing already needs nothing. */
export function bringIn(tx: Transaction, team: string): void {
  const playing = idsOf(tx.ruleset.places);
  if (playing.includes(team)) return;
  if (!playWith(tx, [...playing, team])) throw new Refusal('conflict', 'This game has no such team.');
}

/** Says whether the game could spare it. */
export function leaveOut(tx: Transaction, team: string): boolean {
  const rest = idsOf(tx.ruleset.places).filter((id) => id !== team);
  return playWith(tx, rest);
}

/** Takes the size at which these teams keep the most of the places that they have now, or that are kept for people. */
function playWith(tx: Transaction, teams: string[]): boolean {
  const { game, places } = tx.ruleset;
  const rest = game.hall?.keepOnly(tx.header.content, teams);
  if (typeof rest !== 'object') return false;
  const wanted = new Set([...places.map(({ id }) => id), ...tx.record.people.flatMap(({ kept }) => kept)]);
  const casts = castsOf(game, rest.content).filter((cast) => idsOf(cast).length === teams.length);
  const cast = best(casts, (one) => count(one, ({ id }) => wanted.has(id)));
  if (cast) recast(tx, cast.length, teams);
  return cast !== undefined;
}

/** Largest first. */
function castsOf(game: Game, content: unknown): Place[][] {
  const [players, places] = [playersOf(game, content), game.places];
  const casts = range(players.max - players.min + 1).map((fewer) => places?.(players.max - fewer, content));
  return casts.filter((cast) => Array.isArray(cast));
}

function idsOf(places: readonly Place[]): string[] {
  return teamsIn(places).map(({ id }) => id);
}
