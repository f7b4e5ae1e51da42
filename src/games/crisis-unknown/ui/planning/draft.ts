import { useState } from 'react';
import type { SheetAsk, SheetEdit } from '../../public/actions.ts';
import { edited, spent } from '../../public/sheet.ts';
import type { Open } from '../parts/seat.tsx';

export interface Draft extends SheetAsk {
  /** Below zero when events have cut the Support that the sheet counted on. */
  left: number;
  /** The most that a field now at this amount can be raised to. */
  most(amount: number): number;
  edit(edit: SheetEdit): Promise<void>;
}

/** The team's sheet with this player's unanswered edits on top, so that quick taps add up on a slow network. */
export function useSheet({ ask, act }: Open<'sheet'>): Draft {
  const [unanswered, setUnanswered] = useState<SheetEdit[]>([]);
  const sheet = unanswered.reduce(edited, ask.sheet);
  const left = ask.support - spent(sheet, ask.secondVoteCost);
  return {
    ...ask,
    sheet,
    left,
    most: (amount) => amount + Math.max(0, left),
    async edit(edit) {
      setUnanswered((edits) => [...edits, edit]);
      await act({ type: 'edit', edit });
      setUnanswered((edits) => edits.filter((other) => other !== edit));
    },
  };
}
