import type { Audience, HallEvent } from '../../../megagame/public/events.ts';
import type { HallBoard, PhaseRow } from '../../../megagame/public/phases.ts';
import type { HallRequest, HearingAction } from '../../../megagame/public/requests.ts';
export const ROLES = {
  mayor: { title: 'Mayor', aliases: ['Leader'] },
  envoy: { title: 'Envoy', aliases: ['Messenger'], floats: true },
};
export type Role = keyof typeof ROLES;

export type Phase = 'council' | 'flood' | 'over';
export type Step = 'harvest' | 'flood' | 'dismiss';

export const PHASES: Record<Phase, PhaseRow<Ask['type'], Step>> = {
  council: {
    name: 'Council',
    part: 'round',
    pace: 'timed',
    open: ['gift', 'plea', 'request', 'console', 'ready'],
    opening: ['harvest'],
    closing: [],
  },
  flood: {
    name: 'Flood',
    part: 'round',
    pace: 'held',
    open: ['publish', 'request', 'console'],
    opening: [],
    closing: ['flood'],
  },
  over: { name: 'Dry land', part: 'finale', pace: 'final', open: [], opening: ['dismiss'], closing: [] },
};

export interface Reference {
  towns: { id: string; name: string }[];
  councilSeconds: number;
}

export interface Board extends HallBoard<Phase> {
  /** By town. */
  coins: Record<string, number>;
}

export type Ask =
  | { type: 'ready' | 'plea' }
  | { type: 'gift'; coins: number }
  | { type: 'console'; phase: Phase }
  | { type: 'request'; request: HallRequest }
  | { type: 'publish'; preview: Event[] };

export type Action =
  | { type: 'ready' | 'publish' }
  | { type: 'give'; coins: number }
  | { type: 'plead'; text: string }
  | { type: 'announce'; to: Audience<Role>; text: string; reason: string }
  | HearingAction
  | { type: 'grant' | 'end-phase'; reason: string };

export type Event =
  | HallEvent<Phase, Role>
  | { type: 'answered'; request: HallRequest; granted: boolean; reason: string | null }
  | { type: 'flood'; river: number; levee: number };

export interface FloodPlainPublic {
  reference: Reference;
  /** A town's gift to the levee is its own secret. */
  view: {
    public: Board;
    team?: { gift: number };
    seat?: { team: string; roles: Role[] };
    facilitator?: { gifts: Record<string, number> };
  };
  ask: Ask;
  action: Action;
  event: Event;
}
