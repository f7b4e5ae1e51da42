import { ChartCandlestick } from 'lucide-react';
import type { ReactNode } from 'react';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { sharesIn } from '../../../public/board.ts';
import { leaderOf, sharesHeld } from '../../../public/conditions.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Figure } from '../../../ui/parts/figure.tsx';
import { Roster } from '../../../ui/parts/roster.tsx';
import { useDecision, useTeam } from '../../../ui/parts/seat.tsx';
import { teamStyle } from '../../../ui/parts/team.tsx';
import { Treasury } from '../../../ui/parts/treasury.tsx';
import { Initiatives } from '../../initiatives/ui/index.tsx';
import { sharePrice } from '../../markets/public/prices.ts';
import { isNamedIn } from '../../objectives/public/subjects.ts';
import { Objectives } from '../../objectives/ui/index.tsx';

export function CorporationPlan(): ReactNode {
  return (
    <>
      <Prompt
        title="Plan this round"
        detail="Which shares to buy, which contracts to chase and what to pay for them."
        yours={useDecision('ready') !== undefined}
      />
      <div className="mg-page">
        <div className="mg-columns">
          <div className="mg-stack">
            <Initiatives />
            <Treasury />
            <Portfolio />
            <Roster />
          </div>
          <Objectives />
        </div>
      </div>
    </>
  );
}

function Portfolio(): ReactNode {
  const { board, reference, names, say } = useFacts();
  const { id, objectives } = useTeam();
  return (
    <Panel title="Portfolio" icon={<ChartCandlestick size={18} />}>
      <table className="cu-portfolio">
        <thead className="eyebrow">
          <tr>
            <th>Market</th>
            <th>Yours</th>
            <th>Price</th>
          </tr>
        </thead>
        <tbody>
          {reference.markets.map((market) => {
            const shares = sharesIn(board, market.id);
            return (
              <tr key={market.id}>
                <th scope="row">
                  <span className="mg-wrap">
                    {market.name}
                    {isNamedIn(objectives, { market: market.id }) && <Tag tone="accent">Objective</Tag>}
                    {leaderOf(board, market.id) === id && <Tag tone="good">Leading</Tag>}
                  </span>
                  <span className="cu-holdings" aria-hidden="true">
                    {shares.map((holder, place) => (
                      <i
                        key={place}
                        data-holder={holder && (holder === id ? 'own' : 'rival')}
                        style={teamStyle(reference, holder)}
                      />
                    ))}
                  </span>
                </th>
                <td>
                  {sharesHeld(board, id, market.id)}/{shares.length}
                </td>
                <td>
                  <Figure
                    title={`Your next share in ${names.the.market(market.id)}`}
                    lines={sharePrice(board, market, id, say, !shares.includes(null))}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Panel>
  );
}
