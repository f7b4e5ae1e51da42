import { z } from 'zod';
import type { Game } from '../../engine/game.ts';
import { at, must, range } from '../../engine/lists.ts';
import { makePlaces, seatEach, seatsIn } from '../../megagame/casting.ts';
import { answerDecision, openDecisions } from '../../megagame/procedures.ts';
import { phaseTitle } from '../../megagame/public/phases.ts';
import { LONGEST_TEXT } from '../../megagame/public/requests.ts';
import { isEveryoneReady, withdrawReadiness } from '../../megagame/readiness.ts';
import { endPhase, enterPhase } from '../../megagame/round.ts';
import { check } from './public/check.ts';
import { narrate } from './public/narrate.ts';
import { type FloodPlainPublic, PHASES, type Reference, ROLES, type Role } from './public/types.ts';
import { askOf, type State, situationOf, turnOf } from './rules.ts';

export interface FloodPlain extends FloodPlainPublic {
  content: Reference;
  state: State;
}

const ROLE_IDS = Object.keys(ROLES) as Role[];
const text = z.string().trim().min(1).max(LONGEST_TEXT);
const audience = z.union([
  z.strictObject({ type: z.literal('everyone') }),
  z.strictObject({ type: z.literal('team'), team: text }),
  z.strictObject({ type: z.literal('role'), role: z.enum(ROLE_IDS) }),
]);

/** The smallest megagame. Towns give in secret to the levee that shelters them all, and the richest wins. */
export const floodPlain: Game<FloodPlain> = {
  id: 'example-hall',
  title: 'Flood Plain',
  players: { min: 4, max: 6, usual: 6 },
  schemas: {
    content: z.strictObject({
      towns: z.array(z.strictObject({ id: text, name: text })).max(3),
      councilSeconds: z.int().min(0),
    }),
    action: z.union([
      z.strictObject({ type: z.enum(['ready', 'publish']) }),
      z.strictObject({ type: z.literal('give'), coins: z.int().min(0) }),
      z.strictObject({ type: z.literal('plead'), text }),
      z.strictObject({ type: z.literal('announce'), to: audience, text, reason: text }),
      z.strictObject({ type: z.literal('claim'), owner: text.nullable() }),
      z.strictObject({ type: z.enum(['grant', 'refuse', 'end-phase']), reason: text }),
    ]),
  },
  content: { towns: ['Ford', 'Marsh', 'Weir'].map((name) => ({ id: name.toLowerCase(), name })), councilSeconds: 300 },
  settings: [],
  migrations: [],
  reference: (content) => content,

  places(players, { towns }) {
    const seating = seatEach(towns.slice(0, players / ROLE_IDS.length), ROLE_IDS);
    return seating.length === players ? makePlaces(seating, towns, (role) => ROLES[role]) : 'Each town seats two.';
  },

  setup({ players, facilitator }, context) {
    const towns = context.content.towns.slice(0, players / ROLE_IDS.length);
    const seating = seatEach(towns, ROLE_IDS);
    const byTown = <Value>(value: (team: string) => Value): Record<string, Value> =>
      Object.fromEntries(towns.map(({ id }) => [id, value(id)]));
    const ready = seating.map(() => false);
    const state: State = {
      board: {
        round: 1,
        rounds: 3,
        phase: 'council',
        facilitated: facilitator === 'human',
        ready,
        coins: byTown(() => 0),
      },
      seating,
      offices: byTown((team) => ({ seats: must(seatsIn(seating, { type: 'team', team })), requestsMade: 0 })),
      requests: [],
      held: null,
      gifts: {},
    };
    enterPhase(turnOf(state, context), 'council');
    return state;
  },

  decisions: (state) => openDecisions(situationOf(state)),
  ask: askOf,
  check,

  candidates(ask) {
    if (ask.type === 'gift') return range(ask.coins + 1).map((coins) => ({ type: 'give', coins }));
    return ask.type === 'ready' || ask.type === 'publish' ? [{ type: ask.type }] : [];
  },

  apply(state, input, context): void {
    const turn = turnOf(state, context);
    if (input.type === 'act') answerDecision(turn, input);
    if (input.type === 'expire' || isEveryoneReady(turn)) endPhase(turn);
  },

  outcome({ board: { phase, round, coins }, seating }) {
    if (PHASES[phase].pace !== 'final') return undefined;
    const most = Math.max(...Object.values(coins));
    return { shares: seating.map(({ team }) => (coins[team] === most ? 1 : 0)), rounds: round, ending: 'dry-land' };
  },

  clockSeconds: (_state, _clock, { councilSeconds }) => councilSeconds,
  narrate,

  views: {
    public: ({ board }) => board,
    team: ({ gifts }, town) => ({ gift: must(gifts[town]) }),
    seat: ({ seating }, seat) => at(seating, seat),
    facilitator: ({ gifts }) => ({ gifts }),
  },

  typedFields: ['text'],
  hall: {
    phase: ({ board: { phase, round } }) =>
      PHASES[phase].pace === 'final' ? undefined : phaseTitle(PHASES[phase], round),
    keepOnly: (content, teams) =>
      teams.length < 2
        ? 'The game needs two towns.'
        : { content: { ...content, towns: content.towns.filter(({ id }) => teams.includes(id)) } },
    handOver: withdrawReadiness,
    rooms: () => [{ id: 'square', name: 'The square' }],
    station: () => ({ room: 'square', free: true }),
  },

  bots: {
    standard: {
      choose({ ask, view }) {
        if (ask.type === 'gift') return view.team?.gift === 0 ? { type: 'give', coins: 3 } : undefined;
        return ask.type === 'ready' ? { type: 'ready' } : undefined;
      },
    },
  },
};
