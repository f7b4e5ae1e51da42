import { at } from '../../../engine/lists.ts';
import { writeEpilogue } from '../epilogue/epilogue.ts';
import { dismissRequests } from '../facilitator/requests.ts';
import { tableByLot } from '../modules/council/motions.ts';
import { closeCouncil, dealVotes } from '../modules/council/voting.ts';
import { stirCrisis } from '../modules/crisis/crisis.ts';
import { closeMap, openPulse } from '../modules/map/orders.ts';
import { closeMarkets, openMarkets } from '../modules/markets/auction.ts';
import { closeTables, openTables } from '../modules/partnerships/tables.ts';
import { payIncome } from '../modules/planning/income.ts';
import { lapseOffers } from '../modules/trade/offers.ts';
import type { Phase } from '../phases.ts';
import type { Procedure } from '../procedure.ts';
import { decisionId } from '../public/decision-id.ts';
import { freshMinistry } from '../state.ts';
import type { Turn } from '../turn.ts';
import { preview, resolveHeld } from './held.ts';
import { review } from './review.ts';

const SEEDS = 2 ** 32;

/** Its id changes with every ruling, so that nobody can publish a result that they have not seen. */
export const publishing: Procedure<'publish'> = {
  open: ({ state: { held }, board }) =>
    held ? [{ id: decisionId(board, 'publish', held.revision), actors: ['facilitator'] }] : [],
  ask: (situation) => ({
    type: 'publish',
    phase: situation.board.phase === 'sheets' ? 'sheets' : 'results',
    preview: preview(situation),
  }),
  act: publish,
};

export const proceeding: Procedure<'proceed'> = {
  open({ state, board }) {
    if (!board.facilitated || (board.phase !== 'briefing' && board.phase !== 'epilogue')) return [];
    // Each step, forward or back, makes a new id.
    const { told, retold = 0 } = state.epilogue;
    return [{ id: decisionId(board, 'proceed', told + 2 * retold), actors: ['facilitator'] }];
  },
  ask: ({ state, board }) => ({
    type: 'proceed',
    phase: board.phase === 'briefing' ? 'briefing' : 'epilogue',
    told: state.epilogue.told,
  }),
  act(turn, _subject, action) {
    if (action.type === 'go-back') goBack(turn);
    else if (turn.board.phase === 'briefing') endPhase(turn);
    else tellChapter(turn);
  },
};

/** Ends the briefing, Planning or Play. Whatever is undecided takes its default. */
export function endPhase(turn: Turn): void {
  const { board } = turn;
  turn.by = undefined;
  lapseOffers(turn);
  if (board.phase === 'briefing') {
    board.sealed = false;
    beginRound(turn);
  } else if (board.phase === 'planning') hold(turn, 'sheets');
  else {
    closeMap(turn);
    closeMarkets(turn);
    closeTables(turn);
    review(turn);
    closeCouncil(turn);
    hold(turn, 'results');
  }
}

function enter(turn: Turn, phase: Phase): void {
  turn.board.phase = phase;
  turn.board.ready.fill(false);
  turn.emit({ type: 'phase', phase });
}

function beginRound(turn: Turn): void {
  const { state } = turn;
  for (const office of Object.values(state.offices)) Object.assign(office, { pick: null, bid: null });
  for (const ministry of Object.values(state.ministries)) Object.assign(ministry, freshMinistry());
  state.sittings = [];
  enter(turn, 'planning');
  stirCrisis(turn);
  review(turn);
  payIncome(turn);
  tableByLot(turn);
}

function beginPlay(turn: Turn): void {
  enter(turn, 'play');
  dealVotes(turn);
  openPulse(turn);
  openMarkets(turn);
  openTables(turn);
  review(turn);
}

function hold(turn: Turn, phase: 'sheets' | 'results'): void {
  enter(turn, phase);
  turn.state.held = { seed: turn.rng('held').int(SEEDS), revision: 0 };
  if (!turn.board.facilitated) publish(turn);
}

function publish(turn: Turn): void {
  const { state, board } = turn;
  turn.by = undefined;
  resolveHeld(turn);
  state.held = null;
  if (board.phase === 'sheets') beginPlay(turn);
  else if (board.round === board.rounds) beginEpilogue(turn);
  else {
    board.round++;
    beginRound(turn);
  }
}

function beginEpilogue(turn: Turn): void {
  const { state, board } = turn;
  dismissRequests(turn);
  state.epilogue.chapters = writeEpilogue(turn);
  enter(turn, 'epilogue');
  while (!board.facilitated && board.phase === 'epilogue') tellChapter(turn);
}

function goBack({ state: { epilogue } }: Turn): void {
  epilogue.told--;
  epilogue.retold = (epilogue.retold ?? 0) + 1;
}

/** The step after the last chapter opens the debrief. */
function tellChapter(turn: Turn): void {
  const { epilogue } = turn.state;
  if (epilogue.told === epilogue.chapters.length) enter(turn, 'over');
  else turn.emit({ type: 'chapter', chapter: at(epilogue.chapters, epilogue.told++) });
}
