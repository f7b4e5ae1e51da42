import { must } from '../../../engine/lists.ts';
import { seatsIn } from '../../../megagame/casting.ts';
import { decisionId } from '../../../megagame/public/decision-id.ts';
import { applyEffects } from '../effects/apply.ts';
import { addModifier, balance, readersOf, roomFor, setBalance } from '../ledger.ts';
import type { Module, Procedure } from '../module.ts';
import { wordsToJudge } from '../modules/objectives/module.ts';
import { settleCity } from '../modules/planning/module.ts';
import { pullable } from '../modules/press/module.ts';
import { phaseOf } from '../phases.ts';
import type { ActionOf, ConsoleAsk } from '../public/actions.ts';
import { castOf } from '../public/board.ts';
import type { Cause } from '../public/causes.ts';
import type { Account } from '../public/events.ts';
import { modifierBehind } from '../public/ledger.ts';
import { FEWEST_ROUNDS } from '../public/terms.ts';
import { cutShort } from '../stages.ts';
import { FACILITATOR_ONLY, restate, type Situation, type Turn } from '../turn.ts';

/** Its id names the phase and the stage, so that two facilitators who both end one end only one. */
export const ruling: Procedure<'console'> = {
  open(situation) {
    const { board } = situation;
    if (!board.facilitated) return [];
    const owesResult = board.pairs.some(({ stage }) => stage === 'paper') || wordsToJudge(situation).owesVerdicts;
    const id = decisionId(board, 'console', board.stage);
    return [{ id, actors: ['facilitator'], ...(!owesResult && { optional: true }) }];
  },
  ask: (situation) => ({ ...consoleAsk(situation), ...wordsToJudge(situation) }),
  act(turn, _subject, action) {
    turn.emit({ type: 'ruling', ruling: action }, FACILITATOR_ONLY);
    must(turn.rules.rulings[action.type])(turn, action, { id: 'ruling', text: action.reason });
  },
};

function consoleAsk({ state, board }: Situation): ConsoleAsk {
  return {
    type: 'console',
    ...castOf(board),
    ...pullable(board),
    phase: board.phase,
    sealed: board.sealed,
    // A crisis breaks as a round starts.
    fewestRounds: Math.max(FEWEST_ROUNDS, board.crisis ? board.round : board.round + 1),
    crisisBroken: board.crisis !== null,
    units: board.map.units.map(({ id, kind }) => ({ id, kind })),
    ventures: board.ventures.map(({ nation, corporation }) => ({ nation, corporation })),
    storylines: Object.keys(board.tracks),
    modifiers: board.modifiers,
    corrected: state.corrected ?? {},
    tables: (phaseOf(board).inPlay || phaseOf(board).afterPlay ? board.pairs : []).flatMap(({ stage }, pair) =>
      stage === 'won' ? [] : [{ pair, stage }],
    ),
  };
}

export const coreRulings: Module['rulings'] = {
  rule: (turn, { effects }, cause) => applyEffects(turn, effects, {}, cause),
  adjust: (turn, { account, value }, cause) => adjust(turn, account, value, cause),
  correct,
  'set-rounds'(turn, { rounds }) {
    turn.board.rounds = rounds;
    restate(turn);
  },
  announce: (turn, { to, text }) => turn.emit({ type: 'announcement', to, text }, seatsIn(turn.state.seating, to)),
  unseal: (turn) => turn.rules.take(turn, 'unseal'),
  'end-phase': (turn) => cutShort(turn, 'ruling'),
};

function adjust(turn: Turn, account: Account, value: number, cause: Cause): void {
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
  const cause: Cause = { id: made === difference ? 'correction' : 'limited-correction', text: reason };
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
