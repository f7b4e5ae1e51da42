import { plural } from '../../../engine/words.ts';
import { GREY } from '../../../organiser/print/booklet.ts';
import type { Flow } from '../../../organiser/print/flow.ts';
import type { PrintRequest } from '../../../organiser/print/request.ts';
import { bold } from '../../../organiser/print/text/style.ts';
import { scenarioInPlay } from '../deal/in-play.ts';
import type { ObjectiveView } from '../modules/objectives/public/types.ts';
import { describeGoal } from '../public/describe-conditions.ts';
import { idsOf } from '../public/lookup.ts';
import type { TeamId } from '../public/terms.ts';
import type { View } from '../public/views.ts';
import type { Scenario } from '../scenario/types.ts';
import { isNation, type KitContext } from './context.ts';

type Printed = Pick<ObjectiveView, 'title' | 'goal' | 'public' | 'contest'>;

/** A team's objectives as its table dealt them. Until there is a deal, those that it is sure to have. */
export function listObjectives(
  context: KitContext,
  flow: Flow,
  team: TeamId,
  scenario: Scenario,
  { secrets, hidden }: PrintRequest,
): void {
  const dealt = (hidden as View['secrets'] | null)?.teams[team]?.objectives;
  const note = (text: string): void => flow.paragraph([{ text, font: 'italic' }]);
  flow.heading('Objectives');
  for (const objective of dealt ?? fixedFor(context, team, scenario)) {
    if (!secrets && !objective.public) continue;
    const goal = describeGoal(objective.goal, context.names, { self: team });
    flow.paragraph([
      bold(objective.title),
      { text: objective.public ? ' [Public]' : ' [Secret]', colour: GREY },
      { text: `\n${goal}${objective.contest ? ' Another team is secretly after the same prize.' : ''}` },
    ]);
  }
  if (!dealt && scenario.pool.some(({ teams }) => teams.includes(team))) {
    note(
      'Your secret objectives are dealt when the game starts. They are on your Team tab, and on this brief if the facilitator prints it then.',
    );
  } else if (!secrets) note('Your secret objectives come from the facilitator.');
  if (!scenario.scales) return;
  const rounds = context.board?.rounds ?? scenario.rounds;
  note(
    `Targets are for ${plural(context.teams.length, 'team')} and ${rounds} rounds. If that changes, go by the screen.`,
  );
}

function fixedFor({ teams }: KitContext, team: TeamId, scenario: Scenario): Printed[] {
  const playing = idsOf(teams);
  const nations = idsOf(teams.filter(isNation));
  const table = { nations, corporations: playing.filter((id) => !nations.includes(id)), rounds: scenario.rounds };
  return scenarioInPlay(scenario, table, [])
    .objectives.filter((objective) => objective.team === team)
    .map(({ alternate, ...objective }) =>
      alternate?.without.some((id) => !playing.includes(id)) ? { ...objective, ...alternate } : objective,
    );
}
