import type { ReactNode } from 'react';
import { Confirm } from '../../../client/kit/sheet.tsx';
import { plural } from '../../../engine/words.ts';
import { couldWipeOut, oddsAt } from '../public/odds.ts';
import type { Content } from '../public/types.ts';
import type { Planning } from './planning.ts';
import { leavesUnspent } from './unspent.ts';
import { tellOdds } from './words.ts';

interface Doubt {
  question: string;
  cost: string;
}

/** Why ending the turn here is worth one question, if it is. */
export function doubtAbout({ plan, situation }: Planning, content: Content): Doubt | undefined {
  if (couldWipeOut(oddsAt(plan.tile, situation.world, content), situation.party, content)) {
    const cost = 'A party with no members is out of the game, and ranks below every survivor.';
    return { question: 'Risk the whole party?', cost };
  }
  if (!leavesUnspent(plan)) return undefined;
  const question = plan.steps.length === 0 ? 'Use no actions?' : `Leave ${plural(plan.actionsLeft, 'action')} unused?`;
  return { question, cost: 'Actions do not carry over to your next turn.' };
}

interface SecondThoughtProps {
  doubt: Doubt;
  planning: Planning;
  content: Content;
  onConfirm(): void;
  onClose(): void;
}

export function SecondThought({ doubt, planning, content, ...answers }: SecondThoughtProps): ReactNode {
  const { tile } = planning.plan;
  return (
    <Confirm title={doubt.question} verb={`Camp at ${tile.id}`} {...answers}>
      If you end your turn at {tile.id}: {tellOdds(oddsAt(tile, planning.situation.world, content))}. {doubt.cost}
    </Confirm>
  );
}
