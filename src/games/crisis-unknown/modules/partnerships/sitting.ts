import { fixed } from '../../../../engine/json.ts';
import { at, must } from '../../../../engine/lists.ts';
import { standardBot } from '../../../partnerships/bots/standard.ts';
import { CORPORATION, NATION, type Side, type Event as TableEvent } from '../../../partnerships/public/types.ts';
import { act, ask, deal } from '../../../partnerships/rules.ts';
import { activeSide, type TableContext, type TableState } from '../../../partnerships/table.ts';
import { publicView, seatView } from '../../../partnerships/view.ts';
import { cached } from '../../cache.ts';
import { seatFor, teamAt } from '../../public/board.ts';
import type { Situation, Turn } from '../../turn.ts';
import type { TableView } from './public/types.ts';

export const SIDES = [CORPORATION, NATION] as const;

/** A pair's latest game of Partnerships. */
export interface Sitting {
  game: number;
  table: TableState;
  /** By side. */
  seen: [TableEvent[], TableEvent[]];
}

export function sittingOf({ state }: Situation, pair: number): Sitting {
  return must(state.sittings[pair], 'sitting');
}

export function dealGame(turn: Turn, pair: number): void {
  const game = at(turn.board.pairs, pair).results.length + 1;
  const seen: Sitting['seen'] = [[], []];
  const table = deal(turn.rng(`table:${pair}`), tableContext(turn, pair, { game, seen }));
  turn.state.sittings[pair] = { game, table, seen };
}

/** A table's events reach its two officers alone, each in the form that their side may see. */
export function tableContext(turn: Turn, pair: number, { game, seen }: Omit<Sitting, 'table'>): TableContext {
  const { nation, corporation } = at(turn.board.pairs, pair);
  return {
    content: turn.scenario,
    emit(event, secret): void {
      const audiences = secret ? SIDES.map((side) => [side]) : [SIDES];
      for (const sides of audiences) {
        const form = !secret || sides.some((side) => secret.to.includes(side)) ? event : secret.others;
        for (const side of sides) seen[side].push(fixed(form));
        const teams = sides.flatMap((side) => teamAt({ nation, corporation }, side) ?? []);
        const seats = teams.map((team) => seatFor(turn.board, team, 'table'));
        turn.emit({ type: 'table', pair, game, event: form, nation, corporation }, seats);
      }
    },
  };
}

export function tableView(situation: Situation, pair: number, side: Side): TableView {
  const { scenario } = situation;
  return cached(situation, `table ${pair} ${side}`, () => {
    const { game, table, seen } = cached(situation, `sitting ${pair}`, () => sittingOf(situation, pair));
    return {
      pair,
      game,
      public: publicView(table, scenario),
      seat: seatView(table, side, scenario),
      events: seen[side],
    };
  });
}

/** The stand-in is Partnerships' own bot, and sees what a person in its chair would. It takes an empty chair, or both. */
export function playStandIn(turn: Turn, pair: number, forBoth = false): void {
  const sitting = sittingOf(turn, pair);
  const { table } = sitting;
  while (table.step.type !== 'over' && (forBoth || teamAt(at(turn.board.pairs, pair), activeSide(table)) === null)) {
    const seat = activeSide(table);
    const { events, ...view } = tableView(turn, pair, seat);
    const reference = { memory: turn.scenario.memory, turnSeconds: 0 };
    const sight = { seat, ask: ask(table), optional: false, view, events, reference, people: [] };
    act(table, must(standardBot.choose(sight, turn.rng('stand-in'))), tableContext(turn, pair, sitting));
  }
}
