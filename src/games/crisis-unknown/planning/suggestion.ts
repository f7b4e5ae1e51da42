import type { SheetAsk } from '../public/actions.ts';
import type { Sheet } from '../public/views.ts';
import type { Situation } from '../turn.ts';

export function suggestionFor(_situation: Situation, ask: SheetAsk): Sheet {
  return ask.sheet;
}
