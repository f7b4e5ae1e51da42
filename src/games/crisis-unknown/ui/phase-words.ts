import { type Phase, phaseOf } from '../phases.ts';
import type { Board } from '../public/board.ts';
import { phrase, type Wording } from '../public/say.ts';
import type { Stage } from '../public/stages.ts';
import { hasSummit } from '../public/whereabouts.ts';

interface PhaseWords {
  /** On the projector: who should be where. */
  directions: [who: Wording, where: Wording][];
  /** While its result is held: the title that players see, and that of the facilitators' preview. */
  held?: { title: string; preview: string };
}

/** What the screens say of each phase. */
export const PHASE_WORDS: Record<Phase, PhaseWords> = {
  briefing: { directions: [['Everyone', 'Your team’s table']] },
  planning: {
    directions: [
      [phrase`Intelligence, Lobbyists`, 'Anywhere'],
      ['Everyone else', 'Your team’s table'],
    ],
  },
  sheets: {
    directions: [['Everyone', 'Stand by for Play']],
    held: { title: 'The sheets are in', preview: 'Preview of the sheets' },
  },
  play: {
    directions: [
      [phrase`Representatives`, phrase`Security Council`],
      [phrase`Commanders`, 'World map'],
      [phrase`Markets Officers`, 'Markets'],
      ['Partnerships', 'Your pair’s table'],
      [phrase`Intelligence, Lobbyists`, 'Anywhere'],
    ],
  },
  results: {
    directions: [['Everyone', 'Back to your team’s table']],
    held: { title: 'The round is over', preview: 'Preview of the round’s end' },
  },
  epilogue: { directions: [] },
  over: { directions: [] },
};

const STAGE_DIRECTIONS: Record<Stage, PhaseWords['directions']> = {
  tables: [
    ['Partnerships, first', 'Your pair’s table'],
    ['Map and markets', 'Open after the tables'],
    [phrase`Council, operations`, 'Open throughout'],
  ],
  'map-and-markets': [
    [phrase`Commanders`, 'World map'],
    [phrase`Markets Officers`, 'Markets'],
    [phrase`Council, operations`, 'Open throughout'],
  ],
};

export function directionsFor(board: Board): PhaseWords['directions'] {
  const { phase, stage } = board;
  const directions = stage ? STAGE_DIRECTIONS[stage] : PHASE_WORDS[phase].directions;
  return phaseOf(board).inPlay && hasSummit(board) ? [...directions, ['Leaders', 'The summit']] : directions;
}
