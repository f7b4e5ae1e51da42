import { Check, Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../../../../client/kit/classes.ts';
import { Explain } from '../../../../../client/kit/explain.tsx';
import { plural } from '../../../../../engine/words.ts';
import { Tag } from '../../../../../megagame/ui/panel.tsx';
import { sharesIn } from '../../../public/board.ts';
import { leaderOf } from '../../../public/conditions.ts';
import { inForce, total } from '../../../public/numbers.ts';
import type { Market } from '../../../public/reference.ts';
import type { CorporationId, MarketId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Figure } from '../../../ui/parts/figure.tsx';
import { useSeat } from '../../../ui/parts/seat.tsx';
import { Emblem, TeamBadge } from '../../../ui/parts/team.tsx';
import { Locator, LocatorSource } from '../../map/ui/index.tsx';
import { isNamedIn } from '../../objectives/public/subjects.ts';
import { sharePrice, TAKEOVER_SURCHARGE } from '../public/prices.ts';
import './markets.css';

/** A Markets Officer's way with the shares on the board. */
export interface Shopping {
  has(market: MarketId, share: number): boolean;
  /** The Capital that the basket leaves. */
  left: number;
  toggle(market: MarketId, share: number): void;
}

interface MarketBoardProps {
  /** Whose prices are shown. With none, they are a newcomer's. */
  buyer?: CorporationId | null;
  shopping?: Shopping | undefined;
}

/** Every market and who holds each share. With no props it shows the public view alone. */
export function MarketBoard({ buyer = null, shopping }: MarketBoardProps): ReactNode {
  const { markets } = useFacts().reference;
  return (
    <div className="cu-papers">
      <LocatorSource />
      {markets.map((market) => (
        <MarketPaper key={market.id} market={market} buyer={buyer} shopping={shopping} />
      ))}
    </div>
  );
}

function MarketPaper({ market, buyer = null, shopping }: MarketBoardProps & { market: Market }): ReactNode {
  const { board, names, say } = useFacts();
  const { team } = useSeat().view;
  const isWanted = team?.id === buyer && isNamedIn(team?.objectives ?? [], { market: market.id });
  const price = sharePrice(board, market, buyer, say);
  const leader = leaderOf(board, market.id);
  return (
    <section className="cu-paper cu-market" aria-label={market.name}>
      <Locator anchor={market.anchor} />
      <div className="mg-spread">
        <div>
          <h3>{market.name}</h3>
          <p className="muted cu-leader row">
            {leader ? (
              <>
                <Crown size={14} role="img" aria-hidden={false} aria-label="Led by" /> <TeamBadge team={leader} />
              </>
            ) : (
              'Nobody leads'
            )}
            {isWanted && <Tag tone="accent">Objective</Tag>}
          </p>
        </div>
        <p className="cu-price">
          <Figure title={`An empty share, for ${buyer ? names.team(buyer) : 'a newcomer'}`} lines={price} />
          <small>a share</small>
        </p>
      </div>
      <ul className="plain-list cu-shares wrap">
        {sharesIn(board, market.id).map((holder, share) => {
          const held = holder ? `held by ${names.team(holder)}` : 'empty';
          if (!shopping || holder === buyer) {
            return (
              <li key={share}>
                {holder ? (
                  <Explain
                    key={holder}
                    className={classes('cu-holding centred', holder === buyer && 'is-own')}
                    title={`A share ${held}`}
                    detail={<ShareFacts holder={holder} />}
                  >
                    <Emblem team={holder} />
                    <span className="visually-hidden">{held}</span>
                  </Explain>
                ) : (
                  <span className="cu-holding centred" role="img" aria-label={held} title={held} />
                )}
              </li>
            );
          }
          const cost = total(sharePrice(board, market, buyer, say, holder !== null));
          const chosen = shopping.has(market.id, share);
          const dear = !chosen && cost > shopping.left;
          return (
            <li key={share}>
              <button
                type="button"
                className="cu-holding centred"
                aria-label={say`Share ${share + 1}, ${held}, ${cost} Capital`}
                title={dear ? say`It costs ${cost} Capital, and your basket leaves ${shopping.left}.` : held}
                aria-pressed={chosen}
                disabled={dear}
                onClick={() => shopping.toggle(market.id, share)}
              >
                {holder && <Emblem key={holder} team={holder} />}
                <b className="centred">{chosen ? <Check size={14} strokeWidth={4} /> : cost}</b>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function ShareFacts({ holder }: { holder: CorporationId }): ReactNode {
  const { say } = useFacts();
  const shares = inForce(useFacts().board, 'sharesPerCapital', holder);
  return (
    <p>
      {say`It earns 1 Capital a round for every`} {plural(shares, 'share')} that it holds. A rival can take this one
      over, for {TAKEOVER_SURCHARGE} more than an empty share costs.
    </p>
  );
}
