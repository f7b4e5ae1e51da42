import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { sendKept } from '../../../../../client/kit/kept.ts';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import type { TeamId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useKeptFor, useOpened } from '../../../ui/parts/kept.ts';
import { TeamPicker } from '../../../ui/parts/pickers.tsx';
import { type Open, useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { describeTerms, stillPossible, termsOf } from '../public/terms.ts';
import type { Pledge, Terms, TradeAction } from '../public/types.ts';
import { TermsEditor } from './terms-editor.tsx';

interface ComposerProps {
  /** The team and the promise to start from, when they are known. */
  to?: TeamId;
  asking?: Pledge;
  /** What the team starts by giving. */
  giving?: Terms;
  /** Shown above the terms. */
  children?: ReactNode;
  onClose(): void;
}

export function Composer({ to: given, onClose: close, ...props }: ComposerProps): ReactNode {
  const { names } = useFacts();
  const desk = useDecision('desk');
  const [chosen, setTo] = useOpened<TeamId>('offer to');
  const to = given ?? chosen;
  const onClose = (): void => {
    setTo(undefined);
    close();
  };
  if (!desk) return null;
  const others = (teams: TeamId[]): TeamId[] => teams.filter((team) => team !== desk.ask.team);
  const pickers = [
    <TeamPicker key="nations" label="Nations" options={others(desk.ask.nations)} value={to} onChange={setTo} />,
    <TeamPicker
      key="corporations"
      label="Corporations"
      options={others(desk.ask.corporations)}
      value={to}
      onChange={setTo}
    />,
  ];
  return (
    <Sheet title={to ? `Offer to ${names.the.team(to)}` : 'Trade with whom?'} onClose={onClose} wide stacked>
      {to ? (
        <OfferForm {...props} desk={desk} to={to} onClose={onClose} />
      ) : desk.ask.nations.includes(desk.ask.team) ? (
        pickers.toReversed()
      ) : (
        pickers
      )}
    </Sheet>
  );
}

type OfferFormProps = ComposerProps & { desk: Open<'desk'>; to: TeamId };

function OfferForm({ desk, to, asking, giving, children, onClose }: OfferFormProps): ReactNode {
  const { names } = useFacts();
  const { sending } = useSeat();
  const { team, goods, motions } = desk.ask;
  const blank = { give: giving ?? termsOf(), want: termsOf({}, asking ? [asking] : []) };
  const [kept, keep] = useKeptFor('round', `offer:${to}:${JSON.stringify(asking ?? giving)}`, blank);
  const [give, want] = [stillPossible(kept.give, motions, goods), stillPossible(kept.want, motions)];
  const setGive = (terms: Terms): void => keep({ give: terms, want });
  const setWant = (terms: Terms): void => keep({ give, want: terms });
  const action = { type: 'offer', to, give: tidied(give), want: tidied(want) } satisfies TradeAction;
  const refusal = desk.refusal(action);
  const send = async (): Promise<void> => {
    if (await sendKept(kept, keep, () => desk.act(action))) onClose();
  };
  return (
    <>
      {children}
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
          {refusal ?? `You give ${describeTerms(action.give, names)} for ${describeTerms(action.want, names)}.`}
        </p>
        <Button tone="primary" disabled={refusal !== undefined || sending} onClick={send}>
          Send offer
        </Button>
      </div>
    </>
  );
}

function tidied({ goods, pledges }: Terms): Terms {
  return { goods, pledges: pledges.filter((pledge) => pledge.type !== 'words' || pledge.text.trim() !== '') };
}
