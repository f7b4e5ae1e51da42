import { all, atLeast, atMost, BEATEN, byId, feats } from './shorthand.ts';
import type { Epilogue } from './types.ts';

export const EPILOGUE: Epilogue = {
  verdicts: byId({
    triumph: {
      percent: 85,
      nation: 'These were the years that its schoolchildren will have to learn.',
      corporation: '{team} stopped being a company and became a fact of life.',
    },
    success: {
      percent: 65,
      nation: 'Its government got most of what it came for, and has called that a victory.',
      corporation: '{team} beat its forecasts, and the board voted itself a larger table.',
    },
    mixed: {
      percent: 40,
      nation: 'Historians still argue over whether it rose or fell in these years.',
      corporation: 'The annual report of {team} spoke of a period of transition.',
    },
    setback: {
      percent: 0,
      nation: 'For its people, history was something that happened elsewhere.',
      corporation: '{team} has a new chief executive, and a smaller building.',
    },
  }),
  futures: byId({
    ashes: {
      title: 'After the bomb',
      text: 'Whatever else was done in these years, they are remembered for the morning when the oldest rule was broken. Every state that can build a warhead is now building one.',
      condition: atLeast(1, feats('strikes', '$nations')),
    },
    concert: {
      title: 'The habit of working together',
      text: 'Having saved the world once, the powers found it awkward to go back to carving it up. They did, but more politely, and mostly with lawyers.',
      condition: all(BEATEN, atMost(12, feats('battles', '$nations'))),
    },
    reprieve: {
      title: 'A reprieve',
      text: 'The world was saved by powers that never stopped shooting at each other. The celebrations lasted a weekend, and the old quarrels resumed on Monday.',
      condition: BEATEN,
    },
    boardrooms: {
      title: 'The age of the boardroom',
      text: 'The nations failed the one test that mattered, while the companies went on building things. What still works is owned by somebody, and loyalty has followed the payroll.',
      condition: {
        type: 'more',
        measure: { type: 'projects', of: ['$corporations'] },
        than: feats('battles', '$nations'),
      },
    },
    walls: {
      title: 'A world of walls',
      text: 'The states survived the disaster that they would not prevent. Each has drawn the lesson that it can rely on nobody else.',
    },
  }),
};
