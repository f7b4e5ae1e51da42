import { useState } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import type { Asked, TableProps } from './contract.ts';

interface Form<Value> {
  value: Value;
  /** Whether a move is held with it. */
  complete: boolean;
}

/**
 * What a player has picked up and not yet played. The server holds it until the decision closes, so every device shows it.
 * What is picked up with no decision, only to be read, is not kept.
 *
 * A `move` that is set with it is played at the deadline. Give one only after a deliberate choice, never for a piece that may
 * have been picked up to be read, or for a move that waits for a second yes.
 */
export function useHalfMade<T extends PublicTypes, Value>(
  { clocks, drafted, draft }: Pick<TableProps<T>, 'clocks' | 'drafted' | 'draft'>,
  decision: Asked<T['ask']> | undefined,
): [value: Value | undefined, set: (next: Value | undefined, move?: T['action']) => void, playedAtDeadline: boolean] {
  const [idle, setIdle] = useState<Value>();
  if (decision === undefined) return [idle, (value) => setIdle(value), false];
  if (idle !== undefined) setIdle(undefined);
  const { id, clock = '' } = decision;
  const form = drafted<Form<Value>>(id);
  return [
    form?.value,
    (value, move) =>
      value === undefined ? draft(id) : draft(id, { value, complete: move !== undefined } satisfies Form<Value>, move),
    form?.complete === true && clock in clocks,
  ];
}
