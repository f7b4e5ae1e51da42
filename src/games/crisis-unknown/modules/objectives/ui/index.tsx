import type { ReactNode } from 'react';
import { HouseMark, RulesSection } from '../../../../../client/kit/rules.tsx';
import { sayIn } from '../../../public/say.ts';
import type { ModuleUi, RulesProps } from '../../../ui/parts/module.tsx';

export { ObjectiveCard } from './objective-card.tsx';
export { Objectives } from './objectives.tsx';

export const objectivesUi: ModuleUi = {
  Rules,
  loadConsole: async () => (await import('./console.tsx')).objectivesConsole,
};

function Rules({ reference }: RulesProps): ReactNode {
  const say = sayIn(reference);
  const { numbers, scales, banked } = reference;
  return (
    <RulesSection title="Objectives">
      <p>
        Some are all or nothing, some score by degrees, and some are a choice to declare. A team may have one that
        another team is working directly against. {say`Corporations`} also bet on other teams.
      </p>
      <p>
        One objective of each team is public, and the rest are secret until the epilogue. A bet is placed by the end of
        round {numbers.lastBettingRound}, and is won if that team meets its public objective in full. <HouseMark />
      </p>
      <p>
        An objective of words alone is scored by a facilitator, by the end of the last round. With no facilitator it
        counts neither for its team nor against it. <HouseMark />
      </p>
      {scales && (
        <p>
          Targets are set for the teams and the rounds in the game, and follow if the rounds are changed. With fewer{' '}
          {say`nations`}, fewer cities are in play. <HouseMark />
        </p>
      )}
      {banked > 0 && (
        <p>
          As each round ends, part of what an objective then scores is <strong>banked</strong>: more each round, up to{' '}
          {banked}% before the last. It never scores less than its bank, so a last raid can dent it but not wipe it out.
          An objective that counts rounds keeps every round that it has counted. <HouseMark />
        </p>
      )}
      <p>
        A city is <strong>aligned</strong> with the {say`nation`} that has most {say`influence`} there, and{' '}
        <strong>occupied</strong> by an army that has stormed it. Objectives count the cities that you{' '}
        <strong>control</strong>: those that you occupy, and those aligned with you that nobody else occupies. An
        objective that counts rounds asks for fewer if one of its cities lies in ruins. <HouseMark />
      </p>
    </RulesSection>
  );
}
