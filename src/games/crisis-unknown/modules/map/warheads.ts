import { must } from '../../../../engine/lists.ts';
import { askOfficers } from '../../decisions.ts';
import { postStability } from '../../ledger.ts';
import type { Procedure } from '../../module.ts';
import { allows } from '../../phases.ts';
import { standingOf } from '../../public/board.ts';
import { remove } from '../../public/lookup.ts';
import { sayIn } from '../../public/say.ts';
import type { NationId } from '../../public/terms.ts';
import type { Situation, Turn } from '../../turn.ts';
import { tableMotion } from '../council/module.ts';
import type { Warhead } from './public/types.ts';
import { ARMING, armedBy, hasStakeIn, isReady } from './public/warheads.ts';

export const arming: Procedure<'warheads'> = {
  open(situation) {
    const { board } = situation;
    const nuclear = board.nations.filter((nation) => standingOf(board, nation).warheads > 0);
    return askOfficers(situation, 'warheads', nuclear, () => board.map.armed.length);
  },
  ask: (situation, nation) => ({
    type: 'warheads',
    barred: barOnArming(situation, nation),
    aimed: armedBy(situation.board, nation).map(({ region }) => region),
  }),
  act(turn, nation, { type, region }) {
    const { board } = turn;
    if (type === 'stand-down') {
      putAway(turn, must(armedBy(board, nation).find((warhead) => warhead.region === region)), 'stood-down');
      return;
    }
    board.map.armed.push({ nation, region, round: board.round });
    turn.emit({ type: 'warhead', nation, region, status: 'armed' });
    postStability(turn, nation, -ARMING, { id: 'armed' });
    tableDisarming(turn, nation);
  },
};

/**
 * Arming comes in Planning, so that the Council has the whole of Play in which to answer. Only a reply may come later.
 * A nation with nothing left armed, by choice or not, cannot arm again in a round in which the Council has its motion.
 */
function barOnArming(situation: Situation, nation: NationId): string | null {
  const say = sayIn(situation.scenario);
  const { board } = situation;
  const own = armedBy(board, nation);
  const isThreatened = board.map.armed.some(
    (warhead) => warhead.nation !== nation && hasStakeIn(situation, nation, warhead.region),
  );
  if (board.round === board.rounds) return say`A warhead takes a round to arm, and this is the last.`;
  if (own.length >= standingOf(board, nation).warheads) return say`All your warheads are armed.`;
  if (own.length === 0 && board.council.motions.some(({ id }) => id === motionOn(nation))) {
    return say`Your warheads have been stood down for this round.`;
  }
  return allows(board, 'sheet') || isThreatened
    ? null
    : say`Warheads are armed in Planning, unless one is aimed at you.`;
}

/** As a round starts, everyone is reminded of the warheads that can now be fired, and the Council may try again. */
export function readyWarheads(turn: Turn): void {
  for (const { nation, region } of turn.board.map.armed) {
    turn.emit({ type: 'warhead', nation, region, status: 'ready' });
    tableDisarming(turn, nation);
  }
}

export function disarm(turn: Turn, nation: NationId): void {
  for (const warhead of armedBy(turn.board, nation)) putAway(turn, warhead, 'disarmed');
}

/** A nation that has lost warheads loses its latest aims with them. */
export function reviewWarheads(turn: Turn): void {
  const { board } = turn;
  for (const warhead of board.map.armed.toReversed()) {
    const { nation } = warhead;
    if (armedBy(board, nation).length > standingOf(board, nation).warheads) putAway(turn, warhead, 'disarmed');
  }
}

export function expireWarheads(turn: Turn): void {
  const { board } = turn;
  for (const warhead of board.map.armed.filter((one) => isReady(board, one))) putAway(turn, warhead, 'stood-down');
}

function putAway(turn: Turn, warhead: Warhead, status: 'stood-down' | 'disarmed'): void {
  remove(turn.board.map.armed, warhead);
  turn.emit({ type: 'warhead', nation: warhead.nation, region: warhead.region, status });
}

function motionOn(nation: NationId): string {
  return `warheads:of:${nation}`;
}

function tableDisarming(turn: Turn, nation: NationId): void {
  tableMotion(turn, {
    id: motionOn(nation),
    ...turn.scenario.nuclear.motion,
    kind: 'security',
    effects: [{ type: 'disarm', who: '$nation' }],
    resolution: null,
    targets: { nation },
    proposer: null,
  });
}
