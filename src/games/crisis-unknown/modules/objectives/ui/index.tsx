import type { ReactNode } from 'react';
import { HouseMark, RulesSection } from '../../../../../client/kit/rules.tsx';
import type { ModuleUi, RulesProps } from '../../../ui/parts/module.tsx';

export { ObjectiveCard } from './objective-card.tsx';
export { Objectives } from './objectives.tsx';

export const objectivesUi: ModuleUi = {
  Rules,
};

function Rules({ reference: { numbers } }: RulesProps): ReactNode {
  return (
    <RulesSection title="Objectives">
      <p>
        Some are all or nothing, some score by degrees, and some are a choice to declare. Every team has one that
        another team is working directly against. Corporations also bet on other teams.
      </p>
      <p>
        One objective of each team is public, and the rest are secret until the epilogue. A bet is placed by the end of
        round {numbers.lastBettingRound}, and is won if that team meets its public objective in full. <HouseMark />
      </p>
    </RulesSection>
  );
}
