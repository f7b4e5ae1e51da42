import { allows, phaseOf } from '../../../phases.ts';
import { membersOf } from '../../../public/board.ts';
import { namesOn } from '../../../public/names.ts';
import type { Progress } from '../../../ui/parts/module.tsx';
import type { Props } from '../../../ui/parts/seat.tsx';

export function progress({ view: { public: board, team }, decisions, reference }: Props): Progress | undefined {
  if (!team) return undefined;
  const { the } = namesOn(board, reference);
  if (allows(board, 'partner')) {
    return team.pick
      ? { state: 'done', note: `You have picked ${the.team(team.pick.partner)}.` }
      : { state: 'open', note: 'Pick a partner for this round’s card game.' };
  }
  const pair = board.pairs.find((each) => membersOf(each).includes(team.id));
  if (!pair || !phaseOf(board).inPlay) return undefined;
  const partner = the.team(pair.nation === team.id ? pair.corporation : pair.nation);
  if (pair.stage === 'won') return { state: 'done', note: `You struck a deal with ${partner}.` };
  if (pair.stage === 'lost') return { state: 'done', note: `There is no deal with ${partner}.` };
  if (decisions.some(({ ask }) => ask.type === 'nomination' && ask.named === null)) {
    return { state: 'open', note: `Name a project for your work with ${partner}.` };
  }
  if (board.daily)
    return { state: 'waiting', note: `It is the turn of ${partner}. A stand-in finishes the game if you two do not.` };
  return { state: 'under-way', note: `You are at the table with ${partner}.` };
}
