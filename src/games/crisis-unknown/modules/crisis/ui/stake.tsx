import { Coins, Siren } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Confirm } from '../../../../../client/kit/sheet.tsx';
import { percent, plural } from '../../../../../engine/words.ts';
import { Notice, Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { hasEnded } from '../../../phases.ts';
import { teamOf } from '../../../public/board.ts';
import { inForce } from '../../../public/numbers.ts';
import type { TeamView } from '../../../public/views.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { shareOf } from '../../objectives/public/progress.ts';
import { afterFailure, profiteeringThreat, windfallOf } from '../public/stake.ts';
import type { CrisisStatus } from '../public/types.ts';

/** What the viewer's team stands to lose by the crisis. */
export function Stake(): ReactNode {
  const { board } = useFacts();
  const { team } = useSeat().view;
  const forfeit = inForce(board, 'crisisForfeit');
  if (!team || forfeit === 0 || hasEnded(board)) return null;
  const share = shareOf(team.objectives);
  return (
    <Panel title="Your stake in the crisis" icon={<Siren size={18} />} aside={<Tag tone="danger">−{forfeit}%</Tag>}>
      <p>
        If the world fails, every team loses {forfeit}% of its result.
        {share > 0 &&
          ` Yours would fall from ${percent(share)} to ${percent(afterFailure(board, share))}, as things stand.`}
      </p>
      <p className="muted">
        {board.crisis
          ? `Your team has given ${teamOf(board, team.id).feats.aid} so far. Whatever you keep back is yours to spend, and the others may cover for you.`
          : 'A crisis will break about halfway. Helping will cost you, and there will be ways to profit from it.'}
      </p>
    </Panel>
  );
}

/** What the viewer's team stands to gain by it. */
export function Temptation(): ReactNode {
  const { board } = useFacts();
  const { team } = useSeat().view;
  if (!team || !board.crisis || hasEnded(board) || windfallOf(board, board.crisis, team.id) === 0) return null;
  return <Offer crisis={board.crisis} team={team} />;
}

function Offer({ crisis, team }: { crisis: CrisisStatus; team: TeamView }): ReactNode {
  const { board, events, say } = useFacts();
  const { sending } = useSeat();
  const desk = useDecision('desk');
  const [asking, setAsking] = useState(false);
  const { title, text } = crisis.temptations[teamOf(board, team.id).kind];
  const amount = windfallOf(board, crisis, team.id);
  const windfall = team.nation ? `${plural(amount, say`Support card`)} for this round` : say`${amount} Capital`;
  const terms = `Take ${windfall}, once in the game. The threat rises by ${profiteeringThreat(board)}. Everyone hears that it was done, and only the epilogue says by whom.`;
  const isTaken = events.some(
    (event) =>
      event.type === 'ledger' &&
      event.cause.id === 'profiteering' &&
      'team' in event.account &&
      event.account.team === team.id,
  );
  const isOpen = desk?.ask.mayProfiteer === true;
  return (
    <Panel title="Your temptation" icon={<Coins size={18} />} aside={<Tag tone="warn">Secret</Tag>}>
      <p>
        <b>{title}.</b> {text}
      </p>
      <p className="muted">{terms}</p>
      {isOpen ? (
        <div className="actions">
          <Button disabled={sending} onClick={() => setAsking(true)}>
            Profiteer
          </Button>
        </div>
      ) : (
        <Notice>{isTaken ? 'Your team has taken it.' : 'It can be taken only in Planning.'}</Notice>
      )}
      {asking && isOpen && (
        <Confirm
          title={`${title}?`}
          verb="Take it"
          onConfirm={() => desk.act({ type: 'profiteer' })}
          onClose={() => setAsking(false)}
        >
          {terms}
        </Confirm>
      )}
    </Panel>
  );
}
