import { Check, ListOrdered, Plus, ReceiptText } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { classes } from '../../../../../client/kit/classes.ts';
import { Panel } from '../../../../../megagame/ui/panel.tsx';
import { narrate } from '../../../public/modules.ts';
import { isAtTables } from '../../../public/stages.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { type Open, useSeat } from '../../../ui/parts/seat.tsx';
import { Emblem, TeamBadge } from '../../../ui/parts/team.tsx';
import { toTop } from '../../../ui/parts/to-top.ts';
import type { Auction } from '../public/types.ts';

const TITLES: Record<Auction['stage'], string> = {
  closed: 'Turn order',
  bidding: 'Sealed bids',
  placing: 'Turn order so far',
  buying: 'Turn order',
};

/** Who has bid, or the order of buying, from the public view alone. */
export function Queue(): ReactNode {
  const { board, names } = useFacts();
  const { stage, waiting, queue } = board.auction;
  if (stage === 'closed' || isAtTables(board) || board.daily) return null;
  const line = stage === 'bidding' ? board.corporations : [...queue, ...waiting.filter((id) => !queue.includes(id))];
  return (
    <div>
      <h2 className="eyebrow">{TITLES[stage]}</h2>
      <ol className="plain-list cu-queue">
        {line.map((corporation) => {
          const done = !waiting.includes(corporation);
          const acting = stage !== 'bidding' && corporation === waiting[0];
          const place = queue.indexOf(corporation) + 1;
          const state = acting ? 'now' : done ? 'done' : 'to come';
          return (
            <li key={corporation} className={classes(acting && 'is-acting')} title={names.team(corporation)}>
              <Emblem team={corporation} />
              <span className="visually-hidden">
                {names.team(corporation)}, {state}
              </span>
              <b aria-hidden="true">{done && stage !== 'placing' ? <Check size={14} /> : place || '…'}</b>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** The queue so far, with a gap to step into before and after everyone in it. */
export function PlaceChoice({ decision }: { decision: Open<'place'> }): ReactNode {
  const { names } = useFacts();
  const { sending } = useSeat();
  const { queue } = decision.ask;
  const gap = (position: number): ReactNode => (
    <button
      type="button"
      className="cu-gap row"
      disabled={sending}
      onClick={() => decision.act({ type: 'place', position })}
    >
      <Plus size={16} /> {position === 0 ? 'Go first' : `Go after ${names.team(queue[position - 1] ?? null)}`}
    </button>
  );
  return (
    <Panel title="Your place" icon={<ListOrdered size={18} />}>
      <p className="muted">Go early for empty shares at low prices, or late so that few can take yours over.</p>
      <div ref={toTop} className="cu-gaps one-column">
        {gap(0)}
        {queue.map((corporation, index) => (
          <Fragment key={corporation}>
            <TeamBadge team={corporation} />
            {gap(index + 1)}
          </Fragment>
        ))}
      </div>
    </Panel>
  );
}

/** The purchases of the latest round that had any, last first, with what the viewer's own list missed. */
export function Purchases(): ReactNode {
  const { events, reference } = useFacts();
  const all = events.filter((event) => event.type === 'bought' || event.type === 'not-bought');
  const round = all.at(-1)?.round;
  if (round === undefined) return null;
  return (
    <Panel title={`Bought in round ${round}`} icon={<ReceiptText size={18} />}>
      <ul className="plain-list cu-ruled cu-purchases">
        {all
          .filter((event) => event.round === round)
          .toReversed()
          .map((event, index) => (
            <li key={index}>
              <Emblem team={event.corporation} /> {narrate(event, { reference })}
            </li>
          ))}
      </ul>
    </Panel>
  );
}
