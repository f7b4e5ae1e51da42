import { type Lesson, loadedDice, stackedDeck } from '../../engine/lesson.ts';
import { at } from '../../engine/lists.ts';
import { CONTENT } from './content.ts';
import type { Empyrion } from './game.ts';
import type { CitizenId } from './public/cards.ts';
import { RESOURCES, type Resource } from './public/resources.ts';
import type { Action } from './public/types.ts';

const [LEARNER, RIVAL] = [0, 1];
const GATHER: Action = { type: 'gather', cards: 1 };
const END: Action = { type: 'end' };
const ALLOW: Action = { type: 'allow' };
const VILLA: Action = { type: 'build', building: 'villa', pay: [...RESOURCES] };
const DEMAGOGUE: Action = { type: 'play', citizen: 'demagogue' };
const DEMAND_CURRENCY: Action = { type: 'commandeer', attempts: [{ rival: LEARNER, resource: 'currency' }] };

/** Each is dealt a Villa and two cards more. */
const DEALT: Resource[] = [...RESOURCES, 'food', 'food', ...RESOURCES, 'power', 'information'];
/** What the learner gathers, a round at a time, before the lesson. */
const SAVED: Resource[] = ['culture', 'currency', 'currency', 'food', 'food', 'food', 'food', 'power', 'power'];
/** The rival gathers no Currency, and commandeers in the last of those rounds. */
const GATHERED = SAVED.flatMap((card, round): Resource[] => {
  const theirs = at<Resource>(['food', 'power', 'information'], round % 3);
  if (round === SAVED.length - 1) return [card];
  return round + 1 === CONTENT.duel.goingSecondRound ? [card, theirs, theirs] : [card, theirs];
});
/** The learner's reparations for that, their gather in the lesson, and their reparations in it. */
const DRAWN: Resource[] = ['food', 'culture', 'power'];
const CITIZENS: CitizenId[] = [...Array<CitizenId>(6).fill('demagogue'), 'sentinel', 'demagogue'];

/** Both sides have a Villa and three Demagogues, which is 6 Influence. */
export const lesson: Lesson<Empyrion> = {
  id: 'tutorial',
  title: 'The last two turns',
  players: 2,
  seat: LEARNER,
  settings: { reactionSeconds: 0 },
  luck(stream, fair) {
    if (stream === 'first') return loadedDice(1);
    if (stream === 'resources') return stackedDeck(fair, [...DEALT, ...GATHERED, ...DRAWN]);
    return stream === 'citizens' ? stackedDeck(fair, CITIZENS) : fair;
  },
  prepare({ play }): void {
    const opening = [GATHER, VILLA, DEMAGOGUE, DEMAGOGUE, DEMAGOGUE];
    play(LEARNER, ...opening, { type: 'recruit', pay: ['food', 'food'] }, END);
    play(RIVAL, ...opening, END);
    for (let round = 2; round < SAVED.length; round++) for (const seat of [LEARNER, RIVAL]) play(seat, GATHER, END);
    play(LEARNER, GATHER, END);
    play(RIVAL, DEMAND_CURRENCY);
    play(LEARNER, ALLOW);
    play(RIVAL, END);
  },
  script({ ask, view }): Action | undefined {
    if (view.public.round > SAVED.length + 2) return undefined;
    return ask.type === 'resource' ? DEMAND_CURRENCY : ask.type === 'react' ? ALLOW : END;
  },
};
