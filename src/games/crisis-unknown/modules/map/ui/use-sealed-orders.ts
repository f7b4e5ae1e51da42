import { useState } from 'react';
import { useTimeout } from '../../../../../client/kit/timeout.ts';
import { at, sum } from '../../../../../engine/lists.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useKeptFor } from '../../../ui/parts/kept.ts';
import { useSealed } from '../../../ui/parts/sealed.ts';
import { useDecision } from '../../../ui/parts/seat.tsx';
import { checkOrders, forcesAfter, type Orders } from '../public/orders.ts';
import { costOf, planPulses } from '../public/sealed-orders.ts';
import type { Desk } from './screen-state.ts';
import { REFUSAL_MS } from './use-orders.ts';

/** Which pulse a commander is writing. */
export function useChosenPulse(): ReturnType<typeof useKeptFor<number>> {
  return useKeptFor('phase', 'pulse', 1);
}

/** Over days, a commander's desk: one pulse of the sealed orders, with the units where the earlier ones leave them. */
export function useSealedOrders(): Desk | undefined {
  const { reference } = useFacts();
  const decision = useDecision('sealed-orders');
  const [chosen] = useChosenPulse();
  const [sealed, seal] = useSealed(decision?.ask.sealed ?? [], (pulses) =>
    decision?.act({ type: 'seal-orders', pulses }),
  );
  const [notice, setNotice] = useState<{ text: string }>();
  useTimeout(() => setNotice(undefined), notice !== undefined && REFUSAL_MS, notice);
  if (!decision || decision.ask.pulses === 0) return undefined;
  const pulses = planPulses(decision.ask, reference, ({ pulse }) => sealed[pulse - 1]);
  const index = Math.min(chosen, pulses.length) - 1;
  const { ask: whole, orders } = at(pulses, index);
  const later = pulses.slice(index + 1);
  const ask = { ...whole, military: whole.military - sum(later.map((pulse) => costOf(pulse, reference))) };
  const write = (next: Orders): boolean => {
    const refusal = checkOrders(ask, next, reference);
    if (refusal) {
      setNotice({ text: refusal });
      return false;
    }
    const given = pulses.map((pulse) => pulse.orders).with(index, next);
    const changed = planPulses(decision.ask, reference, ({ pulse }) => given[pulse - 1]);
    const spoiled = changed.find(({ dropped }) => dropped.length > 0);
    setNotice(spoiled && { text: `That cancels an order of pulse ${spoiled.ask.pulse}, which depended on it.` });
    seal(changed.map((pulse) => pulse.orders));
    return true;
  };
  return {
    plan: { nation: ask.nation, orders, before: ask.units, after: forcesAfter(ask, orders) },
    command: { ask, orders, reference, write },
    problem: notice?.text,
  };
}
