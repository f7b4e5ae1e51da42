import { deriveSeed, seededRng } from '../../engine/rng.ts';
import { viewOf } from '../../engine/ruleset.ts';
import type { Actor, View } from '../../engine/types.ts';
import { type Asked, isClosed, type Parts, type TableInfo, type TableSummary } from '../../protocol/messages.ts';
import { type Viewer, youOf } from '../access.ts';
import { clocksOf } from '../clocks.ts';
import { hasRooms, roomsOf } from '../hall/rooms.ts';
import type { Match } from '../match.ts';
import { moderating } from '../teaching/parts.ts';
import { asksOf, awaiting } from './asks.ts';
import { organising, oversight, tableInfo } from './parts.ts';

/** A match at one moment, for a script that has no copy of the rules. */
export interface Reading
  extends TableInfo,
    Pick<Parts, 'you' | 'clocks' | 'organising' | 'oversight' | 'moderating' | 'rooms'> {
  view: View | null;
  decisions: (Asked & { actor: Actor; candidates: unknown[] })[];
}

/** Someone with several roles gets the decisions of all, and the view of the first. */
export function read(match: Match, viewer: Viewer): Reading {
  const { ruleset, record } = match;
  const decisions = new Map<string, Reading['decisions'][number]>();
  for (const actor of viewer.actors) {
    for (const asked of asksOf(match, actor)) {
      if (decisions.has(asked.id)) continue;
      // Seeded by the decision alone, so that a sample is the same at each reading and tells nothing.
      const candidates = ruleset.game.candidates(asked.ask, seededRng(deriveSeed(0, asked.id)), ruleset.reference);
      decisions.set(asked.id, { ...asked, actor, candidates });
    }
  }
  return {
    ...tableInfo(match),
    you: youOf(viewer),
    view: record.play && viewOf(ruleset, record.play.state, viewer.actors[0]),
    decisions: [...decisions.values()],
    clocks: clocksOf(record),
    ...(record.hall && viewer.facilitates && { organising: organising(match) }),
    ...(record.play && viewer.facilitates && { oversight: oversight(match) }),
    ...(viewer.facilitates && { moderating: moderating(match) }),
    ...(hasRooms(record) && { rooms: roomsOf(match) }),
  };
}

export function summarise(match: Match, { actors }: Viewer): TableSummary {
  const { code, game, status, pace, scenario, seats, paused } = tableInfo(match);
  const awaited = awaiting(match, actors);
  const deadlines = awaited.flatMap(({ clock = '' }) => match.record.play?.deadlines[clock]?.endsAt ?? []);
  return {
    ...{ code, game, status, pace, scenario, seats },
    awaited: awaited.length > 0 && !isClosed(paused),
    covered: status === 'playing' && actors.some((actor) => actor !== 'facilitator' && seats[actor]?.bot),
    endsAt: deadlines.length > 0 && !paused ? Math.min(...deadlines) : null,
  };
}
