import { z } from 'zod';
import type { Context, Game } from '../../engine/game.ts';
import { at, count, must, range } from '../../engine/lists.ts';
import { TURN_CLOCK, turnSecondsSchema } from '../../engine/turn-clock.ts';
import type { Outcome, Seat } from '../../engine/types.ts';

const CARDS = [1, 2, 3, 4, 5];

const contentSchema = z.strictObject({ turnSeconds: turnSecondsSchema });
const actionSchema = z.strictObject({ card: z.int() });

interface Player {
  hand: number[];
  /** It stays in the hand until every bid is turned over. */
  bid: number | null;
  points: number;
}

interface State {
  round: number;
  /** The first is face up. */
  prizes: number[];
  players: Player[];
}

export interface Goofspiel {
  content: z.infer<typeof contentSchema>;
  reference: Goofspiel['content'];
  state: State;
  view: {
    public: { prize: number | null; players: { hand: number[]; hasBid: boolean; points: number }[] };
    seat?: { bid: number | null };
    secrets?: { bids: (number | null)[] };
  };
  ask: { hand: number[]; prize: number };
  action: z.infer<typeof actionSchema>;
  event: { type: 'bid'; seat: Seat; card?: number } | { type: 'sold'; prize: number; bids: number[]; to: Seat | null };
}

export const goofspiel: Game<Goofspiel> = {
  id: 'example',
  title: 'Goofspiel',
  players: { min: 2, max: 4, usual: 2 },
  schemas: { content: contentSchema, action: actionSchema },
  content: { turnSeconds: 0 },
  settings: [TURN_CLOCK],
  migrations: [],
  reference: (content) => content,

  setup: ({ players }, context) => ({
    round: 1,
    prizes: context.rng('prizes').shuffle([...CARDS]),
    players: range(players).map(() => ({ hand: [...CARDS], bid: null, points: 0 })),
  }),
  decisions: (state) =>
    yetToBid(state).map((seat) => ({
      id: `bid:${state.round}:${seat}`,
      actors: [seat],
      clock: `round:${state.round}`,
    })),
  ask: ({ players, prizes }, _decision, actor) => ({
    hand: [...at(players, actor as Seat).hand],
    prize: at(prizes, 0),
  }),
  check: ({ hand }, { card }) => (hand.includes(card) ? undefined : 'That card is not in your hand.'),
  candidates: ({ hand }) => hand.map((card) => ({ card })),
  apply(state, input, context): void {
    if (input.type === 'act') bid(state, input.actor as Seat, input.action.card, context);
    else for (const seat of yetToBid(state)) bid(state, seat, Math.min(...at(state.players, seat).hand), context);
    if (yetToBid(state).length === 0) sell(state, context);
  },
  outcome({ prizes, players }): Outcome | undefined {
    if (prizes.length > 0) return undefined;
    const most = Math.max(...players.map(({ points }) => points));
    const winners = count(players, ({ points }) => points === most);
    const shares = players.map(({ points }) => (points === most ? 1 / winners : 0));
    return { shares, rounds: CARDS.length, ending: 'sold-out' };
  },
  standing: ({ round, players }) => ({ round, scores: players.map(({ points }) => points) }),
  clockSeconds: (_state, _clock, { turnSeconds }) => turnSeconds,

  views: {
    public: ({ prizes, players }) => ({
      prize: prizes[0] ?? null,
      players: players.map(({ hand, bid, points }) => ({ hand: [...hand], hasBid: bid !== null, points })),
    }),
    seat: ({ players }, seat) => ({ bid: at(players, seat).bid }),
    secrets: ({ players }) => ({ bids: players.map(({ bid }) => bid) }),
  },
  narrate(event, { name }): string {
    if (event.type === 'bid') return `${name(event.seat)} bids ${event.card ?? 'in secret'}.`;
    return `The bids are ${event.bids.join(', ')}. ${event.to === null ? 'Nobody' : name(event.to)} wins ${event.prize}.`;
  },
  bots: {
    standard: { choose: ({ ask }, rng) => ({ card: ask.hand.find((card) => card > ask.prize) ?? rng.pick(ask.hand) }) },
  },
};

function yetToBid({ prizes, players }: State): Seat[] {
  return prizes.length === 0 ? [] : range(players.length).filter((seat) => at(players, seat).bid === null);
}

function bid(state: State, seat: Seat, card: number, context: Context<Goofspiel>): void {
  at(state.players, seat).bid = card;
  context.emit({ type: 'bid', seat, card }, { to: [seat], others: { type: 'bid', seat } });
}

/** The highest bid wins the prize, unless it is tied. Every bid is spent. */
function sell(state: State, context: Context<Goofspiel>): void {
  const prize = must(state.prizes.shift());
  const bids = state.players.map((player) => must(player.bid));
  const highest = Math.max(...bids);
  const to = count(bids, (card) => card === highest) === 1 ? bids.indexOf(highest) : null;
  if (to !== null) at(state.players, to).points += prize;
  for (const player of state.players) {
    player.hand = player.hand.filter((card) => card !== player.bid);
    player.bid = null;
  }
  state.round++;
  context.emit({ type: 'sold', prize, bids, to });
}
