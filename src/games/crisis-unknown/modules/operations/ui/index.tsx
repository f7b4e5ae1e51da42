import type { ReactNode } from 'react';
import { HouseMark, RulesSection } from '../../../../../client/kit/rules.tsx';
import { sayIn } from '../../../public/say.ts';
import { MODULE_ICONS } from '../../../ui/parts/icons.ts';
import type { ModuleUi, RulesProps } from '../../../ui/parts/module.tsx';
import { lesson } from './lesson.ts';
import { OperationsScreen } from './operations-screen.tsx';

export const operationsUi: ModuleUi = {
  tabs: [
    {
      id: 'operations',
      label: 'Operations',
      Icon: MODULE_ICONS.operations,
      Screen: OperationsScreen,
      post: { decision: 'operations', lesson },
    },
  ],
  Rules,
  loadConsole: async () => (await import('./console.tsx')).operationsConsole,
};

function Rules({ reference }: RulesProps): ReactNode {
  const say = sayIn(reference);
  return (
    <RulesSection title="Special operations">
      <p>
        Only the {say`Intelligence Officer runs`} them, with the {say`Support`} that the sheet set aside.
      </p>
      <p>
        Each standard operation shows its cost and odds, and its result is private. The steps of a storyline are
        operations too, but public. With a facilitator you may also describe an operation of your own and ask for a
        ruling. <HouseMark />
      </p>
    </RulesSection>
  );
}
