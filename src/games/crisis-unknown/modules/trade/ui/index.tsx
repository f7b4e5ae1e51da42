import { ArrowLeftRight, FileSignature } from 'lucide-react';
import type { ReactNode } from 'react';
import { HouseMark, RulesSection, RulingMark } from '../../../../../client/kit/rules.tsx';
import { count } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import { allows } from '../../../phases.ts';
import { sayIn } from '../../../public/say.ts';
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

function lobbying({ view: { public: board, team }, reference }: Props): Progress | undefined {
  const say = sayIn(reference);
  if (!allows(board, 'sheet')) return undefined;
  const cards = team?.goods.supportCards ?? 0;
  return cards > 0
    ? { state: 'open', note: say`Offer your ${plural(cards, say`Support card`)} to nations, for their contracts.` }
    : { state: 'done', note: say`Your Support cards are all offered or spent.` };
}

function answering({ view: { public: board, team } }: Props): Progress | undefined {
  const received = team?.offers.filter(({ to }) => to === team.id) ?? [];
  const open = count(received, ({ status }) => status === 'open');
  if (open > 0) return { state: 'open', note: `You have ${plural(open, 'offer')} to answer.` };
  return allows(board, 'offer')
    ? { state: 'done', note: 'No offer is waiting for you. You can still make one.' }
    : undefined;
}

function Rules({ reference }: RulesProps): ReactNode {
  const say = sayIn(reference);
  const { numbers } = reference;
  return (
    <RulesSection title="Contracts and trades">
      <p>
        The sheet also gives each area’s contract to one {say`corporation`}. It costs the {say`nation`} nothing, and it
        is most of {say`a corporation’s`} income, so {say`Lobbyists`} will pay for it. Every contract must be awarded:
        one that the sheet leaves alone stays with its holder or, if it has none, goes by lot to {say`a corporation`}{' '}
        that has the fewest from that {say`nation`}. <RulingMark />
      </p>
      <p>
        {say`A corporation starts with`} {say`${numbers.startingCapital} Capital`}. Each round it gets{' '}
        {numbers.contractCapital} for each contract, 1 for every {numbers.sharesPerCapital} shares,{' '}
        {say`${numbers.supportCards} Support cards`} and {numbers.eventCards} from the event deck. It carries over{' '}
        {say`${numbers.capitalCarried} Capital`} at most. {say`A nation`} gets {say`${numbers.nationCapital} Capital`} a
        round to trade with. <HouseMark />
      </p>
      <p>
        Any two teams may trade {say`Capital`} and cards in either phase, and the goods change hands when the offer is
        accepted. A promise of a contract or a vote is recorded, and can be broken, but cannot be sold twice to the same
        team. <RulingMark />
      </p>
      <p>
        Everyone can see that a contract is promised, but not to whom, and other open offers for it then lapse. Any team
        may also promise peace, which a hostile act breaks, or a move against a third team, which a hostile act keeps.
        Both run until the end of the next round. The hostile acts are {say(HOSTILE_ACTS)}. <HouseMark />
      </p>
    </RulesSection>
  );
}
