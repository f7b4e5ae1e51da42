import type { Decision, Game } from '../../engine/game.ts';
import type { JsonObject } from '../../engine/json.ts';
import { shareOfWin } from '../../engine/seats.ts';
import type { Outcome, Seat } from '../../engine/types.ts';
import { ask, decider } from './ask.ts';
import { imagine } from './bots/imagine.ts';
import { standardBot } from './bots/standard.ts';
import { strongBot } from './bots/strong.ts';
import { CONTENT, SETTINGS } from './content.ts';
import { lesson } from './lesson.ts';
import { advise } from './public/advice.ts';
import { candidates, standingAnswer } from './public/candidates.ts';
import { type Content, MOST_PLAYERS, NO_DUEL, RULEBOOK } from './public/cards.ts';
import { check } from './public/check.ts';
import { influenceOf } from './public/influence.ts';
import { narrate } from './public/narrate.ts';
import type { Ask, EmpyrionPublic } from './public/types.ts';
import { variantsOf } from './public/variants.ts';
import { act, deal, timeOut } from './rules.ts';
import { actionSchema, contentSchema } from './schemas.ts';
import type { State } from './table.ts';
import { exhibits, tally } from './tally.ts';
import { handView, publicView, seatView } from './view.ts';

export interface Empyrion extends EmpyrionPublic {
  content: Content;
  state: State;
}

/** By the kind of question alone: a pause that depended on what a reaction offers would betray the hand. */
const PAUSE_MS: Record<Ask['type'], number> = { resource: 1100, play: 1100, react: 1500, inspect: 1100, standing: 0 };

export const empyrion: Game<Empyrion> = {
  id: 'empyrion',
  title: 'Empyrion',
  players: { min: 2, max: MOST_PLAYERS, usual: 4 },
  schemas: { content: contentSchema, action: actionSchema },
  content: CONTENT,
  settings: SETTINGS,
  migrations: [
    { content: (content) => ({ ...(content as JsonObject), duel: { ...NO_DUEL } }) },
    { content: (content) => ({ ...(content as JsonObject), influenceToWin: RULEBOOK.influenceToWin }) },
  ],
  bots: { standard: standardBot, strong: strongBot },
  views: { public: publicView, seat: seatView, secrets: ({ factions }) => factions.map(handView) },
  lessons: [lesson],
  reference: (content) => content,
  variants: variantsOf,

  setup({ players, daily }, context) {
    const table = deal(players, context);
    // Over days, a reaction that waited for its player would hold every turn up for another day.
    if (daily) for (const faction of table.factions) faction.standing = 'always';
    return table;
  },
  decisions(table): Decision[] {
    const { step, round, active, moves, reactions } = table;
    if (step.type === 'over') return [];
    // A reaction stops the turn clock, which then starts afresh.
    const clock = step.type === 'react' ? `reaction:${reactions}` : `turn:${round}:${active}:${reactions}`;
    const decision: Decision = { id: `${step.type}:${moves}`, actors: [decider(table)], clock };
    if (step.type !== 'react') decision.turn = `${round}:${active}`;
    const decisions = [decision];
    for (const seat of table.factions.keys())
      decisions.push({ id: `standing:${seat}`, actors: [seat], optional: true });
    return decisions;
  },
  ask: (table, decision, _actor, content) =>
    decision.startsWith('standing') ? { type: 'standing' } : ask(table, content),
  check,
  candidates,
  apply(table, input, context): void {
    if (input.type === 'act') act(table, input.actor as Seat, input.action, context);
    else timeOut(table, context);
  },
  outcome({ step, factions, round }): Outcome | undefined {
    if (step.type !== 'over') return undefined;
    const shares = factions.map((_, seat) => shareOfWin(seat, step.winners));
    return { shares, rounds: round, ending: step.ending };
  },
  standing: ({ round, factions }, content) => ({
    round,
    scores: factions.map((faction) => influenceOf(faction, content)),
  }),

  clockSeconds: (_table, clock, content) =>
    clock.startsWith('reaction') ? content.reactionSeconds : content.turnSeconds,
  narrate,
  advise,
  botPauseMs: ({ type }) => PAUSE_MS[type],
  standingAnswer,
  tally,
  exhibits,
  imagine,
};
