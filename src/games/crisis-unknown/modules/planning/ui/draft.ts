import { useState } from 'react';
import type { Open } from '../../../ui/parts/seat.tsx';
import { amountOn, edited, editFor, spent } from '../public/sheet.ts';
import type { SheetAction, SheetAmount, SheetAsk, SheetEdit } from '../public/types.ts';

export interface SheetDraft extends SheetAsk {
  /** Below zero when events have cut the Support that the sheet counted on. */
  left: number;
  edit(edit: SheetEdit): Promise<void>;
  /** What a stepper needs for one of the amounts. */
  amount(which: SheetAmount): { value: number; max: number; onChange(amount: number): void; onStep(by: number): void };
}

/** The team's sheet with this player's unanswered edits on top, so that quick taps add up on a slow network. */
export function useSheet({ ask, act }: Open<'sheet'>): SheetDraft {
  const [unanswered, setUnanswered] = useState<SheetEdit[]>([]);
  const sheet = unanswered.reduce(edited, ask.sheet);
  const left = ask.support - spent(sheet, ask.secondVoteCost);
  const send = async (shown: SheetEdit, action: SheetAction): Promise<void> => {
    setUnanswered((edits) => [...edits, shown]);
    await act(action);
    setUnanswered((edits) => edits.filter((other) => other !== shown));
  };
  const edit = (change: SheetEdit): Promise<void> => send(change, { type: 'edit', edit: change });
  return {
    ...ask,
    sheet,
    planned: ask.planned || left < ask.support,
    left,
    edit,
    amount: (which) => ({
      value: amountOn(sheet, which),
      max: amountOn(sheet, which) + Math.max(0, left),
      onChange: (amount) => edit({ ...which, amount }),
      // It is shown as the amount that it should come to, or it would count twice between its patch and its answer.
      onStep: (by) => send(editFor(sheet, { ...which, by }), { type: 'step', step: { ...which, by } }),
    }),
  };
}
