import { type Lesson, stackedDeck } from '../../engine/lesson.ts';
import type { GlobalCrisis } from './game.ts';
import type { Asset, Face } from './public/cards.ts';
import type { Action } from './public/types.ts';

const [LEARNER, RIVAL] = [0, 1];
const WAR: Action = { type: 'war' };
const PASS: Action = { type: 'pass' };
const stockpile = (card: Asset): Action => ({ type: 'stockpile', card });

const DEALT: Face[][] = [
  ['nuke', 'war', 'money-250', 'war', 'peace'],
  ['nuke', 'war', 'nuke', 'war', 'money-100'],
];
/** A round to a row. The learner takes over in the fourth. */
const DRAWN: Face[][] = [
  ['nuke', 'war'],
  ['spy', 'money-250'],
  ['sanctions', 'inspection'],
  ['money-500', 'money-100'],
  ['war', 'war'],
  ['nuke'],
];

/** By turn: the face-down play and then the face-up one. */
const RIVAL_TURNS: Record<number, [Action, Action]> = {
  8: [stockpile('money-250'), { type: 'inspection', spots: [{ seat: LEARNER, position: 1 }] }],
  10: [stockpile('money-100'), WAR],
};

export const lesson: Lesson<GlobalCrisis> = {
  id: 'tutorial',
  title: 'The last three turns',
  players: 2,
  seat: LEARNER,
  settings: { firstPlayer: LEARNER },
  luck: (stream, fair) => (stream === 'deal' ? stackedDeck(fair, [...DEALT, ...DRAWN].flat()) : fair),
  prepare({ play }): void {
    play(LEARNER, { type: 'name', country: 'Valdoria' });
    play(RIVAL, { type: 'name', country: 'Ostrovia' });
    play(LEARNER, stockpile('nuke'), WAR);
    play(RIVAL, stockpile('nuke'), WAR);
    play(LEARNER, stockpile('money-250'), PASS);
    play(RIVAL, stockpile('nuke'), WAR);
    play(LEARNER, WAR, PASS);
    play(RIVAL, stockpile('money-100'), WAR);
  },
  script: ({ view: { public: table } }) => RIVAL_TURNS[table.turn]?.[Number(table.played.faceDown)],
};
