import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { count } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import type { Progress, Tab } from '../../../ui/parts/module.tsx';
import { type Props, useSeat } from '../../../ui/parts/seat.tsx';
import { Initiatives } from './panel.tsx';

/** A player with several roles takes all their initiatives in one step. */
export const INITIATIVES_STEP: Tab = {
  id: 'initiatives',
  label: 'Initiatives',
  Icon: Lightbulb,
  Screen,
  step: { duty: 'initiative', progress },
};

function progress({ view: { public: board, seat }, reference, decisions }: Props): Progress | undefined {
  if (!reference.initiatives.some(({ role, phase }) => phase === board.phase && seat?.roles.includes(role)))
    return undefined;
  const open = count(decisions, ({ ask }) => ask.type === 'initiative' && ask.menu.length > 0);
  return open > 0
    ? { state: 'open', note: `You may take ${plural(open, 'initiative')}. Each has a price.` }
    : { state: 'done', note: 'You have none left to take.' };
}

function Screen(): ReactNode {
  const now = progress(useSeat());
  return (
    <>
      <Prompt yours={now?.state === 'open'} title="Initiatives are optional" detail={now?.note} />
      <div className="mg-page">
        <Initiatives asStep />
      </div>
    </>
  );
}
