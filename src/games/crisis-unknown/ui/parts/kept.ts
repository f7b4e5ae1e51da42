import { useKept } from '../../../../client/kit/kept.ts';
import { useSeat } from './seat.tsx';

/** How long something half done is worth coming back to. What is open lasts a phase, so that it never opens by itself. */
type Span = 'phase' | 'round' | 'game';

/** State that outlasts a change of screen or role and a reload. It belongs to one person in one team. */
export function useKeptFor<Value>(span: Span, name: string, initial: Value): ReturnType<typeof useKept<Value>> {
  const { team, public: board } = useSeat().view;
  const when = { phase: `${board.round}:${board.phase}`, round: board.round, game: '' }[span];
  return useKept(`${team?.id}:${when}:${name}`, initial);
}

/** Which sheet a role has open. A person's other roles do not share it. */
export function useOpened<Value = true>(name: string): ReturnType<typeof useKept<Value | undefined>> {
  return useKeptFor<Value | undefined>('phase', `${useSeat().seat}:open:${name}`, undefined);
}
