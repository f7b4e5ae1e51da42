import { choiceControl } from '../../engine/controls.ts';
import type { Decision, Game } from '../../engine/game.ts';
import { TURN_CLOCK } from '../../engine/turn-clock.ts';
import type { Outcome, Setting } from '../../engine/types.ts';
import { imagine } from './bots/imagine.ts';
import { selfishBot, standardBot } from './bots/standard.ts';
import { strongBot } from './bots/strong/bot.ts';
import { lesson } from './lesson.ts';
import { advise } from './public/advice.ts';
import { candidates, check } from './public/moves.ts';
import { NO_TALKING, narrate } from './public/narrate.ts';
import { CORPORATION, type Content, NATION, type PartnershipsPublic, type Side } from './public/types.ts';
import { act, ask, deal, timeOut } from './rules.ts';
import { actionSchema, contentSchema } from './schemas.ts';
import { activeSide, cardsFor, isWon, type Step, type TableState } from './table.ts';
import { exhibits, tally } from './tally.ts';
import { publicView, seatView, secretsView } from './view.ts';

export interface Partnerships extends PartnershipsPublic {
  content: Content;
  state: TableState;
}

export const MEMORY: Setting = {
  key: 'memory',
  label: 'Memory',
  help: 'On, the table marks every card that you have seen. Off, you remember them yourself, as with real cards.',
  control: choiceControl(['on', 'On'], ['off', 'Off']),
};

/** By step and turn, which is all that they depend on. Spelling out their names is slower than making a move. */
const DECISIONS: Record<Step['type'], Decision[][]> = { play: [], replace: [], glance: [], over: [] };

function decisions(table: TableState): readonly Decision[] {
  const { step, turn } = table;
  if (step.type === 'over') return [];
  const known = DECISIONS[step.type];
  known[turn] ??= [{ id: `${step.type}:${turn}`, actors: [activeSide(table)], clock: `turn:${turn}` }];
  return known[turn];
}

export const partnerships: Game<Partnerships> = {
  id: 'partnerships',
  title: 'Partnerships',
  players: { min: 2, max: 2, usual: 2 },
  schemas: { content: contentSchema, action: actionSchema },
  content: { memory: 'on', turnSeconds: 0 },
  settings: [MEMORY, TURN_CLOCK],
  migrations: [],
  bots: { standard: standardBot, strong: strongBot, selfish: selfishBot },
  views: {
    public: publicView,
    seat: (table, seat, content) => seatView(table, seat as Side, content),
    secrets: secretsView,
  },
  lessons: [lesson],
  reference: (content) => content,
  places: () => [{ role: 'Corporation' }, { role: 'Nation' }],

  setup: (_config, context) => deal(context.rng('deal'), context),
  decisions,
  ask,
  check,
  candidates,
  apply(table, input, context): void {
    if (input.type === 'act') act(table, input.action, context);
    else timeOut(table, context);
  },
  outcome(table): Outcome | undefined {
    if (table.step.type !== 'over') return undefined;
    const won = isWon(table);
    return { shares: won ? [1, 1] : [0, 0], rounds: table.turn, ending: won ? 'deal' : 'no-deal' };
  },
  standing: (table) => ({ round: table.turn, scores: [cardsFor(table, CORPORATION), cardsFor(table, NATION)] }),

  clockSeconds: (_table, _clock, content) => content.turnSeconds,
  narrate,
  advise,
  silence: (table) => (table.step.type === 'over' ? undefined : NO_TALKING),
  botPauseMs: () => 2000,
  tally,
  exhibits,
  imagine,
};
