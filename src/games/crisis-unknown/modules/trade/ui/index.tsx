import { ArrowLeftRight, FileSignature } from 'lucide-react';
import type { ReactNode } from 'react';
import { HouseMark, RulesSection, RulingMark } from '../../../../../client/kit/rules.tsx';
import { count } from '../../../../../engine/lists.ts';
import type { ModuleUi, RulesProps } from '../../../ui/parts/module.tsx';
import { lesson } from './lesson.ts';
import { Lobby } from './lobby.tsx';
import { Trades } from './trades.tsx';

export { IncomingOffer } from './offer.tsx';
export { isContract } from './pledges.ts';

export const tradeUi: ModuleUi = {
  tabs: [
    {
      id: 'contracts',
      label: 'Contracts',
      Icon: FileSignature,
      Screen: Lobby,
      post: { decision: 'lobby', early: true, lesson },
    },
    {
      id: 'trade',
      label: 'Trade',
      Icon: ArrowLeftRight,
      Screen: Trades,
      place: 'team',
      badge: ({ decisions }) => ({
        amount: count(decisions, ({ ask }) => ask.type === 'offer' || ask.type === 'accord'),
        of: 'Offers to answer',
      }),
    },
  ],
  Rules,
};

function Rules({ reference: { numbers } }: RulesProps): ReactNode {
  return (
    <RulesSection title="Contracts and trades">
      <p>
        The sheet also gives each area’s contract to one corporation. It costs the nation nothing, and it is most of a
        corporation’s income, so Lobbyists will pay for it. Every contract must be awarded: one that the sheet leaves
        alone stays with its holder or, if it has none, goes by lot to a corporation that has no other from that nation.{' '}
        <RulingMark />
      </p>
      <p>
        A corporation starts with {numbers.startingCapital} Capital. Each round it gets {numbers.contractCapital} for
        each contract, 1 for every {numbers.sharesPerCapital} shares, {numbers.supportCards} Support cards and{' '}
        {numbers.eventCards} from the event deck. It carries over {numbers.capitalCarried} Capital at most. A nation
        gets {numbers.nationCapital} Capital a round to trade with. <HouseMark />
      </p>
      <p>
        Any two teams may trade Capital and cards in either phase, and the goods change hands when the offer is
        accepted. A promise of a contract or a vote is recorded, and can be broken, but cannot be sold twice to the same
        team. <RulingMark />
      </p>
    </RulesSection>
  );
}
