import { Radiation } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Confirm } from '../../../../../client/kit/sheet.tsx';
import { capitalised, listed, plural } from '../../../../../engine/words.ts';
import { Notice, Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { type Board, standingOf } from '../../../public/board.ts';
import { narrate } from '../../../public/modules.ts';
import type { RegionId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { useSeen } from '../../../ui/parts/seen.ts';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import type { Warhead } from '../public/types.ts';
import { ARMING, isReady } from '../public/warheads.ts';
import { OrderTile } from './order-tile.tsx';
import { toggled } from './region-orders.tsx';
import { type OrdersEditor, useMapScreen } from './screen-state.ts';
import { StrikeToll } from './strike.tsx';

export function whenOf(board: Board, warhead: Warhead): string {
  return isReady(board, warhead) ? 'Can fire now' : 'Can fire next round';
}

/** Tells of others' warheads as they are aimed and as they become ready, on any screen, until it is acknowledged. */
export function WarheadAlert(): ReactNode {
  const { board, events, reference } = useFacts();
  const own = useSeat().view.team?.id;
  const [seen, acknowledge] = useSeen('warheads', events);
  const warnings = board.map.armed.flatMap(({ nation, region }) => {
    const latest = events
      .slice(seen)
      .findLast((event) => event.type === 'warhead' && event.nation === nation && event.region === region);
    return latest && nation !== own ? (narrate(latest, { reference }) ?? []) : [];
  });
  if (warnings.length === 0) return null;
  return (
    <div className="cu-alert row" data-tone="danger">
      <Radiation size={18} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className="cu-announcements one-column" role="alert" tabIndex={0}>
        {warnings.map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
      </div>
      <Button onClick={acknowledge}>Understood</Button>
    </div>
  );
}

/** Every armed warhead, and what strikes have left to repair. A commander may stand down their own. */
export function Warheads(): ReactNode {
  const { board, reference, names, say } = useFacts();
  const { view, sending } = useSeat();
  const decision = useDecision('warheads');
  const [asking, setAsking] = useState<RegionId>();
  const { armed, fallout } = board.map;
  const ruins = reference.cities.filter(({ id }) => board.cities[id]?.ruined).map(({ name }) => name);
  if (armed.length + ruins.length + fallout === 0) return null;
  return (
    <Panel title={say`Warheads and ruins`} icon={<Radiation size={18} />}>
      {armed.length > 0 && (
        <>
          <ul className="plain-list cu-ruled">
            {armed.map((warhead) => (
              <li key={`${warhead.nation} ${warhead.region}`} className="mg-wrap">
                <TeamBadge team={warhead.nation} /> at {names.the.region(warhead.region)}
                <Tag tone={isReady(board, warhead) ? 'danger' : 'warn'}>{whenOf(board, warhead)}</Tag>
                {decision && warhead.nation === view.team?.id && (
                  <Button
                    aria-label={`Stand down from ${names.the.region(warhead.region)}`}
                    disabled={sending}
                    onClick={() => setAsking(warhead.region)}
                  >
                    Stand down
                  </Button>
                )}
              </li>
            ))}
          </ul>
          <p className="muted">
            The {say`Council`} can disarm {say`a nation`}, and {say`an Intelligence Officer`} can sabotage its launch.
            Units can leave, and {say`a nation`} that is threatened may arm in reply.
          </p>
        </>
      )}
      {ruins.length > 0 && (
        <p>
          In ruins: {listed(ruins)}. Any {say`Intelligence Officer`} can rebuild a city.
        </p>
      )}
      {fallout > 0 && (
        <p>
          Fallout adds {fallout} to the threat of the crisis, until {say`Intelligence Officers`} clear it.
        </p>
      )}
      {asking && decision?.ask.aimed.includes(asking) && (
        <Confirm
          title={`Stand down from ${names.the.region(asking)}?`}
          verb="Stand it down"
          onConfirm={() => decision.act({ type: 'stand-down', region: asking })}
          onClose={() => setAsking(undefined)}
        >
          Everyone is told at once. You keep the {say`warhead`}, and arming it again takes another round.
        </Confirm>
      )}
    </Panel>
  );
}

/** The warheads aimed at a region, and for a commander the way to aim or fire one. */
export function NuclearOrders({ region }: { region: RegionId }): ReactNode {
  const { board, names, say } = useFacts();
  const { command } = useMapScreen();
  const decision = useDecision('warheads');
  return (
    <>
      {board.map.armed
        .filter((warhead) => warhead.region === region)
        .map((warhead) => (
          <Notice key={warhead.nation} tone="danger">
            {capitalised(names.the.team(warhead.nation))} {say`has a warhead aimed here, which can be fired`}{' '}
            {isReady(board, warhead) ? 'in this round' : 'in the next round'}.
          </Notice>
        ))}
      {command?.ask.targets.includes(region) && <StrikeOrder command={command} region={region} />}
      {decision && !decision.ask.aimed.includes(region) && <ArmOrder region={region} />}
    </>
  );
}

function ArmOrder({ region }: { region: RegionId }): ReactNode {
  const { board, names, say } = useFacts();
  const { view, sending } = useSeat();
  const decision = useDecision('warheads');
  const [asking, setAsking] = useState(false);
  if (!decision || !view.team) return null;
  const { barred, aimed } = decision.ask;
  const spare = standingOf(board, view.team.id).warheads - aimed.length;
  const where = names.the.region(region);
  return (
    <details className="cu-more" data-tone="danger">
      <summary>{say`Nuclear weapons`}</summary>
      <button
        type="button"
        className="cu-tile cu-order-tile"
        disabled={sending || barred !== null}
        onClick={() => setAsking(true)}
      >
        {say`Aim a warhead at`} {where}
        <small>
          {barred ??
            `It can be fired in the next round. You have ${plural(spare, say`warhead`, say`warheads`)} to spare.`}
        </small>
      </button>
      {asking && barred === null && (
        <Confirm
          title={say`Aim a warhead at ${where}?`}
          verb="Arm it"
          onConfirm={() => decision.act({ type: 'arm', region })}
          onClose={() => setAsking(false)}
        >
          <div className="mg-stack">
            <p>
              The whole world is told at once, you lose {say`${ARMING} stability`}, and the {say`Council takes`} up a
              motion to disarm you. If you then fire it in round {board.round + 1}:
            </p>
            <StrikeToll nation={view.team.id} region={region} />
          </div>
        </Confirm>
      )}
    </details>
  );
}

function StrikeOrder({ command, region }: { command: OrdersEditor; region: RegionId }): ReactNode {
  const { names, say } = useFacts();
  const [asking, setAsking] = useState(false);
  const { ask, orders } = command;
  const given = orders.strikes.includes(region);
  const changed = { ...orders, strikes: toggled(orders.strikes, region) };
  return (
    <>
      <OrderTile
        command={command}
        given={given}
        orders={changed}
        title={say`Nuclear strike on ${names.the.region(region)}`}
        note={say`${ask.numbers.strikeCost} Military. The warhead is armed until this round ends.`}
        onTap={() => (given ? command.write(changed) : setAsking(true))}
      />
      {asking && (
        <Confirm
          title={`Strike ${names.the.region(region)}?`}
          verb="Add the strike"
          onConfirm={() => command.write(changed)}
          onClose={() => setAsking(false)}
        >
          <StrikeToll nation={ask.nation} region={region} />
        </Confirm>
      )}
    </>
  );
}
