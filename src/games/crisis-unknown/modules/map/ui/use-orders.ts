import { useState } from 'react';
import { useTimeout } from '../../../../../client/kit/timeout.ts';
import { decisionId } from '../../../../../megagame/public/decision-id.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { forcesAfter, isBlank, noOrders, type Orders } from '../public/orders.ts';
import { problemWith, withoutStrikes } from './draft.ts';
import type { Desk } from './screen-state.ts';

export const REFUSAL_MS = 5000;

export function useOrders(): Desk {
  const { board, reference } = useFacts();
  const { view, drafted, draft: hold } = useSeat();
  const { team } = view;
  const coming = view.seat?.comingOrders;
  const decision =
    useDecision('orders') ?? (coming && { id: decisionId(board, 'orders', coming.nation, coming.pulse), ask: coming });
  const [refused, setRefused] = useState<{ reason: string }>();
  useTimeout(() => setRefused(undefined), refused !== undefined && REFUSAL_MS, refused);
  if (!team?.nation) return {};
  const { power, orders: sent } = team.nation;
  const orders = drafted<Orders>(decision?.id) ?? sent ?? noOrders();
  const units =
    decision?.ask.units ??
    board.map.units.filter(({ owner }) => owner === team.id).map((unit) => ({ ...unit, power: power[unit.id] ?? 0 }));
  const plan = { nation: team.id, orders, before: units, after: forcesAfter({ units }, orders) };
  if (!decision) return { plan };
  const draft = { ask: decision.ask, orders, reference };
  // A card or a ruling can spoil a draft. Any change is then let through, so that it can be mended step by step.
  const spoiled = problemWith(draft, orders);
  const keep = (next: Orders): void =>
    isBlank(next)
      ? hold(decision.id)
      : hold(decision.id, next, { type: 'orders', orders: withoutStrikes(next), unsent: true });
  const write = (next: Orders): boolean => {
    const reason = spoiled ? undefined : problemWith(draft, next);
    setRefused(reason ? { reason } : undefined);
    if (!reason) keep(next);
    return !reason;
  };
  const problem = spoiled ?? refused?.reason;
  return { plan, command: { ...draft, write }, problem };
}
