import { count } from '../../../engine/lists.ts';
import { get } from '../public/lookup.ts';
import { AREAS, USUAL_OF_A_KIND } from '../public/terms.ts';
import type { Measure } from '../public/vocabulary.ts';
import type { Setting } from './lists.ts';

/** Targets are written for the full cast and this many rounds. */
const USUAL_ROUNDS = 6;

/** How many rounds a condition must hold for. A target that has a round to spare keeps one. */
export function scaledRounds(target: number, rounds: number, outOf = USUAL_ROUNDS): number {
  return Math.max(1, Math.min(Math.round((target * rounds) / outOf), target < outOf ? rounds - 1 : rounds));
}

/** The same for a contest, where more than half must stay more than half, and need be no more. */
export function contestedRounds(target: number, rounds: number): number {
  const majority = (of: number): number => Math.floor(of / 2) + 1;
  return target === majority(USUAL_ROUNDS) ? majority(rounds) : scaledRounds(target, rounds);
}

/** A target for this game, which is never more than there is to be had. `share` is the part of its places in play. */
export function scaledTarget(target: number, measure: Measure, share: number, setting: Setting): number {
  if (target < 1) return target;
  return Math.max(1, Math.min(mostOf(measure, setting), Math.round(target * share * factorFor(measure, setting))));
}

/** The shares that make a stake, in markets that shrink with the number of corporations. */
export function scaledStake(shares: number, { board }: Setting): number {
  return Math.ceil(shares * Math.cbrt(board.corporations.length / USUAL_OF_A_KIND) - 0.4);
}

function factorFor(measure: Measure, { board }: Setting): number {
  const [nations, corporations] = [board.nations.length, board.corporations.length];
  // The rounds past the usual go largely to the crisis.
  const length = board.rounds / USUAL_ROUNDS;
  const time = Math.min(length, Math.sqrt(length));
  // What is bought and then kept needs less time than what is done round after round.
  const haste = Math.cbrt(Math.min(1, length));
  switch (measure.type) {
    case 'resolutions':
      // The first round has few vote cards, and the crisis takes many of the rest.
      return time * haste;
    case 'feats':
    case 'projects':
    case 'track':
    case 'marks':
    case 'bases':
      return time;
    case 'cities':
      return haste;
    case 'contracts':
    case 'clients':
      return measure.nations ? 1 : nations / Math.sqrt(USUAL_OF_A_KIND * corporations);
    case 'shares':
    case 'stakes':
      return Math.cbrt(corporations / USUAL_OF_A_KIND) * haste;
    default:
      return 1;
  }
}

function mostOf(measure: Measure, { board, reference }: Setting): number {
  switch (measure.type) {
    case 'cities':
    case 'marks':
      return (measure.cities ?? reference.cities).length;
    case 'bases':
    case 'seas':
    case 'presence':
      return (measure.regions ?? reference.regions).length;
    case 'leads':
    case 'stakes':
      return (measure.markets ?? reference.markets).length;
    case 'clients':
      return (measure.nations ?? board.nations).length;
    case 'contracts':
      return (measure.nations ?? board.nations).length * (measure.areas ?? AREAS).length;
    case 'projects':
      return count(reference.projects, ({ field }) => measure.fields?.includes(field) ?? true);
    case 'track':
      return get(reference.storylines, measure.storyline).stages.length - 1;
    case 'feats':
      // A pair stops at its first win of a round, and one lost game must not be the end of an objective.
      return measure.feat === 'deals' ? board.rounds - 1 : Number.POSITIVE_INFINITY;
    case 'round':
      return board.rounds;
    default:
      return Number.POSITIVE_INFINITY;
  }
}
