import type { Situation } from './turn.ts';

/** For what is built from the board and these other parts of the state alone. Who is ready must not matter to it. */
export function cached<Value>(situation: Situation, name: string, keys: unknown[], build: () => Value): Value {
  const { memo, board, scenario } = situation;
  if (!memo) return build();
  const footing = memo('board', [board], () => {
    const parts = Object.values(board).filter((part) => part !== board.ready);
    return memo('board but who is ready', parts, () => parts);
  });
  return memo(name, [footing, scenario, ...keys], build);
}
