import type { Situation } from './turn.ts';

/** For a part of a view or an ask that changes less often than the whole. `build` reads the state for itself. */
export function cached<Value>({ memo, scenario }: Situation, name: string, build: () => Value): Value {
  return memo ? memo(name, [scenario], build) : build();
}
