import type { Decision, Game } from '../../engine/game.ts';
import { copy, type JsonObject } from '../../engine/json.ts';
import { shareOfWin } from '../../engine/seats.ts';
import type { Outcome } from '../../engine/types.ts';
import { standardBot } from './bots/standard.ts';
import { strongBot } from './bots/strong/bot.ts';
import { lesson } from './lesson.ts';
import { MAP } from './map.ts';
import { advise } from './public/advice.ts';
import { candidates, check } from './public/moves.ts';
import { narrate } from './public/narrate.ts';
import { scoreOf, winnersOf } from './public/score.ts';
import { ask, setOut, takeTurn, timeOut } from './rules.ts';
import { actionSchema, contentSchema, SETTINGS } from './schemas.ts';
import { exhibits, tally } from './tally.ts';
import type { Increill } from './types.ts';

/** The first bot of a round waits while the table shows the dice and where they strike. */
const BOT_PAUSE_MS = { usual: 2000, afterDice: 10_000 };

export const increill: Game<Increill> = {
  id: 'increill',
  title: 'Increill',
  players: { min: 1, max: 4, usual: 4 },
  schemas: { content: contentSchema, action: actionSchema },
  content: {
    start: 'hold',
    tsunamiDice: 2,
    lethality: 'member',
    injuryPenalty: 1,
    hotSpotCost: 2,
    rescues: 'round',
    turnSeconds: 0,
    map: MAP,
  },
  settings: SETTINGS,
  migrations: [{ content: (content) => ({ ...(content as JsonObject), rescues: 'first' }) }],
  bots: { standard: standardBot, strong: strongBot },
  views: {
    public: ({ world: conditions, movements, parties, order, active }) =>
      copy({ world: conditions, movements, parties, order, active }),
    seat: (_expedition, seat) => ({ seat }),
  },
  lessons: [lesson],
  reference: (content) => content,

  setup: ({ players }, context) => setOut(players, context),
  decisions({ world: conditions, active }): Decision[] {
    if (active === null) return [];
    const id = `turn:${conditions.round}:${active}`;
    return [{ id, actors: [active], clock: id }];
  },
  ask,
  check,
  candidates,
  apply(expedition, input, context): void {
    if (input.type === 'act') takeTurn(expedition, input.action.steps, context);
    else timeOut(expedition, context);
  },
  outcome({ world: conditions, parties, active }, content): Outcome | undefined {
    if (active !== null) return undefined;
    const winners = winnersOf(parties, content);
    return {
      shares: parties.map((_party, seat) => shareOfWin(seat, winners)),
      rounds: conditions.round,
      ending: parties.some(({ members }) => members > 0) ? 'last-round' : 'all-lost',
    };
  },
  standing: ({ world: conditions, parties }, content) => ({
    round: conditions.round,
    scores: parties.map((party) => scoreOf(party, content).total),
  }),

  clockSeconds: (_expedition, _clock, content) => content.turnSeconds,
  narrate,
  advise,
  botPauseMs: ({ opensRound }) => (opensRound ? BOT_PAUSE_MS.afterDice : BOT_PAUSE_MS.usual),
  tally,
  exhibits,
  imagine: (view) => copy(view.public),
};
