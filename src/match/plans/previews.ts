/** What a lobby would be under another plan. Each works on a copy of its record. */
import { copy } from '../../engine/json.ts';
import type { PlanRequest } from '../../engine/plan.ts';
import { widestCast } from '../../engine/planning.ts';
import type { PrintData, RosterNeeds, RosterTable } from '../../protocol/files.ts';
import type { PlanPreview } from '../../protocol/messages.ts';
import { requireLobby } from '../guards.ts';
import { printDataOf } from '../hall/print-data.ts';
import type { MatchState } from '../match.ts';
import { previewOf } from '../views/plan.ts';
import { planOf } from './places.ts';
import { recastFor, recastTo } from './recasting.ts';

export function previewReplan(match: MatchState, request: PlanRequest): PlanPreview {
  const { ruleset, moved } = recastTo(trialOf(match), request);
  const movers = moved.flatMap(({ person, changesTeam }) => (changesTeam ? person.name : []));
  return { ...previewOf(ruleset, request), movers };
}

/** The table as a roster finds it. In the lobby, one with a plan first makes room for what the list needs. */
export async function tableForRoster(
  match: MatchState,
  needsAt: (table: RosterTable) => Promise<RosterNeeds | undefined>,
): Promise<RosterTable> {
  const tableOf = ({ badges, people, teamRules }: PrintData): RosterTable => ({ seats: badges, people, teamRules });
  const table = tableOf(printDataOf(match, ''));
  if (!match.record.plan || match.record.play) return table;
  const trial = trialOf(match);
  const { game, content } = trial.ruleset;
  const otherPlaces = widestCast(game, content);
  const needs = await needsAt({ ...table, otherPlaces });
  if (!needs) return { ...table, otherPlaces };
  const change = roomFor(needs, previewOf(trial.ruleset, planOf(trial.record).request));
  const { ruleset, moved } = recastFor(trial, change);
  const replan = { ...change, moved: moved.map(({ person }) => person.id) };
  return { ...tableOf(printDataOf({ ...trial, ruleset }, '')), otherPlaces, replan };
}

/** A list makes a plan larger, and never smaller: more may still come. */
export function roomFor(
  { people, press, seated }: RosterNeeds,
  planned: PlanPreview,
): Omit<RosterNeeds, 'press'> & { press?: number } {
  return { people: Math.max(people, planned.request.people), ...(press > planned.press && { press }), seated };
}

function trialOf({ header, record, ruleset }: MatchState): MatchState {
  requireLobby(record);
  return { header, record: copy(record), ruleset };
}
