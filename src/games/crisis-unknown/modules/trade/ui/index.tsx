import { ArrowLeftRight, FileSignature } from 'lucide-react';
import type { ReactNode } from 'react';
import { HouseMark, RulesSection, RulingMark } from '../../../../../client/kit/rules.tsx';
import { count } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import { allows } from '../../../phases.ts';
import type { ModuleUi, Progress, RulesProps } from '../../../ui/parts/module.tsx';
import type { Props } from '../../../ui/parts/seat.tsx';
import { HOSTILE_ACTS } from '../public/hostility.ts';
import { lesson } from './lesson.ts';
import { Lobby } from './lobby.tsx';
import { Trades } from './trades.tsx';

export { Composer } from './composer.tsx';
export { IncomingOffer } from './incoming.tsx';
export { isContract } from './pledges.ts';
export { Proposals } from './proposals.tsx';
export { OpenOffers } from './trades.tsx';

export const tradeUi: ModuleUi = {
  tabs: [
    {
      id: 'contracts',
      label: 'Contracts',
      Icon: FileSignature,
      Screen: Lobby,
      post: { decision: 'lobby', early: true, lesson },
      step: { order: -3, progress: lobbying },
    },
    {
      id: 'trade',
      label: 'Trade',
      Icon: ArrowLeftRight,
      Screen: Trades,
      place: 'team',
      step: { order: -3, duty: 'offer', progress: answering },
      badge: ({ decisions }) => ({
        amount: count(decisions, ({ ask }) => ask.type === 'offer' || ask.type === 'accord'),
        of: 'Offers to answer',
      }),
    },
  ],
  Rules,
};

function lobbying({ view: { public: board, team } }: Props): Progress | undefined {
  if (!allows(board, 'sheet')) return undefined;
  const cards = team?.goods.supportCards ?? 0;
  return cards > 0
    ? { state: 'open', note: `Offer your ${plural(cards, 'Support card')} to nations, for their contracts.` }
    : { state: 'done', note: 'Your Support cards are all offered or spent.' };
}

function answering({ view: { public: board, team } }: Props): Progress | undefined {
  const received = team?.offers.filter(({ to }) => to === team.id) ?? [];
  const open = count(received, ({ status }) => status === 'open');
  if (open > 0) return { state: 'open', note: `You have ${plural(open, 'offer')} to answer.` };
  return allows(board, 'offer')
    ? { state: 'done', note: 'No offer is waiting for you. You can still make one.' }
    : undefined;
}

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
      <p>
        Everyone can see that a contract is promised, but not to whom, and other open offers for it then lapse. Any team
        may also promise peace, which a hostile act breaks, or a move against a third team, which a hostile act keeps.
        Both run until the end of the next round. The hostile acts are {HOSTILE_ACTS}. <HouseMark />
      </p>
    </RulesSection>
  );
}
