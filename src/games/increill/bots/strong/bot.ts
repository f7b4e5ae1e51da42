import { type Bot, type Sight, searchBot } from '../../../../engine/bot.ts';
import { at, best, must, range, sum } from '../../../../engine/lists.ts';
import type { Rng } from '../../../../engine/rng.ts';
import { atlasOf } from '../../public/atlas.ts';
import { actionsOf, shelterAfterRescue } from '../../public/moves.ts';
import { COST, ROUNDS } from '../../public/tables.ts';
import { Terrain } from '../../public/terrain.ts';
import type { Conditions, IncreillPublic } from '../../public/types.ts';
import { Outlook, rivalsOf, STANDARD } from '../outlook.ts';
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
export const strongBot: Bot<IncreillPublic> = searchBot(ITERATIONS, (sight, rng, iterations) => {
  const { ask, reference } = sight;
  const turns = Math.min(Math.ceil(iterations / FEWEST_STANCES), ROUNDS - ask.world.round + 1);
  const stances = STANCES.slice(0, Math.floor(iterations / turns));
  const promise = ({ own, rivals }: Option): number =>
    sum(rivals.map((rival) => Math.log(FORLORN + chanceOfBeating(own, rival, ask.world, reference)))) +
    POINT * expectedPoints(own);
  const { own } = must(best(optionsFor(sight, turns, stances, rng), promise));
  return { steps: at(own.legs, 0).steps };
});

function optionsFor(sight: Sight<IncreillPublic>, turns: number, stances: readonly Stance[], rng: Rng): Option[] {
  const { world: conditions } = sight.ask;
  // Without the standard bot's whims, strong bots would walk in step all game.
  const outlook = new Outlook(sight.ask, rivalsOf(sight.view.public, sight.seat), sight.reference, STANDARD);
  const navigator = new Navigator(sight.ask, sight.reference, turns, outlook.worths(rng));
  const headStart = conditions.round + turns <= ROUNDS ? HEAD_START : 0;
  const against = (rivals: Rival[], shelterTurns: number): Option[] =>
    (rivals.length > 0 ? stances : [FOR_POINTS]).map((stance) => {
      const own = navigator.plan(stance, best(rivals, expectedPoints), shelterTurns);
      if (stance === FOR_POINTS) own.points += headStart;
      return { own, rivals };
    });

  const rivals = foreseeRivals(sight, conditions, turns);
  const rescues = turnsToTakeShelter(sight, rivals).flatMap((shelterTurns) => {
    const shelter = shelterAfterRescue(conditions, conditions.round + shelterTurns - 1, sight.reference);
    return against(foreseeRivals(sight, { ...conditions, shelter }, turns), shelterTurns);
  });
  return [...against(rivals, 0), ...rescues.filter(({ own }) => own.legs.some(({ rescued }) => rescued))];
}

function foreseeRivals(
  { seat, view, reference }: Sight<IncreillPublic>,
  conditions: Conditions,
  turns: number,
): Rival[] {
  return rivalsOf(view.public, seat).map(({ seat: theirSeat, party, movesLater }) => {
    const others = rivalsOf(view.public, theirSeat);
    const legs = foresee({ world: conditions, party }, others, reference, { turns, hasMoved: !movesLater });
    return { ...itineraryOf(legs, { world: conditions, party }, reference), movesLater };
  });
}

/** Each number of turns in which the bot could make a rescue, before the shelter closes or a rival takes it. */
function turnsToTakeShelter({ ask, reference }: Sight<IncreillPublic>, rivals: readonly Rival[]): number[] {
  const { world: conditions, party } = ask;
  const { shelter, round } = conditions;
  if (!shelter) return [];
  const beforeRivals = rivals.flatMap(({ legs, movesLater }) => {
    const turn = legs.findIndex(({ rescued }) => rescued);
    return turn < 0 ? [] : turn + (movesLater || reference.rescues === 'round' ? 1 : 0);
  });
  const atlas = atlasOf(reference);
  return range(Math.min(shelter.until - round + 1, ...beforeRivals)).flatMap((later) => {
    const spare = actionsOf(party, reference) + later * party.members - COST.rescue;
    const open = new Terrain({ ...conditions, round: round + later }, reference);
    return spare >= 0 && open.routesFrom(atlas.tile(party.tile), spare).has(atlas.tile(shelter.tile)) ? later + 1 : [];
  });
}
