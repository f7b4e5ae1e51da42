import type { PhaseRow } from '../../megagame/public/phases.ts';
import type { Ask } from './public/actions.ts';
import type { Clocks } from './public/reference.ts';
/** What the round does, a step at a time. Each module that has a part in a step takes it, in the modules' order. */
export type Step =
  /** The pieces go on the board. */
  | 'set-up'
  /** The objectives are opened, if the facilitator has not done so. */
  | 'unseal'
  /** What lasts for a round starts again. */
  | 'reset'
  /** The world stirs. */
  | 'new-round'
  | 'income'
  /** What will come up in Play is made known. */
  | 'agenda'
  /** What lasts for a phase comes to an end. */
  | 'lapse'
  | 'resolve-sheets'
  | 'open-play'
  /** The first of Play's two stages is cut short. */
  | 'close-tables'
  /** Whatever is undecided takes its default. */
  | 'close-play'
  /** The last of Play, once all else in it has been settled. */
  | 'adjourn'
  /** What each round costs, and what comes of that. */
  | 'upkeep'
  | 'aftermath'
  | 'score'
  /** What has had its time runs out, if another round is to come. */
  | 'expire'
  | 'epilogue'
  /** The facilitator has changed the scenario, or the number of rounds. */
  | 'restate'
  /** Follows most moves too. It is the two below: what a change sets off, and what is then worked out again. */
  | 'review'
  | 'consequences'
  | 'recount';

export interface PhaseRules extends PhaseRow<Ask['type'], Step> {
  /** Which of the scenario's clocks times it. */
  clock: Extract<keyof Clocks, 'briefing' | 'planning' | 'play'> | null;
  /** The roles are away at their posts, and the modules are running. */
  inPlay: boolean;
  /** This round's Play is over, and the round is not. */
  afterPlay: boolean;
}

const FACILITATING = ['request', 'console', 'amend'] as const;
const SIGNING_OFF = ['delegate', 'ready', 'finish'] as const;

const PRESS = ['newsroom', 'reply', 'reader'] as const;
export const TALK = ['question', 'remarks', 'intentions'] as const;

/** What stands in, over days, for the decisions that wait on others. */
const SEALED = ['key', 'sealed-orders', 'shopping', 'nomination'] as const;
const DAILY_ONLY: readonly Ask['type'][] = ['proposal', ...SEALED];

const TABLE = {
  briefing: {
    name: 'Briefing',
    part: 'prelude',
    pace: 'led',
    clock: 'briefing',
    inPlay: false,
    afterPlay: false,
    open: ['desk', 'proceed', ...FACILITATING, 'delegate', 'ready'],
    opening: ['set-up', 'review'],
    closing: ['unseal'],
  },
  planning: {
    name: 'Planning',
    part: 'round',
    pace: 'timed',
    clock: 'planning',
    inPlay: false,
    afterPlay: false,
    open: [
      'offer',
      'lobby',
      'desk',
      'sheet',
      'partner',
      'proposal',
      'pacts',
      'warheads',
      'initiative',
      'accord',
      ...PRESS,
      ...TALK,
      ...FACILITATING,
      ...SIGNING_OFF,
    ],
    opening: ['reset', 'new-round', 'review', 'income', 'agenda'],
    closing: ['lapse'],
  },
  sheets: {
    name: 'Sheets resolve',
    part: 'round',
    pace: 'held',
    clock: null,
    inPlay: false,
    afterPlay: false,
    open: ['publish', ...FACILITATING],
    opening: [],
    closing: ['resolve-sheets', 'review'],
  },
  play: {
    name: 'Play',
    part: 'round',
    pace: 'timed',
    clock: 'play',
    inPlay: true,
    afterPlay: false,
    open: [
      ...(['launch', 'orders', 'bid', 'place', 'buy', 'project', 'table'] as const),
      ...SEALED,
      ...(['offer', 'lobby', 'desk', 'council', 'operations', 'pacts', 'warheads', 'initiative', 'accord'] as const),
      ...PRESS,
      ...TALK,
      ...FACILITATING,
      ...SIGNING_OFF,
    ],
    opening: ['open-play', 'review'],
    closing: ['lapse', 'close-play', 'review', 'adjourn'],
  },
  results: {
    name: 'End of round',
    part: 'round',
    pace: 'held',
    clock: null,
    inPlay: false,
    afterPlay: true,
    open: ['publish', ...FACILITATING],
    opening: [],
    closing: ['upkeep', 'aftermath', 'review', 'score'],
  },
  epilogue: {
    name: 'Epilogue',
    part: 'finale',
    pace: 'led',
    clock: null,
    inPlay: false,
    afterPlay: false,
    open: ['proceed', 'console'],
    opening: ['epilogue'],
    closing: [],
  },
  over: {
    name: 'Debrief',
    part: 'finale',
    pace: 'final',
    clock: null,
    inPlay: false,
    afterPlay: false,
    open: [],
    opening: [],
    closing: [],
  },
} as const;

export type Phase = keyof typeof TABLE;

/** The game's phases, in order. Everything else asks a phase's row, and does not know its name. */
export const PHASES: Record<Phase, PhaseRules> = TABLE;

export function phaseOf({ phase }: { phase: Phase }): PhaseRules {
  return PHASES[phase];
}

/** Whether this is a phase in which such a decision is made. */
export function allows(now: { phase: Phase; daily?: true }, type: Ask['type']): boolean {
  return phaseOf(now).open.includes(type) && (now.daily === true || !DAILY_ONLY.includes(type));
}

/** Whether the first round has begun. */
export function hasBegun(now: { phase: Phase }): boolean {
  return phaseOf(now).part !== 'prelude';
}

/** Whether what is unanswered as this phase ends waits through the next, so that its reader has a visit in which to answer. */
export function carriesOver(now: { phase: Phase; round: number; rounds: number; daily?: true }): boolean {
  return now.daily === true && (!phaseOf(now).inPlay || now.round < now.rounds);
}

/** Whether the last round is over. */
export function hasEnded(now: { phase: Phase }): boolean {
  return phaseOf(now).part === 'finale';
}
