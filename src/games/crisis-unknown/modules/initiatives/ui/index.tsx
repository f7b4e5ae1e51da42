import { Briefcase } from 'lucide-react';
import type { ReactNode } from 'react';
import { HouseMark, RulesSection } from '../../../../../client/kit/rules.tsx';
import { count } from '../../../../../engine/lists.ts';
import type { ModuleUi, RulesProps } from '../../../ui/parts/module.tsx';
import { MOST_PROPOSALS } from '../public/types.ts';
import { lesson } from './lesson.ts';
import { Office } from './office.tsx';
import { INITIATIVES_STEP } from './step.tsx';

export { Initiatives } from './panel.tsx';
export { IncomingAccords } from './taken.tsx';

export const initiativesUi: ModuleUi = {
  tabs: [
    {
      id: 'office',
      label: 'Office',
      Icon: Briefcase,
      Screen: Office,
      post: { decision: 'initiative', early: true, lesson },
      badge: ({ decisions }) => ({
        amount: count(decisions, ({ ask }) => ask.type === 'accord'),
        of: 'Accords to answer',
      }),
    },
    INITIATIVES_STEP,
  ],
  Rules,
  loadConsole: async () => (await import('./console.tsx')).initiativesConsole,
};

function Rules({ reference }: RulesProps): ReactNode {
  if (reference.initiatives.length === 0) return null;
  return (
    <RulesSection title="Initiatives">
      <p>
        A role that would otherwise have no decision of its own in a phase has a short menu of initiatives, and may take
        one. Each has a price, which the team must be able to pay. Nobody else can take it for you, and nobody waits for
        it. Everyone is told, unless it is marked secret. One that reaches into the next round is not offered in the
        last. <HouseMark />
      </p>
      <p>The further roles, which only the largest games have, may also make one of each of these in a phase:</p>
      <ul>
        <li>
          <strong>A forecast</strong> says in public what the team will achieve. It pays if it is true as the round
          ends, and costs if it is not.
        </li>
        <li>
          <strong>An accord</strong> is proposed to another team, and takes effect in public when they sign. Their
          holder of your role answers, or any member if they have none. If they decline you may try again, up to{' '}
          {MOST_PROPOSALS} times in all.
        </li>
      </ul>
    </RulesSection>
  );
}
