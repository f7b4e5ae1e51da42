import { button, type Cue, labelled, type Pointer, type Script } from '../../../client/kit/coaching.ts';
import { walkOf } from '../public/replay.ts';
import { COST, MAPPING_POINTS, POINTS, ROUNDS } from '../public/tables.ts';
import type { Action, IncreillPublic, TileId } from '../public/types.ts';

const tile = (id: TileId): string => `[data-tile="${id}"]`;
const order = (words: string): Pointer => button(words, '.inc-orders');

/** The prompt of a plan that has this many actions left and these points, and so far ends at this tile. */
function planned(left: number, points: number, at: TileId): string {
  return `${left} action${left === 1 ? '' : 's'} left, +${points}Camp at ${at}`;
}

/** The prompt's words, while a tile is chosen if one is named. */
function prompting(text: string, chosen?: TileId): Pointer[] {
  return [{ css: '.inc-prompt', text }, ...(chosen ? [`${tile(chosen)}.is-chosen`] : [])];
}

/** It comes first, so that it is given only when the plan is not one that a later cue knows. */
const TAKE_BACK: Cue = {
  say: 'Nothing counts until you end your turn. Take that back, and we’ll go another way.',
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
    public: { world, active },
  },
}) => {
  const { safe, coast, near, hazard } = MAPPING_POINTS;
  const endTurn = button('End turn');
  return [
    {
      say: `You lead five explorers, who score by mapping this land. They have hidden in the Hold all game, and only three of the ${ROUNDS} rounds are left.`,
      at: '.inc-timeline',
    },
    {
      say: 'Each explorer gives you one action a turn. Tap this tile to see what it offers.',
      at: tile('J8'),
      next: [
        TAKE_BACK,
        {
          say: 'Open country is safe, and worth little. A step takes an action, and so does mapping. Tap Map to do both.',
          at: order('Map'),
          when: prompting(FRESH, 'J8'),
        },
        { say: 'Three actions left. Tap the next tile.', at: tile('K9'), when: prompting(planned(3, safe, 'J8')) },
        { say: 'Map this one too.', at: order('Map'), when: prompting(planned(3, safe, 'J8'), 'K9') },
        {
          say: 'Only where you stop can hurt you, and nothing strikes here. End your turn.',
          at: endTurn,
          when: prompting(planned(1, 2 * safe, 'K9')),
        },
      ],
      allows: (action) => endsAt(action, 'K9') && includes(action, 'map'),
      done: world.round > ROUNDS - 2,
    },
    {
      say: 'Every round opens with three rolls for earthquakes, eruptions and tsunamis. They kill or injure whoever is camped too close.',
      at: '.inc-dock',
    },
    {
      say: 'The skull shows the chance of a death on every tile. Each death costs you an action a turn, for good.',
      at: labelled('Show the chance of death'),
    },
    {
      say: 'Survivors are signalling from a shelter, right behind you. Tap it.',
      at: tile('K8'),
      next: [
        DICE,
        TAKE_BACK,
        {
          say: `A rescue takes ${COST.rescue} actions and scores ${POINTS.rescue}, the best prize there is. Tap Rescue.`,
          at: order('Rescue'),
          when: prompting(FRESH, 'K8'),
        },
        {
          say: 'One action to spare. Map the ground you stand on.',
          at: tile('K8'),
          when: prompting(planned(1, POINTS.rescue, 'K8')),
        },
        {
          say: 'One action to spare. Map the ground you stand on.',
          at: order('Map'),
          when: prompting(planned(1, POINTS.rescue, 'K8'), 'K8'),
        },
        {
          say: 'A full day’s work. End your turn.',
          at: endTurn,
          when: prompting(planned(0, POINTS.rescue + safe, 'K8')),
        },
      ],
      allows: (action) => endsAt(action, 'K8') && includes(action, 'rescue'),
      done: world.round > ROUNDS - 1,
    },
    {
      say: `Danger pays: ${coast} for a tsunami coast, ${near} beside a fault or volcano, ${hazard} on one. The art is to dash in, map, and get out.`,
      at: '.inc-board',
    },
    {
      say: 'No dice follow the last round, so now you can be bold. Tap this stretch of coast.',
      at: tile('K10'),
      next: [
        DICE,
        TAKE_BACK,
        { say: 'Walk there and map it.', at: order('Map'), when: prompting(FRESH, 'K10') },
        { say: 'Now the slopes of the volcano.', at: tile('K11'), when: prompting(planned(2, coast, 'K10')) },
        { say: `That is ${near} more. Map it.`, at: order('Map'), when: prompting(planned(2, coast, 'K10'), 'K11') },
        { say: 'End your turn, and the expedition.', at: endTurn, when: prompting(planned(0, coast + near, 'K11')) },
      ],
      allows: (action) => includes(action, 'map'),
      done: active === null,
    },
    {
      say: `Each explorer who comes home adds ${POINTS.survivor}. In a real game you have all ${ROUNDS} rounds, and rivals to outscore.`,
    },
  ];
};
