import { must } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { applyEffects } from '../effects/apply.ts';
import { addModifier, balance, readersOf, roomFor, setBalance, unitOf } from '../ledger.ts';
import { tableFreeText } from '../modules/council/motions.ts';
import { breakCrisis, restateCrisis } from '../modules/crisis/crisis.ts';
import { relocate } from '../modules/map/units.ts';
import { enterResult, putScreensAway } from '../modules/partnerships/tables.ts';
import { settleCity } from '../modules/planning/cities.ts';
import { castOf, type Procedure } from '../procedure.ts';
import type { ActionOf, Audience, ConsoleAction } from '../public/actions.ts';
import { decisionId } from '../public/decision-id.ts';
import type { Account } from '../public/events.ts';
import { modifierBehind } from '../public/ledger.ts';
import { FEWEST_ROUNDS } from '../public/terms.ts';
import { endPhase } from '../rounds/phases.ts';
import { FACILITATOR_ONLY, membersOfTeams, type Situation, type Turn } from '../turn.ts';

/** Its id names the phase, so that two facilitators who both end a phase end only one. */
export const ruling: Procedure<'console'> = {
  open({ board }) {
    if (!board.facilitated) return [];
    const owesResult = board.pairs.some(({ stage }) => stage === 'paper');
    return [{ id: decisionId(board, 'console'), actors: ['facilitator'], ...(!owesResult && { optional: true }) }];
  },
  ask: ({ state, board }) => ({
    type: 'console',
    ...castOf(board),
    phase: board.phase,
    sealed: board.sealed,
    fewestRounds: Math.max(FEWEST_ROUNDS, board.round),
    crisisBroken: board.crisis !== null,
    units: board.map.units.map(({ id, kind }) => ({ id, kind })),
    ventures: board.ventures.map(({ nation, corporation }) => ({ nation, corporation })),
    storylines: Object.keys(board.tracks),
    modifiers: board.modifiers,
    corrected: state.corrected ?? {},
    tables: (board.phase === 'play' || board.phase === 'results' ? board.pairs : []).flatMap(({ stage }, pair) =>
      stage === 'won' ? [] : [{ pair, stage }],
    ),
  }),
  secrets: ({ state }) => [state.corrected],
  act(turn, _subject, action) {
    turn.emit({ type: 'ruling', ruling: action }, FACILITATOR_ONLY);
    carryOut(turn, action);
  },
};

function carryOut(turn: Turn, action: ConsoleAction): void {
  const { board } = turn;
  const cause = `Ruling: ${action.reason}`;
  switch (action.type) {
    case 'rule':
      applyEffects(turn, action.effects, {}, cause);
      break;
    case 'adjust':
      adjust(turn, action.account, action.value, cause);
      break;
    case 'correct':
      correct(turn, action);
      break;
    case 'move-unit':
      relocate(turn, unitOf(turn, action.unit), action.region, cause);
      break;
    case 'table-motion': {
      const { title, text, kind, threshold, effects } = action;
      tableFreeText(turn, { title, text, kind, threshold, effects, proposer: null });
      break;
    }
    case 'break-crisis':
      breakCrisis(turn);
      break;
    case 'set-rounds':
      board.rounds = action.rounds;
      restateCrisis(turn);
      break;
    case 'announce':
      turn.emit({ type: 'announcement', to: action.to, text: action.text }, listeners(turn, action.to));
      break;
    case 'use-real-cards':
      putScreensAway(turn, action.pair);
      break;
    case 'enter-result':
      enterResult(turn, action.pair, action.won);
      break;
    case 'unseal':
      board.sealed = false;
      break;
    case 'end-phase':
      endPhase(turn);
  }
}

function adjust(turn: Turn, account: Account, value: number, cause: string): void {
  setBalance(turn, account, value, cause);
  if (account.type === 'influence') settleCity(turn, account.city);
}

/** A new entry makes up the difference, so all play since stands. One for a rule lasts as long as the mistake does. */
function correct(turn: Turn, { entry: cited, amount, was, reason }: ActionOf<'correct'>): void {
  // An entry's number would tell its readers how many secret entries there are.
  const { number, ...entry } = cited;
  const { account } = entry;
  const difference = amount - (was ?? entry.after - entry.before);
  const made = roomFor(turn, account, difference);
  if (number !== undefined) turn.state.corrected = { ...turn.state.corrected, [number]: amount - difference + made };
  const cause = `Correction${made === difference ? '' : ', held at the limit'}: ${reason}`;
  turn.emit(
    { type: 'corrected', entry, amount, ...(made !== difference && { short: difference - made }), reason },
    readersOf(turn, account),
  );
  if (account.type !== 'rule') {
    adjust(turn, account, balance(turn, account) + made, cause);
    return;
  }
  addModifier(turn, { ...must(modifierBehind(entry, turn.board.modifiers)), amount: made, cause });
}

function listeners({ state }: Situation, to: Audience): Seat[] | undefined {
  if (to.type === 'everyone') return undefined;
  if (to.type === 'team') return membersOfTeams(state, to.team);
  return state.seating.flatMap(({ roles }, seat) => (roles.includes(to.role) ? [seat] : []));
}
