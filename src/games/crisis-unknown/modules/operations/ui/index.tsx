import type { ReactNode } from 'react';
import { HouseMark, RulesSection } from '../../../../../client/kit/rules.tsx';
import { MODULE_ICONS } from '../../../ui/parts/icons.ts';
import type { ModuleUi } from '../../../ui/parts/module.tsx';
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

function Rules(): ReactNode {
  return (
    <RulesSection title="Special operations">
      <p>Only the Intelligence Officer runs them, with the Support that the sheet set aside.</p>
      <p>
        Each standard operation shows its cost and odds, and its result is private. The steps of a storyline are
        operations too, but public. With a facilitator you may also describe an operation of your own and ask for a
        ruling. <HouseMark />
      </p>
    </RulesSection>
  );
}
