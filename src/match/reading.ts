import { viewOf } from '../engine/edition.ts';
import { Refusal } from '../engine/refusal.ts';
import { deriveSeed, seededRng } from '../engine/rng.ts';
import type { Actor, View } from '../engine/types.ts';
import type { Asked, Deadline, TableInfo, You } from '../protocol/messages.ts';
import type { Viewer } from './access.ts';
import type { Match } from './match.ts';
import { asksOf, tableInfo } from './parts.ts';

/** A match at one moment, for a script that has no copy of the rules. */
export interface Reading extends TableInfo {
  you: You;
  view: View | null;
  decisions: (Asked & { actor: Actor; candidates: unknown[] })[];
  clocks: Record<string, Deadline>;
}

/** Someone with several roles gets the decisions of all, and the view of the first or the one that they name. */
export function read(match: Match, { host, actors }: Viewer, viewAs?: string): Reading {
  const { edition, record } = match;
  const actor = viewAs === undefined ? actors[0] : actors.find((own) => String(own) === viewAs);
  if (viewAs !== undefined && actor === undefined) throw new Refusal('forbidden', 'That is not your seat.');
  const decisions = new Map<string, Reading['decisions'][number]>();
  for (const own of actors) {
    for (const asked of asksOf(match, own)) {
      if (decisions.has(asked.id)) continue;
      // Seeded by the decision alone, so that a sample is the same at each reading and tells nothing.
      const candidates = edition.game.candidates(asked.ask, seededRng(deriveSeed(0, asked.id)), edition.reference);
      decisions.set(asked.id, { ...asked, actor: own, candidates });
    }
  }
  return {
    ...tableInfo(match),
    you: { host, actors },
    view: record.play && viewOf(edition, record.play.state, actor),
    decisions: [...decisions.values()],
    clocks: record.play?.deadlines ?? {},
  };
}
