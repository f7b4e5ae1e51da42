import type { Game } from '../../engine/game.ts';
import { idleBot, standardBot } from './bots/index.ts';
import { placesFor, seatsFor } from './cast.ts';
import { apply, askOf, decisionsOf } from './decisions.ts';
import { outcomeOf } from './epilogue/epilogue.ts';
import { exhibits } from './exhibits.ts';
import { hall } from './hall.ts';
import { lessons } from './lessons.ts';
import type { Ask } from './public/actions.ts';
import { candidates } from './public/candidates.ts';
import { check } from './public/check.ts';
import { narrate } from './public/narrate.ts';
import { FEWEST_OF_A_KIND, MOST_OF_A_KIND } from './public/terms.ts';
import type { CrisisUnknownPublic } from './public/types.ts';
import { clockSeconds } from './rounds/clocks.ts';
import { referenceOf, scenario } from './scenario/index.ts';
import { scenarioSchema } from './scenario/schema.ts';
import type { Scenario } from './scenario/types.ts';
import { actionSchema } from './schemas.ts';
import { SETTINGS } from './settings.ts';
import { setup } from './setup.ts';
import type { State } from './state.ts';
import { tally } from './tally.ts';
import { situationOf, turnOf } from './turn.ts';
import { facilitatorView, publicView, seatView, secretsView, teamView } from './views.ts';

export interface CrisisUnknown extends CrisisUnknownPublic {
  content: Scenario;
  state: State;
}

const FULL_CAST = seatsFor(MOST_OF_A_KIND, MOST_OF_A_KIND);

const USUAL_PAUSE_MS = 1200;
/** Autopilots in the Council are slow, so that people can read the motions before they pass. */
const PAUSES_MS: Partial<Record<Ask['type'], number>> = { ready: 400, council: 4000, buy: 2000, table: 2000 };

export const crisisUnknown: Game<CrisisUnknown> = {
  id: 'crisis-unknown',
  title: 'Crisis: Unknown',
  players: { min: seatsFor(FEWEST_OF_A_KIND, FEWEST_OF_A_KIND), max: FULL_CAST, usual: FULL_CAST },
  schemas: { content: scenarioSchema, action: actionSchema },
  content: scenario,
  settings: SETTINGS,
  migrations: [],
  bots: { standard: standardBot, idle: idleBot },
  views: {
    public: (state, content) => publicView(situationOf(state, content)),
    team: (state, team, content, memo) => teamView(situationOf(state, content, memo), team),
    seat: (state, seat, content, memo) => seatView(situationOf(state, content, memo), seat),
    facilitator: (state, content, memo) => facilitatorView(situationOf(state, content, memo)),
    secrets: (state, content) => secretsView(situationOf(state, content)),
  },
  hall,
  lessons,
  asksAlike: true,
  reference: referenceOf,
  places: placesFor,

  setup,
  decisions: (state, content) => decisionsOf(situationOf(state, content)),
  ask: (state, decision, _actor, content, memo) => askOf(situationOf(state, content, memo), decision),
  check,
  candidates,
  apply: (state, input, context) => apply(turnOf(state, context), input),
  outcome: outcomeOf,

  clockSeconds: (state, clock, content) => clockSeconds(situationOf(state, content), clock),
  narrate,
  tally,
  exhibits,
  botPauseMs: ({ type }) => PAUSES_MS[type] ?? USUAL_PAUSE_MS,
};
