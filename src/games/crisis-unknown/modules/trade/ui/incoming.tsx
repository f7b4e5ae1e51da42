import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { listed } from '../../../../../engine/words.ts';
import { Notice } from '../../../../../megagame/ui/panel.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import { AREA_NAMES } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { type Open, useTeam } from '../../../ui/parts/seat.tsx';
import { areasIn, isPromised } from '../public/pledges.ts';
import { OfferSlip } from './offer.tsx';
import { OfferForm } from './offer-form.tsx';
import { isContract } from './pledges.ts';

export function IncomingOffer({ decision: { ask, act, refusal } }: { decision: Open<'offer'> }): ReactNode {
  const { board, names, say } = useFacts();
  const { id, promises } = useTeam();
  const [changing, setChanging] = useState(false);
  const { from, give, want } = ask.offer;
  const barred = refusal({ type: 'answer', accept: true });
  const clashes = promises.filter(
    ({ by, to, pledge }) => by === id && to !== from && areasIn(want.pledges).some((area) => isContract(pledge, area)),
  );
  const taken = areasIn(give.pledges).filter((area) => isPromised(board, from, area));
  return (
    <OfferSlip offer={ask.offer}>
      {barred && <Notice tone="warn">{barred}</Notice>}
      {clashes.length > 0 && (
        <Notice tone="warn">
          You have already promised that to {listed(clashes.map(({ to }) => names.the.team(to)))}.
        </Notice>
      )}
      {!barred && taken.length > 0 && (
        <Notice tone="warn">Already promised to another: {listed(taken.map((area) => say(AREA_NAMES[area])))}.</Notice>
      )}
      <SendButton onClick={() => act({ type: 'answer', accept: false })}>Decline</SendButton>
      <Button onClick={() => setChanging(true)}>Change</Button>
      <SendButton tone="primary" disabled={barred !== undefined} onClick={() => act({ type: 'answer', accept: true })}>
        Accept
      </SendButton>
      {changing && (
        <Sheet title={`Counter-offer to ${names.the.team(from)}`} onClose={() => setChanging(false)} wide stacked>
          <OfferForm
            ask={ask}
            to={from}
            name={`counter:${ask.offer.id}`}
            initial={{ give: want, want: give }}
            verb="Send it back"
            refusal={(counter) => refusal({ type: 'answer', accept: false, counter })}
            send={(counter) => act({ type: 'answer', accept: false, counter })}
            onClose={() => setChanging(false)}
          />
        </Sheet>
      )}
    </OfferSlip>
  );
}
