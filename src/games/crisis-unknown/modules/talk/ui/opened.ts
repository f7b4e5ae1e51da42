import type { TeamId } from '../../../public/terms.ts';
import { useOpened } from '../../../ui/parts/kept.ts';

/** The team whose conversation is open, over whichever screen. */
export function useConversation(): ReturnType<typeof useOpened<TeamId>> {
  return useOpened<TeamId>('conversation');
}

export function useGuiding(): ReturnType<typeof useOpened<true>> {
  return useOpened('guidance');
}
