import { copy, fixed } from '../../engine/json.ts';
import { at } from '../../engine/lists.ts';
import { previewHeld, publishing } from '../../megagame/held.ts';
import { decisionId } from '../../megagame/public/decision-id.ts';
import { readying } from '../../megagame/readiness.ts';
import { endPhase } from '../../megagame/round.ts';
import { stopAutopilots } from './delegation.ts';
import { applyEffects } from './effects/apply.ts';
import { snapshot, writeEpilogue } from './epilogue.ts';
import { dismissRequests } from './facilitator/requests.ts';
import { postCapital, record } from './ledger.ts';
import type { Module, Procedure } from './module.ts';
import { wordsToJudge } from './modules/objectives/module.ts';
import { phaseOf } from './phases.ts';
import type { Event } from './public/events.ts';
import { get, remove } from './public/lookup.ts';
import { inForce } from './public/numbers.ts';
import { closeStages, openStages } from './stages.ts';
import { freshMinistry } from './state.ts';
import { type Turn, turnOf } from './turn.ts';
export const ready: Procedure<'ready'> = {
  ...readying,
  ask: ({ board }) => ({ type: 'ready', phase: board.phase }),
  act(turn, seat, action, actor) {
    readying.act(turn, seat, action, actor);
    for (const module of turn.rules.modules) module.onReady?.(turn, Number(seat));
  },
};

export const publish: Procedure<'publish'> = {
  ...publishing,
  // While an objective lacks its ruling, it is the console that the game waits for.
  open: (situation) =>
    publishing.open(situation).map((one) => (wordsToJudge(situation).owesVerdicts ? { ...one, optional: true } : one)),
  ask(situation) {
    const { rules, state, board, content } = situation;
    const { owesVerdicts } = wordsToJudge(situation);
    const preview = previewHeld<Event>((context) => turnOf(rules, copy(state), { ...context, content }));
    return { type: 'publish', phase: board.phase, preview, ...(owesVerdicts && { owesVerdicts }) };
  },
};

export const proceed: Procedure<'proceed'> = {
  open({ state, board }) {
    // Each step, forward or back, makes a new id.
    const { told, retold = 0 } = state.epilogue;
    return board.facilitated ? [{ id: decisionId(board, 'proceed', told + 2 * retold), actors: ['facilitator'] }] : [];
  },
  ask: ({ state, board }) => ({ type: 'proceed', phase: board.phase, told: state.epilogue.told }),
  act(turn, _subject, action) {
    const { epilogue } = turn.state;
    if (action.type === 'proceed') tellChapter(turn);
    else Object.assign(epilogue, { told: epilogue.told - 1, retold: (epilogue.retold ?? 0) + 1 });
  },
};

/** What is left of each step once the modules have taken their parts. */
export const coreSteps: Module['steps'] = {
  'set-up'(turn) {
    const { board, scenario } = turn;
    for (const self of board.nations) {
      const { edge } = get(scenario.nations, self);
      applyEffects(turn, edge.effects, { self }, { id: 'edge', text: edge.title });
    }
    for (const team of board.corporations)
      postCapital(turn, team, inForce(board, 'startingCapital', team), { id: 'founded' });
  },
  unseal({ board }) {
    board.sealed = false;
  },
  reset({ state, scenario }) {
    for (const ministry of Object.values(state.ministries)) Object.assign(ministry, freshMinistry(scenario));
  },
  lapse: stopAutopilots,
  'open-play': openStages,
  'close-play': closeStages,
  review(turn) {
    turn.rules.take(turn, 'consequences');
    turn.rules.take(turn, 'recount');
  },
  score(turn) {
    turn.state.history.push(fixed(snapshot(turn)));
    if (turn.board.round < turn.board.rounds) turn.rules.take(turn, 'expire');
  },
  expire(turn) {
    const { modifiers, round } = turn.board;
    for (const modifier of modifiers.filter(({ until }) => until !== null && until <= round)) {
      const { rule, team, place, cause } = modifier;
      record(turn, { type: 'rule', rule, team, place }, { ...cause, ranOut: true }, () => remove(modifiers, modifier));
    }
  },
  epilogue(turn) {
    const { state, board } = turn;
    dismissRequests(turn);
    state.epilogue.chapters = writeEpilogue(turn);
    while (!board.facilitated && phaseOf(board).pace === 'led') tellChapter(turn);
  },
};

/** With no chapter left to tell, as in the briefing, the phase ends. */
function tellChapter(turn: Turn): void {
  const { epilogue } = turn.state;
  if (epilogue.told === epilogue.chapters.length) endPhase(turn);
  else turn.emit({ type: 'chapter', chapter: at(epilogue.chapters, epilogue.told++) });
}
