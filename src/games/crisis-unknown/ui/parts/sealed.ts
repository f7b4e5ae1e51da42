import { useState } from 'react';

/**
 * An order that is sealed again with every change, so that none is ever left unsent. The latest change is shown until
 * it is answered, and so quick taps add up on a slow network.
 */
export function useSealed<Order>(sealed: Order, send: (order: Order) => unknown): [Order, (order: Order) => void] {
  const [unanswered, setUnanswered] = useState<Order>();
  const seal = async (order: Order): Promise<void> => {
    setUnanswered(order);
    await send(order);
    setUnanswered((latest) => (latest === order ? undefined : latest));
  };
  return [unanswered ?? sealed, seal];
}
