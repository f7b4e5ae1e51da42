import { type ReactNode, useState } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { Sheet } from '../../../../client/kit/sheet.tsx';
import type { TradeAction } from '../../public/actions.ts';
import type { TeamId } from '../../public/terms.ts';
import { describeTerms, termsOf } from '../../public/trade.ts';
import type { Pledge, Terms } from '../../public/views.ts';
import { useHall } from '../parts/hall.tsx';
import { TeamPicker } from '../parts/pickers.tsx';
import { type Open, useDecision, useSeat } from '../parts/seat.tsx';
import { TermsEditor } from './terms-editor.tsx';

interface ComposerProps {
  /** The team and the promise to start from, when they are known. */
  to?: TeamId;
  asking?: Pledge;
  /** Shown above the terms. */
  children?: ReactNode;
  onClose(): void;
}

export function Composer({ to: given, onClose, ...props }: ComposerProps): ReactNode {
  const { names } = useHall();
  const desk = useDecision('desk');
  const [to, setTo] = useState(given);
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
    <Sheet title={to ? `Offer to ${names.the.team(to)}` : 'Trade with whom?'} onClose={onClose} wide>
      <div className="stack">
        {to ? (
          <Bargain {...props} desk={desk} to={to} onClose={onClose} />
        ) : desk.ask.nations.includes(desk.ask.team) ? (
          pickers.toReversed()
        ) : (
          pickers
        )}
      </div>
    </Sheet>
  );
}

function Bargain({
  desk,
  to,
  asking,
  children,
  onClose,
}: ComposerProps & { desk: Open<'desk'>; to: TeamId }): ReactNode {
  const { names } = useHall();
  const { sending } = useSeat();
  const [give, setGive] = useState(() => termsOf());
  const [want, setWant] = useState(() => termsOf({}, asking ? [asking] : []));
  const action = { type: 'offer', to, give: tidied(give), want: tidied(want) } satisfies TradeAction;
  const refusal = desk.refusal(action);
  const { team, goods, motions } = desk.ask;
  const send = async (): Promise<void> => {
    if (await desk.act(action)) onClose();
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
