import type { ReactNode } from 'react';
import { RulesSection, RulingMark } from '../../../../../client/kit/rules.tsx';
import { phrase, sayIn } from '../../../public/say.ts';
import { MODULE_ICONS } from '../../../ui/parts/icons.ts';
import type { ModuleUi, RulesProps } from '../../../ui/parts/module.tsx';
import { CouncilScreen } from './council-screen.tsx';
import { lesson } from './lesson.ts';

export const councilUi: ModuleUi = {
  tabs: [
    {
      id: 'council',
      label: phrase`Council`,
      Icon: MODULE_ICONS.council,
      Screen: CouncilScreen,
      place: 'world',
      inReplay: true,
      post: { decision: 'council', lesson },
      questions: {
        launch: {
          title: phrase`Your Commander has ordered a nuclear strike`,
          toFacilitator: phrase`A Commander has ordered a nuclear strike`,
          otherwise: 'the strike is cancelled',
        },
      },
    },
  ],
  Rules,
  loadConsole: async () => (await import('./console.tsx')).councilConsole,
};

function Rules({ reference }: RulesProps): ReactNode {
  const say = sayIn(reference);
  return (
    <RulesSection title={say`The Security Council`}>
      <p>
        {say`A nation has`} one vote card a round, another if it bought the second vote, and one for each city that is
        aligned with it and not occupied. {say`Representatives`} share their cards among the resolutions on the table,
        and may propose their own.
      </p>
      <p>
        Cards are placed in the open, only in favour, and can be moved until a resolution reaches its threshold. It then
        passes at once and uses up the cards on it. Your own proposal needs more than half of the round’s cards. There
        is no veto. <RulingMark />
      </p>
    </RulesSection>
  );
}
