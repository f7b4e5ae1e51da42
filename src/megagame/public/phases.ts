/** What a game says of each of its phases. They are played in the order of its table. */
export interface PhaseRow<Ask extends string = string, Step extends string = string> {
  name: string;
  /** The phases of the round are played again and again, between those of the prelude and the finale. */
  part: 'prelude' | 'round' | 'finale';
  /**
   * How it ends. A `timed` one ends with its clock, or when everyone is ready. A `held` one is a result that a
   * facilitator reads before publishing it, and a `led` one lasts as long as they like. The `final` one never ends.
   */
  pace: 'timed' | 'held' | 'led' | 'final';
  /** The kinds of decision that can be open in it, in the order in which a seat's are listed. */
  open: readonly Ask[];
  /** The steps that are taken as it begins and as it ends. A held phase's closing steps are its result. */
  opening: readonly Step[];
  closing: readonly Step[];
}

/** What everyone in a hall knows of how far the game has got. */
export interface HallBoard<Phase extends string = string> {
  round: number;
  rounds: number;
  phase: Phase;
  /** Whether a person facilitates. Without one no result is held, and no request is heard. */
  facilitated: boolean;
  /** By seat: who has finished with this phase. */
  ready: boolean[];
  /** The phase's clock has run out, and the rules have given it another. */
  extraTime?: true;
}

/** The name of the clock of the phase in progress. */
export function phaseClock({ phase, round, extraTime }: Pick<HallBoard, 'phase' | 'round' | 'extraTime'>): string {
  return `${phase}:${round}${extraTime ? ':extra' : ''}`;
}

/** "Round 2, Planning". */
export function phaseTitle({ name, part }: PhaseRow, round: number): string {
  return part === 'round' ? `Round ${round}, ${name}` : name;
}
