import type { Game } from '../../engine/game.ts';
import { botsOf } from './bots/index.ts';
import { botLane, botsMayHurry } from './bots/pace.ts';
import { placesFor, playersFor } from './cast.ts';
import { apply, askOf, clockSeconds, decisionsOf } from './decisions.ts';
import { outcomeOf } from './epilogue.ts';
import { exhibits } from './exhibits.ts';
import { type ActionSchema, oneOf } from './fields.ts';
import { hall } from './hall.ts';
import { lab } from './lab.ts';
import { lessons } from './lessons.ts';
import { MIGRATIONS } from './migrations/index.ts';
import type { Module } from './module.ts';
import { MODULES } from './modules/index.ts';
import { pressInHindsight, pressPosts } from './modules/press/module.ts';
import { planner } from './plan/index.ts';
import { crisisRate } from './plan/targets.ts';
import { publicRulesOf } from './public/rules.ts';
import type { CrisisUnknownPublic } from './public/types.ts';
import { report } from './report/index.ts';
import { rulesOf } from './rules.ts';
import { referenceOf, scenario } from './scenario/index.ts';
import { scenarioSchema, strictScenarioSchema } from './scenario/schema.ts';
import { template } from './scenario/template.ts';
import type { Scenario } from './scenario/types.ts';
import { settingsFor } from './settings.ts';
import { setup } from './setup.ts';
import type { State } from './state.ts';
import { tally } from './tally.ts';
import { situationOf, turnOf } from './turn.ts';
import { facilitatorView, publicView, seatView, secretsView, teamView } from './views.ts';

export interface CrisisUnknown extends CrisisUnknownPublic {
  content: Scenario;
  state: State;
}

/** The game as it is played with these modules. */
export function crisisUnknownWith(modules: readonly Module[]): Game<CrisisUnknown> {
  const rules = rulesOf(modules);
  const { check, narrate } = publicRulesOf(modules.map((module) => module.public));
  const actions = rules.modules.flatMap((module) => module.actions) as [ActionSchema, ...ActionSchema[]];
  return {
    id: 'crisis-unknown',
    title: 'Crisis: Unknown',
    players: playersFor(scenario),
    playersFor,
    schemas: { content: scenarioSchema, strictContent: strictScenarioSchema, action: oneOf('type', actions) },
    content: scenario,
    settings: settingsFor(scenario),
    settingsFor,
    migrations: MIGRATIONS,
    ...botsOf(rules.modules, check),
    botLane,
    botsMayHurry,
    views: {
      public: (state, content) => publicView(situationOf(rules, state, content)),
      team: (state, team, content, memo) =>
        state.offices[team] && teamView(situationOf(rules, state, content, memo), team),
      seat: (state, seat, content, memo) => seatView(situationOf(rules, state, content, memo), seat),
      facilitator: (state, content, memo) => facilitatorView(situationOf(rules, state, content, memo)),
      secrets: (state, content) => secretsView(situationOf(rules, state, content)),
      hindsight: pressInHindsight,
    },
    hall,
    posts: pressPosts,
    typedFields: ['name', 'title', 'text', 'words'],
    report,
    planner,
    lab,
    lessons,
    asksAlike: true,
    branches: ['board', 'offices', 'ministries', 'talk'],
    reference: referenceOf,
    template,
    places: placesFor,

    setup: (config, context) => setup(rules, config, context),
    decisions: (state, content, memo) => decisionsOf(situationOf(rules, state, content, memo)),
    ask: (state, decision, _actor, content, memo) => askOf(situationOf(rules, state, content, memo), decision),
    check,
    apply: (state, input, context) => apply(turnOf(rules, state, context), input),
    outcome: outcomeOf,

    clockSeconds: (state, clock, content) => clockSeconds(situationOf(rules, state, content), clock),
    narrate,
    tally,
    exhibits,
    commonGoal: crisisRate,
  };
}

export const crisisUnknown = crisisUnknownWith(MODULES);
