import type { Seat } from '../../../../engine/types.ts';
import type { TeamId } from '../../public/terms.ts';
import type { State } from '../../state.ts';
import type { Guidance } from './public/guidance.ts';
import type { Query, Statement } from './public/types.ts';

export interface Talk {
  /** The teams that make remarks unasked. */
  speakers: TeamId[];
  /** This phase's. A remark is not `heard` once its listener has had enough, and its speaker cannot tell. */
  queries: Query[];
  remarks: { from: TeamId; to: TeamId; heard: boolean }[];
  guided: Record<TeamId, { guidance: Guidance; revision: number }>;
  /** This round's. */
  statements: Record<Seat, Statement>;
}

export function talkOf(state: State): Talk {
  state.talk ??= { speakers: [], queries: [], remarks: [], guided: {}, statements: {} };
  return state.talk;
}
