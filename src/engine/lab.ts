import type { Add, Sample } from './statistics.ts';

/** Something that the lab has found, in sentences for whoever wrote the scenario. */
export interface Finding {
  title: string;
  lines: string[];
}

/** A change that makes a game's common goal harder or easier. */
export interface Adjustment {
  /** As in "a threat of 58". */
  words: string;
  /** By dotted path. */
  changes: Record<string, number>;
}

/** What a game adds so that the studio's lab can speak of it in its own terms. */
export interface Lab<Content, State> {
  /** Counted besides the game's own `tally`. */
  tally(state: State, add: Add): void;
  findings(sample: Sample, content: Content): Finding[];
  /** How many steps harder the common goal should be for half of these games to reach it, or why no number would do. */
  estimate(sample: Sample): number | string;
  /** Nothing if it can go no further that way. */
  adjust(content: Content, steps: number): Adjustment | undefined;
}
