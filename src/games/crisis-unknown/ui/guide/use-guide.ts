import { useKeptFor } from '../parts/kept.ts';
import { useSeat } from '../parts/seat.tsx';
import { nextStep, type Step, stepsOf } from './steps.ts';

export interface Guide {
  steps: Step[];
  /** Nothing while the list of steps is on show. */
  current: Step | undefined;
  next: Step | undefined;
  /** Whether this player has nothing more to do or to wait for, and so should say that they are ready. */
  isThrough: boolean;
  show(tab: string | undefined): void;
  /** Leaves the step on show as dealt with, for the next or else for the list. */
  moveOn(): void;
}

/** The screen changes only when its player asks, or with the phase. */
export function useGuide(): Guide {
  const props = useSeat();
  const [shown, show] = useKeptFor<string | undefined>('phase', `${props.seat}:step`, undefined);
  const [passed, setPassed] = useKeptFor<string[]>('phase', `${props.seat}:passed`, []);
  const steps = stepsOf(props, passed);
  const current = steps.find(({ tab }) => tab.id === shown);
  const next = nextStep(steps, shown);
  return {
    steps,
    current,
    next,
    isThrough: !nextStep(steps) && !steps.some(({ state }) => state === 'waiting'),
    show,
    moveOn(): void {
      if (current?.state === 'open') setPassed([...passed, current.tab.id]);
      show(next?.tab.id);
    },
  };
}
