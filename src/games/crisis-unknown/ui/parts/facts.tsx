import '../../../../megagame/ui/megagame.css';
import './parts.css';
import './modules.css';
import { createContext, type ReactNode, use, useMemo } from 'react';
import { must } from '../../../../engine/lists.ts';
import { amended } from '../../public/amendments.ts';
import { withCitiesFor } from '../../public/cities.ts';
import type { Event } from '../../public/events.ts';
import { type Names, namesOn } from '../../public/names.ts';
import type { Reference } from '../../public/reference.ts';
import { type Say, sayIn } from '../../public/say.ts';
import type { PublicView } from '../../public/views.ts';

/** What anyone in the hall can see. It serves as the `Facts` that conditions read. */
export interface PublicFacts {
  board: PublicView;
  /** With the facilitators' amendments. */
  reference: Reference;
  names: Names;
  say: Say;
  /** Every event that this viewer has seen, oldest first. */
  events: readonly Event[];
}

const FactsContext = createContext<PublicFacts | undefined>(undefined);

type FactsProviderProps = Omit<PublicFacts, 'names' | 'say'> & { children: ReactNode };

export function FactsProvider({ board, reference, events, children }: FactsProviderProps): ReactNode {
  const inForce = amended(withCitiesFor(reference, board.nations), board.amendments);
  const facts = useMemo(
    () => ({ board, reference: inForce, names: namesOn(board, inForce), say: sayIn(inForce), events }),
    [board, inForce, events],
  );
  return <FactsContext value={facts}>{children}</FactsContext>;
}

export function useFacts(): PublicFacts {
  return must(use(FactsContext), 'facts');
}
