import type { Column, Credits } from '../../../engine/report.ts';

export const COLUMNS = {
  trades: { title: 'Trades', help: 'Trades that were struck on an offer that they made or accepted.' },
  kept: {
    title: 'Promises kept',
    help: 'Their team’s promises in those trades. One counts for whoever gave the word, and not for the teammate who then kept or broke it.',
  },
  broken: {
    title: 'Promises broken',
    help: 'Counted in the same way. A promise in free text is never judged, and is in neither column.',
  },
  votes: {
    title: 'Votes',
    help: 'Vote cards that they put on motions, less those that they took back.',
  },
  aid: {
    title: 'Help with the crisis',
    help: 'Points of the response to the crisis that came of their own moves, with any relief that they put on the sheet.',
  },
} satisfies Record<string, Column>;

export type ReportCredits = Credits<keyof typeof COLUMNS>;
