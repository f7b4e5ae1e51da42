import dagger from 'glyph:cloak-dagger';
import { Hourglass, Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../client/kit/button.tsx';
import { classes } from '../../../client/kit/classes.ts';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { Marks } from '../../../client/kit/marks.tsx';
import { at, count } from '../../../engine/lists.ts';
import { signed } from '../../../engine/words.ts';
import { effectText } from '../public/card-text.ts';
import { type Building, type CitizenId, citizenOf, isAimed } from '../public/cards.ts';
import {
  buildObstacle,
  citizenObstacle,
  exchangeObstacle,
  recycleObstacle,
  traitorObstacle,
} from '../public/obstacles.ts';
import { costOf, spellCost } from '../public/payment.ts';
import type { SeatView } from '../public/types.ts';
import { seatStyle } from './art.ts';
import { BuildingCard, CardButton, CitizenCard } from './cards.tsx';
import { Charges, describeBuilding } from './faction.tsx';
import { Influence } from './influence.tsx';
import { type Scene, useScene } from './scene.ts';
import { Stacks } from './stacks.tsx';
import { STANDING_NAMES } from './standing-sheet.tsx';
import { marksOn, marksOnStack } from './traces.ts';

/** The viewer's own side of the table. */
export function Headquarters({ own }: { own: SeatView }): ReactNode {
  const scene = useScene();
  const { table, content, ask, playing, name, pickUp } = scene;
  const { seat } = own;
  const held = (ids: CitizenId[], waiting: boolean): ReactNode[] =>
    [...new Set(ids)].map((id) => (
      <HeldCitizen key={id} id={id} copies={count(ids, (other) => other === id)} waiting={waiting} />
    ));
  return (
    <section
      className={classes(
        'em-own framed one-column',
        table.active === seat && 'is-active',
        ask?.type === 'react' && 'is-threatened',
      )}
      style={seatStyle(seat)}
      aria-label="Your faction"
    >
      <Marks marks={marksOn(seat, scene)} />
      <div className="em-nameplate row wrap">
        <Influence seat={seat} />
        <strong className="ellipsis">
          <bdi translate="no">{name(seat)}</bdi>
        </strong>
        {at(table.factions, seat).traitors.map(({ citizen }, position) => (
          <Button
            key={position}
            tone="danger"
            className={classes(playing && !traitorObstacle(playing, position, 'expel', content) && 'is-lit')}
            aria-label={`${citizenOf(content, citizen).name} planted on you`}
            onClick={() => pickUp({ type: 'traitor', position })}
          >
            <Glyph of={dagger} /> {signed(-content.traitor.penalty)}
          </Button>
        ))}
        <Button className="em-standing" onClick={() => pickUp({ type: 'standing' })}>
          <Shield size={16} />
          <span className="visually-hidden">Standing answer:</span> {STANDING_NAMES[own.standing]}
        </Button>
      </div>
      <ul className="plain-list em-five em-plots" aria-label="Your buildings">
        {content.buildings.map((building) => (
          <Plot key={building.id} building={building} own={own} />
        ))}
      </ul>
      <div className="em-purse" data-place={seat}>
        <Stacks
          label="Your resources"
          stock={own.resources}
          marks={(id) => marksOnStack(id, scene)}
          onPick={(id) => pickUp({ type: 'resource', id })}
        />
      </div>
      <ul className="plain-list em-retinue" aria-label="Your Citizens">
        {held(own.citizens, false)}
        {held(own.recruits, true)}
        {own.citizens.length + own.recruits.length === 0 && <li className="em-nobody muted">No Citizens in hand</li>}
      </ul>
    </section>
  );
}

function Plot({ building, own }: { building: Building; own: SeatView }): ReactNode {
  const scene = useScene();
  const { table, content, playing, focus, pickUp } = scene;
  const { id } = building;
  const faction = at(table.factions, own.seat);
  const built = faction.buildings.includes(id);
  const discount = table.active === own.seat ? table.progress.discount : 0;
  const affordable = playing !== undefined && !buildObstacle(playing, id, content);
  const status = built ? statusOf(building, own, scene) : undefined;
  const price = `costs ${spellCost(costOf(building, discount))}${affordable ? ', which you can pay' : ''}`;
  return (
    <li>
      <CardButton
        className={built ? 'is-built' : 'is-plan'}
        lit={(affordable || status === 'Use') && focus?.type !== 'aim'}
        aria-label={built ? `${describeBuilding(id, faction, content)}: ${status}` : `${building.name}: ${price}`}
        onClick={() => pickUp({ type: 'building', id })}
      >
        <BuildingCard
          id={id}
          content={content}
          discount={discount}
          status={id === 'firewall' && built ? <Charges left={faction.charges} /> : status}
        />
      </CardButton>
    </li>
  );
}

function statusOf({ id }: Building, { seat }: SeatView, { table, content, playing }: Scene): string {
  const mine = table.active === seat;
  if (mine && table.progress.built.includes(id)) return 'Next turn';
  if (id === 'propaganda' && mine && at(table.factions, seat).doubledIn === table.round - 1) return 'Resting';
  const obstacle = { marketplace: exchangeObstacle, villa: recycleObstacle }[id as string];
  return playing && obstacle && !obstacle(playing, content) ? 'Use' : 'Built';
}

function HeldCitizen({ id, copies, waiting }: { id: CitizenId; copies: number; waiting: boolean }): ReactNode {
  const { content, ask, playing, focus, answer, pickUp } = useScene();
  const { name, effect } = citizenOf(content, id);
  const blocks = !waiting && ask?.type === 'react' && ask.blocker === id;
  const playable = !waiting && playing !== undefined && !citizenObstacle(playing, id, content);
  const chosen = !waiting && focus?.type === 'aim' && focus.aim.type === 'play' && focus.aim.citizen === id;
  const tap = (): void => {
    if (blocks) answer({ type: 'block', citizen: id });
    else if (chosen) pickUp(undefined);
    else if (playable && isAimed(effect)) pickUp({ type: 'aim', aim: { type: 'play', citizen: id } });
    else pickUp({ type: 'citizen', id, waiting });
  };
  const title = `${name}${copies > 1 ? ` × ${copies}` : ''}${waiting ? ', waits a turn' : ''}`;
  return (
    <li>
      <CardButton
        stack={copies > 1}
        dark={waiting}
        lit={blocks || (playable && focus?.type !== 'aim')}
        chosen={chosen}
        aria-label={`${title}: ${effectText(effect, content)}`}
        onClick={tap}
      >
        <CitizenCard id={id} content={content} />
        {copies > 1 && <span className="em-tally">{copies}</span>}
        {waiting && (
          <span className="em-waits row">
            <Hourglass size={11} /> Next turn
          </span>
        )}
      </CardButton>
    </li>
  );
}
