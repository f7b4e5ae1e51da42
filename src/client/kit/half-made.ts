import { useEffect, useEffectEvent, useState } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import type { TableProps } from './contract.ts';
import { useKept } from './kept.ts';

/**
 * What a player has picked up and not yet played. It outlasts a reload, and is put down when `during` changes, which
 * names their decision. What is picked up with no decision, only to be read, is not kept.
 */
export function useHalfMade<Value>(
  name: string,
  during: string | undefined,
): [Value | undefined, (next: Value | undefined) => void] {
  const [kept, keep] = useKept<{ during: string; value: Value } | undefined>(name, undefined);
  const [idle, setIdle] = useState<Value>();
  if (during === undefined) return [idle, setIdle];
  if (idle !== undefined) setIdle(undefined);
  return [
    kept?.during === during ? kept.value : undefined,
    (value) => keep(value === undefined ? undefined : { during, value }),
  ];
}

/**
 * Has the server play a complete move at the deadline, for as long as the caller shows it unconfirmed. Says whether that
 * will happen, so that the screen can say so too.
 */
export function usePlayedAtDeadline<T extends PublicTypes>(
  { decisions, clocks, draft }: Pick<TableProps<T>, 'decisions' | 'clocks' | 'draft'>,
  action: T['action'] | undefined,
): boolean {
  const decision = decisions.find(({ optional, clock = '' }) => !optional && clocks[clock])?.id;
  const move = action === undefined ? undefined : JSON.stringify(action);
  const hold = useEffectEvent((id: string, held?: T['action']) => draft(id, held, held));
  useEffect(() => {
    if (decision === undefined || move === undefined) return undefined;
    hold(decision, JSON.parse(move));
    return () => hold(decision);
  }, [decision, move]);
  return decision !== undefined && move !== undefined;
}
