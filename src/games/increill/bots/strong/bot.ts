import { type Bot, type Sight, searchBot } from '../../../../engine/bot.ts';
import { at, best, must, sum } from '../../../../engine/lists.ts';
import { atlasOf } from '../../public/atlas.ts';
import { actionsOf } from '../../public/moves.ts';
import { COST, ROUNDS } from '../../public/tables.ts';
import { Terrain } from '../../public/terrain.ts';
import type { Conditions, IncreillPublic } from '../../public/types.ts';
import { rivalsOf } from '../outlook.ts';
import { chanceOfBeating } from './contest.ts';
import { expectedPoints, foresee, type Itinerary, itineraryOf, type Rival } from './itinerary.ts';
import { FOR_POINTS, Navigator, STANCES, type Stance } from './stances.ts';

/** An iteration plans one turn ahead in one stance. */
const ITERATIONS = 32;
/** It tries more near the end, where its plans are shorter. */
const FEWEST_STANCES = 4;
/** Points count for a little, so that it goes on exploring in a game that is as good as decided. */
const POINT = 0.001;
/** Added to each chance of winning, so that it does not throw points after a lost cause. */
const FORLORN = 0.02;
/** The points by which another stance must beat playing for points, while the end is out of sight. */
const HEAD_START = 0.3;

interface Option {
  own: Itinerary;
  /** As they would travel if the bot did this. */
  rivals: Rival[];
}

/**
 * Nothing is hidden in Increill but the dice, and they are the same for everyone. So it plays for the win and not for
 * points: it foresees each rival's journey, plans one of its own in each stance towards the leading rival, and takes
 * the one with the best chance of winning.
 */
export const strongBot: Bot<IncreillPublic> = searchBot(ITERATIONS, (sight, _rng, iterations) => {
  const { ask, reference } = sight;
  const turns = Math.min(Math.ceil(iterations / FEWEST_STANCES), ROUNDS - ask.world.round + 1);
  const stances = STANCES.slice(0, Math.floor(iterations / turns));
  const promise = ({ own, rivals }: Option): number =>
    sum(rivals.map((rival) => Math.log(FORLORN + chanceOfBeating(own, rival, ask.world, reference)))) +
    POINT * expectedPoints(own);
  const { own } = must(best(optionsFor(sight, turns, stances), promise));
  return { steps: at(own.legs, 0).steps };
});

function optionsFor(sight: Sight<IncreillPublic>, turns: number, stances: readonly Stance[]): Option[] {
  const { world: conditions } = sight.ask;
  const navigator = new Navigator(sight.ask, sight.reference, turns);
  const headStart = conditions.round + turns <= ROUNDS ? HEAD_START : 0;
  const against = (rivals: Rival[], shelterTurns: number): Option[] =>
    (rivals.length > 0 ? stances : [FOR_POINTS]).map((stance) => {
      const own = navigator.plan(stance, best(rivals, expectedPoints), shelterTurns);
      if (stance === FOR_POINTS) own.points += headStart;
      return { own, rivals };
    });

  const rivals = foreseeRivals(sight, conditions, turns);
  const shelterTurns = turnsToTakeShelter(sight, rivals);
  const rescues =
    shelterTurns > 0 ? against(foreseeRivals(sight, { ...conditions, shelter: null }, turns), shelterTurns) : [];
  return [...against(rivals, 0), ...rescues.filter(({ own }) => own.legs.some(({ rescued }) => rescued))];
}

function foreseeRivals(
  { seat, view, reference }: Sight<IncreillPublic>,
  conditions: Conditions,
  turns: number,
): Rival[] {
  const { parties, order } = view.public;
  return rivalsOf(view.public, seat).map((party) => {
    const theirSeat = parties.indexOf(party);
    const movesLater = order.indexOf(theirSeat) > order.indexOf(seat);
    const others = rivalsOf(view.public, theirSeat);
    const legs = foresee({ world: conditions, party }, others, reference, { turns, hasMoved: !movesLater });
    return { ...itineraryOf(legs, { world: conditions, party }, reference), movesLater };
  });
}

/** The turns that the bot has before the shelter closes or a rival takes it, or 0 if they are too few to get there. */
function turnsToTakeShelter({ ask, reference }: Sight<IncreillPublic>, rivals: readonly Rival[]): number {
  const { world: conditions, party } = ask;
  if (!conditions.shelter) return 0;
  const beforeRivals = rivals.flatMap(({ legs, movesLater }) => {
    const turn = legs.findIndex(({ rescued }) => rescued);
    return turn < 0 ? [] : turn + (movesLater ? 1 : 0);
  });
  const turns = Math.min(conditions.shelter.until - conditions.round + 1, ...beforeRivals);
  const spare = actionsOf(party, reference) + (turns - 1) * party.members - COST.rescue;
  const atlas = atlasOf(reference);
  const open = new Terrain({ ...conditions, round: conditions.round + turns - 1 }, reference);
  return spare >= 0 && open.routesFrom(atlas.tile(party.tile), spare).has(atlas.tile(conditions.shelter.tile))
    ? turns
    : 0;
}
