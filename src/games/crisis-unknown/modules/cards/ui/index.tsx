import { WalletCards } from 'lucide-react';
import type { ReactNode } from 'react';
import { HouseMark, RulesSection } from '../../../../../client/kit/rules.tsx';
import { sum } from '../../../../../engine/lists.ts';
import { BACKING_NAMES, BACKINGS } from '../../../../partnerships/public/cards.ts';
import { isWordsAlone } from '../../../public/reference.ts';
import { sayIn } from '../../../public/say.ts';
import type { ModuleUi, RulesProps } from '../../../ui/parts/module.tsx';
import { backingText } from './backing.tsx';
import { Cards } from './cards.tsx';

export { artOf } from './card-art.ts';
export { CardFace } from './hand-card.tsx';
export { backingText };

export const cardsUi: ModuleUi = {
  tabs: [
    {
      id: 'cards',
      label: 'Cards',
      Icon: WalletCards,
      Screen: Cards,
      place: 'team',
      badge: ({ view: { team } }) => ({
        amount: team ? team.goods.events.length + sum(Object.values(team.goods.backing)) : 0,
        of: 'Cards to play',
      }),
    },
  ],
  Rules,
};

function Rules({ reference }: RulesProps): ReactNode {
  const say = sayIn(reference);
  const { numbers } = reference;
  return (
    <RulesSection title="Cards">
      <p>
        Any member may play the team’s event cards and backing cards, in either phase. <HouseMark />
      </p>
      {reference.events.some(isWordsAlone) && (
        <p>
          A card of words alone goes to a facilitator, who says what it does. With no facilitator it is left out of the
          deck. <HouseMark />
        </p>
      )}
      <ul>
        {BACKINGS.map((backing) => (
          <li key={backing}>
            <strong>{BACKING_NAMES[backing]} backing.</strong> {backingText({ numbers, modifiers: [] }, backing, say)}
          </li>
        ))}
      </ul>
    </RulesSection>
  );
}
