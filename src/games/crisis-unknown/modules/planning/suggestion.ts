import { suggestSheet } from '../../bots/index.ts';
import type { SheetAsk } from '../../public/actions.ts';
import type { Sheet } from '../../public/views.ts';
import type { Situation } from '../../turn.ts';
import { publicView, teamView } from '../../views.ts';

/** What the autopilot would write, from the team's own view. */
export function suggestionFor(situation: Situation, ask: SheetAsk): Sheet {
  const view = { public: publicView(situation), team: teamView(situation, ask.nation) };
  return suggestSheet(ask, view, situation.reference);
}
