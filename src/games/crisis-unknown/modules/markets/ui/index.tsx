import type { ReactNode } from 'react';
import { RulesSection, RulingMark } from '../../../../../client/kit/rules.tsx';
import { plural } from '../../../../../engine/words.ts';
import { phaseOf } from '../../../phases.ts';
import { sayIn } from '../../../public/say.ts';
import { isAtTables } from '../../../public/stages.ts';
import { MODULE_ICONS } from '../../../ui/parts/icons.ts';
import type { ModuleUi, Progress, RulesProps } from '../../../ui/parts/module.tsx';
import type { Props } from '../../../ui/parts/seat.tsx';
import { RIVAL_SURCHARGE, TAKEOVER_SURCHARGE } from '../public/prices.ts';
import { lesson } from './lesson.ts';
import { MarketsScreen } from './markets-screen.tsx';
import { isYetToBuy } from './use-basket.ts';

export const marketsUi: ModuleUi = {
  tabs: [
    {
      id: 'markets',
      label: 'Markets',
      Icon: MODULE_ICONS.markets,
      Screen: MarketsScreen,
      place: 'world',
      inReplay: true,
      post: { decision: 'bid', lesson },
      step: { order: 1, progress },
      questions: {
        bid: { title: 'Bid for turn order', otherwise: 'your bid goes in as it stands' },
        place: { title: 'Choose your place in the queue', otherwise: 'you go to the back' },
        buy: { title: 'Your turn to buy', otherwise: 'your basket is bought as it stands' },
      },
    },
  ],
  waitingFor: ({ auction, daily }) => !daily && auction.stage !== 'closed' && 'the markets',
  stillToCome: ({ view, decisions }) =>
    isYetToBuy(view) &&
    !decisions.some(({ ask }) => ['bid', 'place', 'buy'].includes(ask.type)) &&
    'Your turn to buy is still to come.',
  Rules,
  loadConsole: async () => (await import('./console.tsx')).marketsConsole,
};

function progress({ view }: Props): Progress | undefined {
  if (!phaseOf(view.public).inPlay) return undefined;
  if (view.public.daily) {
    const order = view.team?.shopping;
    return order
      ? { state: 'done', note: `Sealed: a bid of ${order.bid}, and a list of ${plural(order.list.length, 'share')}.` }
      : { state: 'open', note: 'Leave your bid and your shopping list.' };
  }
  if (!isYetToBuy(view)) return { state: 'done', note: 'You have had your turn to buy.' };
  const when = isAtTables(view.public) ? 'They open after the tables.' : 'Your turn is still to come.';
  return { state: 'waiting', note: `${when} You can fill your basket now.` };
}

function Rules({ reference }: RulesProps): ReactNode {
  const say = sayIn(reference);
  return (
    <RulesSection title="The markets">
      <p>
        {say`Markets Officers`} bid {say`Capital`} for turn order. The lowest bidder chooses a place in the queue first
        and the highest last. Then each in turn makes all of their purchases.
      </p>
      <p>
        A share costs its market’s base cost, plus {RIVAL_SURCHARGE} for each other {say`corporation`} in that market,
        plus {TAKEOVER_SURCHARGE} if you take it from one of them. At base cost 2 with two rivals, an empty share costs
        4 and a takeover 5. Prices are fixed before any share moves.
      </p>
      <p>
        Bids are sealed and everyone pays theirs. You pay for rivals even in a market where you already hold shares.{' '}
        <RulingMark />
      </p>
    </RulesSection>
  );
}
