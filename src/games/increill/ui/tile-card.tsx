import { Footprints, PenTool, Skull } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../client/kit/button.tsx';
import { classes } from '../../../client/kit/classes.ts';
import { Explain, Sum } from '../../../client/kit/explain.tsx';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { capitalised, plural } from '../../../engine/words.ts';
import { GEOLOGY } from '../public/geology.ts';
import { placeName } from '../public/narrate.ts';
import { type Odds, oddsAt, type Threat } from '../public/odds.ts';
import type { Deed } from '../public/orders.ts';
import { DEPARTURE_ROUND, HAZARD_NAMES, POINTS, REGION_NAMES } from '../public/tables.ts';
import type { Content } from '../public/types.ts';
import { PICTURES } from './pictures.ts';
import type { Planning } from './planning.ts';
import { GROUND_NAMES, percent } from './words.ts';

type TileCardProps = { planning: Planning; content: Content; news: string | undefined };

/** All about the chosen tile, and what can be done there. `news` is what has befallen the viewer's party. */
export function TileCard({ planning, content, news }: TileCardProps): ReactNode {
  const { cursor, plan, orders, situation, yours } = planning;
  const odds = oddsAt(cursor, situation.world, content);
  const mapped = plan.hasMapped(cursor);
  const signalling = !plan.obstacleAt(cursor, 'rescue');
  const alarm = planning.refusal ?? news;
  const worth = cursor.points > 0 ? ` +${cursor.points}` : '';
  const arrives = orders.stretch.length === orders.route?.tiles.length;
  return (
    <section className="inc-tile-card" aria-label="The chosen tile">
      <div role="status">
        <h3>{capitalised(placeName(cursor.id, plan.terrain.atlas))}</h3>{' '}
        <p className={classes('inc-remark', (alarm || odds.adrift) && 'error')}>{alarm ?? remark(planning, odds)}</p>
      </div>
      <div className="inc-facts">
        <Fact
          icon={<Footprints size={15} />}
          value={orders.route?.cost ?? '–'}
          label={orders.route?.cost === 1 ? 'action' : 'actions'}
          title="The way there"
        >
          <Way planning={planning} />
        </Fact>
        <Fact
          icon={<PenTool size={15} />}
          value={mapped ? '✓' : `+${cursor.points}`}
          label={mapped ? 'mapped' : 'to map'}
          title={`Mapping scores ${plural(cursor.points, 'point')}`}
        >
          <p>{GROUND_NAMES[cursor.ground]}. Each party can map a tile once, for one action.</p>
        </Fact>
        <Fact
          icon={<Skull size={15} />}
          value={percent(odds.death)}
          label="death"
          title="The chance of losing a member"
          grave={odds.death > 0}
        >
          <Threats odds={odds} effect="death" />
        </Fact>
        <Fact
          icon={<Glyph of={PICTURES.injury} />}
          value={percent(odds.injury)}
          label="injury"
          title="The chance of injury"
        >
          <Threats odds={odds} effect="injury" />
        </Fact>
      </div>
      {yours && (
        <div className="inc-orders wrap">
          <OrderButton planning={planning} deed="move" label={arrives ? 'Move' : 'Head there'} />
          <OrderButton planning={planning} deed="map" label={mapped ? 'Mapped' : `Map${worth}`} />
          {signalling && <OrderButton planning={planning} deed="rescue" label={`Rescue +${POINTS.rescue}`} />}
        </div>
      )}
    </section>
  );
}

function remark({ cursor, plan, orders, situation }: Planning, odds: Odds): string {
  const closure = plan.terrain.closed.get(cursor);
  const { shelter, drift } = situation.world;
  if (odds.adrift) return 'This island leaves. A party that camps here is lost.';
  if (!orders.route) return orders.move.refusal ?? '';
  if (closure) return `Closed by a ${closure}: a party can leave, but not come back.`;
  if (shelter?.tile === cursor.id && !plan.rescued)
    return `Survivors wait here until the end of round ${shelter.until}.`;
  if (cursor.island === drift)
    return `${REGION_NAMES[cursor.region]} is adrift, and leaves after round ${DEPARTURE_ROUND - 1}.`;
  return `${cursor.hotSpot ? 'A volcano, and a hot spot' : GROUND_NAMES[cursor.ground]}.`;
}

interface FactProps {
  icon: ReactNode;
  value: ReactNode;
  label: string;
  title: string;
  grave?: boolean;
  children: ReactNode;
}

function Fact({ icon, value, label, title, grave, children }: FactProps): ReactNode {
  return (
    <Explain className={classes('inc-fact', grave && 'error')} title={title} detail={children}>
      <b>{value}</b>{' '}
      <span className="row">
        {icon}
        {label}
      </span>
    </Explain>
  );
}

function Way({ planning: { plan, orders, cursor } }: { planning: Planning }): ReactNode {
  const { route } = orders;
  if (!route?.tiles.length) return <p>{route ? 'The party is here.' : orders.move.refusal}</p>;
  const terms = route.tiles.map((tile, index) => {
    const exit = plan.terrain.exits(route.tiles[index - 1] ?? plan.tile).find(({ to }) => to === tile);
    return { label: `${tile.id}${tile.hotSpot ? ', a hot spot' : ''}`, value: exit?.cost };
  });
  return (
    <>
      <Sum terms={terms} total={plural(route.cost, 'action')} />
      {cursor.hotSpot && <p className="inc-geology">{GEOLOGY.hotSpot}</p>}
    </>
  );
}

function Threats({ odds, effect }: { odds: Odds; effect: Threat['effect'] }): ReactNode {
  if (odds.adrift) return <p>The island leaves before the dice are rolled, with everyone on it.</p>;
  const threats = odds.threats.filter((threat) => threat.effect === effect);
  if (threats.length === 0) return <p>No roll of the dice can do this to a party that ends its turn here.</p>;
  return (
    <>
      <Sum
        terms={threats.map(({ hazard, chance }) => ({ label: HAZARD_NAMES[hazard.id], value: percent(chance) }))}
        total={percent(odds[effect])}
      />
      <p className="muted">
        For a party that ends its turn here.
        {threats.length > 1 && ' The total is the chance of at least one, since several can strike together.'}
      </p>
    </>
  );
}

function OrderButton({ planning, deed, label }: { planning: Planning; deed: Deed; label: string }): ReactNode {
  const { cost, refusal } = planning.orders[deed];
  return (
    <Button aria-disabled={refusal !== undefined} title={refusal} onClick={() => planning.order(deed)}>
      {label} {!refusal && <small>{plural(cost, 'action')}</small>}
    </Button>
  );
}
