import { button, type Cue, labelled, type Pointer, type Script } from '../../../client/kit/coaching.ts';
import { walkOf } from '../public/replay.ts';
import { COST, DEPARTURE_ROUND, MAPPING_POINTS, POINTS, ROUNDS, SPREADING_ROUND } from '../public/tables.ts';
import type { Action, IncreillPublic, TileId } from '../public/types.ts';

const tile = (id: TileId): string => `[data-tile="${id}"]`;
const order = (words: string): Pointer => button(words, '.inc-orders');

/** The prompt of a plan that has this many actions left and these points, and so far ends at this tile. */
function planned(left: number, points: number, at: TileId): string {
  return `${left} action${left === 1 ? '' : 's'} left${points > 0 ? `, +${points}` : ''}Camp at ${at}`;
}

/** The prompt's words, while a tile is chosen if one is named. */
function prompting(text: string, chosen?: TileId): Pointer[] {
  return [{ css: '.inc-prompt', text }, ...(chosen ? [`${tile(chosen)}.is-chosen`] : [])];
}

/** It comes first, so that it is given only when the plan is not one that a later cue knows. */
const TAKE_BACK: Cue = {
  say: 'A plan can change until you end your turn. Take that back, and we’ll go another way.',
  at: labelled('Take back', ':enabled'),
};
const DICE: Cue = {
  say: 'The round is still opening. Watch the dice fall, or skip ahead.',
  at: button('Skip', '.inc-prompt'),
};
const FRESH = 'Your turn:';

const endsAt = ({ steps }: Action, id: TileId): boolean => walkOf('', steps).at(-1) === id;
const includes = ({ steps }: Action, type: 'map' | 'rescue'): boolean => steps.some((step) => step.type === type);

export const coaching: Script<IncreillPublic> = ({
  view: {
    public: { world: conditions, active },
  },
}) => {
  const { safe, coast, near, hazard } = MAPPING_POINTS;
  const endTurn = button('End turn');
  return [
    {
      say: `You lead five explorers out of the Hold, to score by mapping. A game has ${ROUNDS} rounds. We will play just the last three.`,
      at: '.inc-timeline',
    },
    {
      say: `A tile’s number is what mapping it scores: ${safe} on safe ground, ${coast} on a tsunami coast, ${near} beside a fault or volcano, ${hazard} on one.`,
      at: '.inc-board',
    },
    {
      say: 'Each explorer gives you one action a turn. Let us head for the volcano. Tap this tile.',
      at: tile('K9'),
      next: [
        TAKE_BACK,
        {
          say: 'Each step takes an action, and diagonals count. Tap Move.',
          at: order('Move'),
          when: prompting(FRESH, 'K9'),
        },
        { say: 'Three actions left. Tap the volcano’s slope.', at: tile('K11'), when: prompting(planned(3, 0, 'K9')) },
        {
          say: 'Two steps, and one action to map it. See the odds of death and injury for camping here? We will chance it. Tap Map.',
          at: order('Map'),
          when: prompting(planned(3, 0, 'K9'), 'K11'),
        },
        {
          say: 'Only the tile where you stop can hurt you. End your turn, and hope.',
          at: endTurn,
          when: prompting(planned(0, near, 'K11')),
        },
      ],
      allows: (action) => endsAt(action, 'K11') && includes(action, 'map'),
      done: conditions.round > ROUNDS - 2,
    },
    {
      say: 'Every round opens with three rolls, for earthquakes, eruptions and tsunamis. Watch where they strike.',
      at: '.inc-board',
      next: [
        {
          say: 'Rondono erupts, and an explorer dies. That costs an action every turn, for good. An injury would cost one only once.',
          at: '.inc-party:has(.is-lost)',
        },
      ],
    },
    {
      say: 'Four explorers, four actions. Map your way back to safety: tap this stretch of coast.',
      at: tile('K10'),
      next: [
        DICE,
        TAKE_BACK,
        { say: 'Walk there and map it.', at: order('Map'), when: prompting(FRESH, 'K10') },
        { say: 'Now the woods, where nothing strikes.', at: tile('K9'), when: prompting(planned(2, coast, 'K10')) },
        { say: 'Map those too.', at: order('Map'), when: prompting(planned(2, coast, 'K10'), 'K9') },
        {
          say: 'That is the art: dash in, map, and get out. The skull button shows the risk on every tile. End your turn.',
          at: endTurn,
          when: prompting(planned(0, coast + safe, 'K9')),
        },
      ],
      allows: (action) => endsAt(action, 'K9') && includes(action, 'map'),
      done: conditions.round > ROUNDS - 1,
    },
    {
      say: `The timeline, when tapped, tells what is coming. Two rich islands open in round ${SPREADING_ROUND}, and in round ${DEPARTURE_ROUND} one drifts off with all who are on it.`,
      at: '.inc-timeline',
    },
    {
      say: 'Three times a game, survivors signal from a shelter for two rounds. There is one next door. Tap it.',
      at: tile('K8'),
      next: [
        DICE,
        TAKE_BACK,
        {
          say: `A rescue takes ${COST.rescue} actions and scores ${POINTS.rescue}, for whoever gets there first, or in the same round. Tap Rescue.`,
          at: order('Rescue'),
          when: prompting(FRESH, 'K8'),
        },
        { say: 'End your turn, and the expedition.', at: endTurn, when: prompting(planned(0, POINTS.rescue, 'K8')) },
      ],
      allows: (action) => includes(action, 'rescue'),
      done: active === null,
    },
    {
      say: `Each explorer who comes home adds ${POINTS.survivor}. In a real game you have all ${ROUNDS} rounds and rivals to outscore, so an early death costs far more.`,
    },
  ];
};
