import { Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { HouseMark, RulesSection } from '../../../../../client/kit/rules.tsx';
import type { ModuleUi, RulesProps } from '../../../ui/parts/module.tsx';
import { MOST_PERCENT, MOST_THREAT } from '../public/response.ts';
import { CrisisAlarm, CrisisPage } from './crisis.tsx';

export { Stake, Temptation } from './stake.tsx';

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

function Rules({ reference: { numbers } }: RulesProps): ReactNode {
  return (
    <RulesSection title="The crisis">
      <p>
        The crisis breaks about halfway. It changes rules in every module and opens a front in each. Whatever you give
        to it is taken from your own plans. <HouseMark />
      </p>
      <ul>
        <li>Omens come first. Each could be a sign of several crises, and only investigating them tells which.</li>
        <li>
          The response is the mean of the six fronts. Help beyond a front’s need counts at half, up to {MOST_PERCENT}%,
          so one front or team can cover for another.
        </li>
        <li>
          The world beats the crisis if, at the end, the response reaches its threat and no front has been neglected.
          The threat is a forecast, and the true figure is drawn then, within limits that are shown. It never passes{' '}
          {MOST_THREAT}, so meeting every need is always enough.
        </li>
        {numbers.crisisForfeit > 0 && (
          <li>If the world fails, every team loses {numbers.crisisForfeit}% of its result.</li>
        )}
        <li>
          Once, in Planning, a team may secretly take the windfall that the crisis offers it. That raises the threat,
          and the epilogue names the team.
        </li>
      </ul>
    </RulesSection>
  );
}
