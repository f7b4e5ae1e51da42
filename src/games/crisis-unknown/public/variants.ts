import { plural } from '../../../engine/words.ts';
import { isReporter, ROLES, type Role } from '../roles.ts';
import { withCitiesFor } from './cities.ts';
import { idsOf } from './lookup.ts';
import type { Reference } from './reference.ts';
import { phrase, sayIn } from './say.ts';
import { isInStages } from './stages.ts';
import { type TeamId, USUAL_OF_A_KIND } from './terms.ts';

/** What the rulebook states of a game's length. */
export const RULEBOOK = { fewestRounds: 5, mostRounds: 8, shortestPhase: 600, longestPhase: 900 } as const;

type Seats = readonly { team: TeamId; roles: readonly Role[] }[];

/** A game has this variant if it is played over days. */
export const OVER_DAYS = 'Each phase lasts until a deadline, and one visit to it is enough.';

const DAILY_VARIANTS = [
  OVER_DAYS,
  phrase`Map orders, nuclear keys, bids, places and purchases are sealed in advance, and carried out as Play ends.`,
  'Resolutions are proposed in Planning, and votes are counted as Play ends.',
  'A stand-in finishes any game of Partnerships that its pair does not.',
  'Anyone may leave a message at any table.',
];

/** Each way in which a game departs from what the rulebook states. */
export function variantsOf(reference: Reference, seats: Seats, daily = false): string[] {
  const say = sayIn(reference);
  const { rounds, clocks, nations, corporations } = reference;
  const cast = idsOf(nations).filter((id) => seats.some(({ team }) => team === id));
  const { cities } = withCitiesFor(reference, cast);
  const playing = (teams: readonly { id: TeamId }[]): number =>
    teams.filter(({ id }) => seats.some(({ team }) => team === id)).length;
  const [ofNations, ofCorporations] = [playing(nations), playing(corporations)];
  const isOdd = (seconds: number): boolean => seconds < RULEBOOK.shortestPhase || seconds > RULEBOOK.longestPhase;
  return [
    [ofNations, ofCorporations].some((teams) => teams !== USUAL_OF_A_KIND) &&
      `${plural(ofNations, say`nation`, say`nations`)} and ${plural(ofCorporations, say`corporation`, say`corporations`)} play, not eight of each.`,
    cities.length < reference.cities.length &&
      `${cities.length} of the ${reference.cities.length} neutral cities are in play.`,
    seats.some(({ roles }) => roles.length > 1) && 'Some players hold several roles.',
    !daily && isInStages(seats) && 'Play is in stages: Partnerships first, then the map and the markets.',
    seats.some(({ roles }) => roles.some((role) => ROLES[role].further)) && 'Some teams have further roles.',
    seats.some(({ roles }) => isReporter(roles)) && 'There is a press.',
    rounds < RULEBOOK.fewestRounds && `There are ${rounds} rounds, not 5 to 8.`,
    !daily && [clocks.planning, clocks.play].some(isOdd) && 'Phases do not all last 10 to 15 minutes.',
    ...(daily ? DAILY_VARIANTS.map((variant) => say(variant)) : []),
  ].filter((variant) => variant !== false);
}
