import type { ReactNode } from 'react';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import type { TeamId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useOpened } from '../../../ui/parts/kept.ts';
import { TeamPicker } from '../../../ui/parts/pickers.tsx';
import { useDecision } from '../../../ui/parts/seat.tsx';
import { termsOf } from '../public/terms.ts';
import type { Offer, Pledge } from '../public/types.ts';
import { OfferForm } from './offer-form.tsx';

interface ComposerProps {
  /** The team and the promise to start from, when they are known. */
  to?: TeamId;
  asking?: Pledge;
  /** Both sides to start from, in place of that promise. */
  opening?: Pick<Offer, 'give' | 'want'>;
  /** Shown above the terms. */
  children?: ReactNode;
  onClose(): void;
}

export function Composer({ to: given, onClose: close, asking, opening, children }: ComposerProps): ReactNode {
  const { names, say } = useFacts();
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
    <TeamPicker key="nations" label={say`Nations`} options={others(desk.ask.nations)} value={to} onChange={setTo} />,
    <TeamPicker
      key="corporations"
      label={say`Corporations`}
      options={others(desk.ask.corporations)}
      value={to}
      onChange={setTo}
    />,
  ];
  return (
    <Sheet title={to ? `Offer to ${names.the.team(to)}` : 'Trade with whom?'} onClose={onClose} wide stacked>
      {to ? (
        <>
          {children}
          <OfferForm
            ask={desk.ask}
            to={to}
            name={`offer:${to}:${JSON.stringify(opening ?? asking)}`}
            initial={opening ?? { give: termsOf(), want: termsOf({}, asking ? [asking] : []) }}
            verb="Send offer"
            refusal={(terms) => desk.refusal({ type: 'offer', to, ...terms })}
            send={(terms) => desk.act({ type: 'offer', to, ...terms })}
            onClose={onClose}
          />
        </>
      ) : desk.ask.nations.includes(desk.ask.team) ? (
        pickers.toReversed()
      ) : (
        pickers
      )}
    </Sheet>
  );
}
