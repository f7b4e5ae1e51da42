import type { Decision, Game } from '../../engine/game.ts';
import { count, range } from '../../engine/lists.ts';
import { shareOfWin } from '../../engine/seats.ts';
import type { Outcome, Place, Seat } from '../../engine/types.ts';
import { imagine } from './bots/imagine.ts';
import { standardBot } from './bots/standard.ts';
import { strongBot } from './bots/strong/bot.ts';
import { lesson } from './lesson.ts';
import { MIGRATIONS } from './migrations.ts';
import { advise } from './public/advice.ts';
import { RULEBOOK_DECK, RULEBOOK_WAR_LINE } from './public/cards.ts';
import { SUGGESTIONS } from './public/countries.ts';
import { candidates, check } from './public/moves.ts';
import { narrate } from './public/narrate.ts';
import type { Content, GlobalCrisisPublic } from './public/types.ts';
import { variantsOf } from './public/variants.ts';
import { act, deal, timeOut } from './rules.ts';
import { actionSchema, contentSchema, GOING_SECOND, MOST_PLAYERS, SETTINGS } from './schemas.ts';
import { resultOf, type State, unnamedSeats } from './table.ts';
import { exhibits, tally } from './tally.ts';
import { nameAsk, playAsk, publicView, seatView } from './view.ts';

export interface GlobalCrisis extends GlobalCrisisPublic {
  content: Content;
  state: State;
}

/** The longest pause lets people read the hand that was discarded. */
const BOT_PAUSE_MS = { name: 600, turn: 1300, 'free-play': 3000 };

export const globalCrisis: Game<GlobalCrisis> = {
  id: 'global-crisis',
  title: 'Global Crisis',
  players: { min: 2, max: MOST_PLAYERS, usual: 2 },
  schemas: { content: contentSchema, action: actionSchema },
  content: {
    firstPlayer: 'random',
    turnSeconds: 0,
    nukePoints: 200,
    spyFlips: 2,
    coverUpCards: 2,
    peaceCards: 1,
    goingSecond: GOING_SECOND,
    warLine: RULEBOOK_WAR_LINE,
    deck: RULEBOOK_DECK,
  },
  settings: SETTINGS,
  migrations: MIGRATIONS,
  bots: { standard: standardBot, strong: strongBot },
  views: {
    public: publicView,
    seat: seatView,
    secrets: (table) => table.countries.map((_, seat) => seatView(table, seat)),
  },
  typedFields: ['country'],
  suggestedText: SUGGESTIONS.flat(),
  lessons: [lesson],
  reference: (content) => content,
  variants: variantsOf,
  places(players, { firstPlayer }): Place[] | string {
    if (firstPlayer === 'random' || firstPlayer < players) return range(players).map(() => ({}));
    return `Seat ${firstPlayer + 1} cannot go first at a table of ${players}.`;
  },

  setup: ({ players }, context) => deal(players, context),
  decisions(table): Decision[] {
    const { step, turn, played } = table;
    if (step.type === 'over') return [];
    if (step.type === 'naming') {
      return unnamedSeats(table).map((seat) => ({ id: `name:${seat}`, actors: [seat], clock: 'naming' }));
    }
    // Each free play of a turn follows the loss of one more hand, and each other decision one more play.
    const progress =
      step.type === 'free-play'
        ? count(table.countries, (country) => country.inUnrest)
        : Number(played.faceDown) + Number(played.faceUp);
    return [{ id: `${step.type}:${turn}:${progress}`, actors: [table.active], clock: `turn:${turn}` }];
  },
  ask: (table, _decision, actor) => (table.step.type === 'naming' ? nameAsk(table, actor as Seat) : playAsk(table)),
  check,
  candidates,
  apply(table, input, context): void {
    if (input.type === 'act') act(table, input.actor as Seat, input.action, context);
    else timeOut(table, context);
  },
  outcome(table, content): Outcome | undefined {
    if (table.step.type !== 'over') return undefined;
    const { declarer, winners } = resultOf(table, content);
    return {
      shares: table.countries.map((_, seat) => shareOfWin(seat, winners)),
      rounds: Math.ceil(table.turn / table.countries.length),
      ending: declarer === null ? 'draw-pile' : 'war-line',
    };
  },
  standing: (table, house) => ({
    round: Math.ceil(table.turn / table.countries.length),
    scores: resultOf(table, house).scores.map(({ total }) => total),
  }),

  clockSeconds: (_table, _clock, content) => content.turnSeconds,
  narrate,
  advise,
  botPauseMs: (ask) => BOT_PAUSE_MS[ask.type],
  tally,
  exhibits,
  imagine,
};
