import type { Players } from '../../engine/game.ts';
import { best, count, range } from '../../engine/lists.ts';
import type { CastSeat } from '../../engine/plan.ts';
import type { Place } from '../../engine/types.ts';
import { makePlaces, seatEach } from '../../megagame/casting.ts';
import { PRESS_NAME, pressIdAmong } from './modules/press/public/papers.ts';
import type { Board } from './public/board.ts';
import { idsOf } from './public/lookup.ts';
import { mentionsIn } from './public/mentions.ts';
import type { Corporation, Playable, Reference } from './public/reference.ts';
import { plainly, sayIn } from './public/say.ts';
import { ENOUGH_OF_A_KIND, type TeamId, type TeamKind } from './public/terms.ts';
import { CORPORATION_ROLES, NATION_ROLES, ROLES, type Role, roleFor } from './roles.ts';
import type { State } from './state.ts';

/** In this many corporations at most, one seat is both Markets Officer and Lobbyist. */
const MOST_DOUBLED = 2;

interface CastSize {
  nations: number;
  corporations: number;
  doubled: number;
}

export function seatsFor(nations: number, corporations: number): number {
  return nations * NATION_ROLES.length + corporations * CORPORATION_ROLES.length;
}

/** How few of a kind a table may have, when the scenario has this many playing. */
export function fewestOf(playing: number): number {
  return Math.min(ENOUGH_OF_A_KIND, playing);
}

export function playingIn({ nations, corporations }: Reference): Record<TeamKind, TeamId[]> {
  const playing = (teams: Corporation[]): TeamId[] => idsOf(teams.filter((team) => team.playing));
  return { nation: playing(nations), corporation: playing(corporations) };
}

export function playersFor(reference: Reference): Players {
  const { nation, corporation } = playingIn(reference);
  const max = seatsFor(nation.length, corporation.length);
  return { min: seatsFor(fewestOf(nation.length), fewestOf(corporation.length)), max, usual: max };
}

/** Why these are too few of the scenario's teams for a game. */
export function checkEnough(reference: Reference, teams: readonly TeamId[]): string | undefined {
  const { nations, corporations } = reference;
  const { nation, corporation } = playingIn(reference);
  const [ofNations, ofCorporations] = [fewestOf(nation.length), fewestOf(corporation.length)];
  const chosen = (kind: Corporation[]): number => count(kind, ({ id }) => teams.includes(id));
  if (chosen(nations) >= ofNations && chosen(corporations) >= ofCorporations) return undefined;
  return sayIn(reference)`The game needs ${ofNations} nations and ${ofCorporations} corporations.`;
}

/** The most even numbers of nations and corporations, up to those given, that have a role for each player. */
export function evenCast(players: number, mostNations: number, mostCorporations: number): CastSize | undefined {
  const sizes = (most: number): number[] => range(most + 1).slice(fewestOf(most));
  const casts = sizes(mostNations)
    .reverse()
    .flatMap((nations) =>
      sizes(mostCorporations).map((corporations) => ({
        nations,
        corporations,
        doubled: seatsFor(nations, corporations) - players,
      })),
    )
    .filter(({ doubled }) => doubled >= 0 && doubled <= MOST_DOUBLED);
  return best(casts, ({ nations, corporations, doubled }) => -doubled - Math.abs(nations - corporations));
}

/** A plan's cast or, without one, the most even of this many seats, from the teams that are playing, in the scenario's order. */
export function seatingFor(
  players: number,
  reference: Reference,
  planned?: readonly CastSeat[],
): State['seating'] | string {
  if (planned) return planned.map(({ team, roles }) => ({ team, roles: [...roles] as Role[] }));
  const nations = reference.nations.filter(({ playing }) => playing);
  const corporations = reference.corporations.filter(({ playing }) => playing);
  const cast = evenCast(players, nations.length, corporations.length);
  if (!cast) {
    const seats = seatsFor(nations.length, corporations.length);
    return `The teams that are playing have ${seats} seats in all, and cannot make a cast of ${players}.`;
  }
  const apart = cast.corporations - cast.doubled;
  return [
    ...seatEach(nations.slice(0, cast.nations), NATION_ROLES),
    ...seatEach(corporations.slice(0, apart), CORPORATION_ROLES),
    ...corporations
      .slice(apart, cast.corporations)
      .flatMap(({ id }) => doubledUp().map((roles) => ({ team: id, roles }))),
  ];
}

export function placesFor(players: number, reference: Reference, planned?: readonly CastSeat[]): Place[] | string {
  const seating = seatingFor(players, reference, planned);
  if (typeof seating === 'string') return seating;
  const teams = [...reference.nations, ...reference.corporations];
  const say = sayIn(reference);
  return makePlaces(seating, [...teams, { id: pressIdAmong(teams), name: PRESS_NAME }], (role) => {
    const { name, aliases, post } = ROLES[role];
    const title = say(name);
    // A role that has a new name still answers to its old ones.
    const others = title === plainly(name) ? [] : [plainly(name)];
    return { title, aliases: [...others, ...aliases.split(', ')], floats: post === 'anywhere' };
  });
}

/** They go last in a cast. */
export function pressSeats(reference: Reference, reporters: number): State['seating'] {
  const team = pressIdAmong([...reference.nations, ...reference.corporations]);
  return range(reporters).map(() => ({ team, roles: ['reporter'] }));
}

/** The seats of a corporation that is a player short. */
function doubledUp(): Role[][] {
  const together = [roleFor('corporation', 'buy'), roleFor('corporation', 'lobby')];
  return [together, ...CORPORATION_ROLES.filter((role) => !together.includes(role)).map((role) => [role])];
}

/** A card or a resolution is left out when every team and storyline that it names is. */
export function suitsCast(board: Board, { effects }: Playable): boolean {
  const named = mentionsIn(effects).filter(
    ({ kind, word }) => (kind === 'team' || kind === 'storyline') && !word.startsWith('$'),
  );
  return named.length === 0 || named.some(({ word }) => word in board.teams || word in board.tracks);
}
