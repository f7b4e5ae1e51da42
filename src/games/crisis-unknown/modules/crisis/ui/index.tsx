import { Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { HouseMark, RulesSection } from '../../../../../client/kit/rules.tsx';
import type { ModuleUi } from '../../../ui/parts/module.tsx';
import { CrisisAlarm, CrisisPage } from './crisis.tsx';

export const crisisUi: ModuleUi = {
  tabs: [
    {
      id: 'crisis',
      label: 'Crisis',
      Icon: Siren,
      Screen: CrisisPage,
      place: 'last',
      when: ({ crisis }) => crisis !== null,
    },
  ],
  Overlay: CrisisAlarm,
  Rules,
  loadConsole: async () => (await import('./console.tsx')).crisisConsole,
};

function Rules(): ReactNode {
  return (
    <RulesSection title="The crisis">
      <p>
        Omens come first, and the crisis breaks about halfway. It changes rules in every module and opens a front in
        each. The world beats it if, at the end, the mean of the six fronts reaches its threat and none has been
        neglected. Whatever you give to it is taken from your own plans. <HouseMark />
      </p>
    </RulesSection>
  );
}
