import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { sendKept } from '../../../../../client/kit/kept.ts';
import type { TeamId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useKeptFor } from '../../../ui/parts/kept.ts';
import { useSeat } from '../../../ui/parts/seat.tsx';
import { describeTerms, stillPossible } from '../public/terms.ts';
import type { Proposal, Terms, Trading } from '../public/types.ts';
import { TermsEditor } from './terms-editor.tsx';

interface OfferFormProps {
  ask: Trading;
  to: TeamId;
  /** What the half-written terms are kept under. */
  name: string;
  initial: Proposal;
  verb: string;
  refusal(terms: Proposal): string | undefined;
  send(terms: Proposal): Promise<boolean>;
  onClose(): void;
}

/** Both sides of an offer or a counter-offer. */
export function OfferForm({ ask, to, name, initial, verb, onClose, ...props }: OfferFormProps): ReactNode {
  const { names } = useFacts();
  const { sending } = useSeat();
  const { team, goods, motions } = ask;
  const [kept, keep] = useKeptFor('round', name, initial);
  const [give, want] = [stillPossible(kept.give, motions, goods), stillPossible(kept.want, motions)];
  const setGive = (terms: Terms): void => keep({ give: terms, want });
  const setWant = (terms: Terms): void => keep({ give, want: terms });
  const terms = { give: tidied(give), want: tidied(want) };
  const refusal = props.refusal(terms);
  const send = async (): Promise<void> => {
    if (await sendKept(kept, keep, () => props.send(terms))) onClose();
  };
  return (
    <>
      <div className="cu-bargain">
        <TermsEditor
          title="You give"
          by={team}
          to={to}
          held={goods}
          motions={motions}
          terms={give}
          onChange={setGive}
        />
        <TermsEditor title="You get" by={to} to={team} motions={motions} terms={want} onChange={setWant} />
      </div>
      <div className="cu-footer">
        <p className="muted" role="status">
          {refusal ?? `You give ${describeTerms(terms.give, names)} for ${describeTerms(terms.want, names)}.`}
        </p>
        <Button tone="primary" disabled={refusal !== undefined || sending} onClick={send}>
          {verb}
        </Button>
      </div>
    </>
  );
}

function tidied({ goods, pledges }: Terms): Terms {
  return { goods, pledges: pledges.filter((pledge) => pledge.type !== 'words' || pledge.text.trim() !== '') };
}
