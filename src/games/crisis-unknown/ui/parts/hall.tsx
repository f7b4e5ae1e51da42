import './parts.css';
import './modules.css';
import { createContext, type ReactNode, use, useMemo } from 'react';
import { must } from '../../../../engine/lists.ts';
import { amended } from '../../public/amendments.ts';
import type { Event } from '../../public/events.ts';
import { type Names, namesOn } from '../../public/names.ts';
import type { Reference } from '../../public/reference.ts';
import type { PublicView } from '../../public/views.ts';

/** What anyone in the hall can see. It serves as the `Facts` that conditions read. */
export interface Hall {
  board: PublicView;
  /** With the facilitators' amendments. */
  reference: Reference;
  names: Names;
  /** Every event that this viewer has seen, oldest first. */
  events: readonly Event[];
}

const HallContext = createContext<Hall | undefined>(undefined);

export function HallProvider({
  board,
  reference,
  events,
  children,
}: Omit<Hall, 'names'> & { children: ReactNode }): ReactNode {
  const inForce = amended(reference, board.amendments);
  const hall = useMemo(
    () => ({ board, reference: inForce, names: namesOn(board, inForce), events }),
    [board, inForce, events],
  );
  return <HallContext value={hall}>{children}</HallContext>;
}

export function useHall(): Hall {
  return must(use(HallContext), 'hall');
}
