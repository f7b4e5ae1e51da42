import type { ReactNode } from 'react';
import { at } from '../../../engine/lists.ts';
import { abilityText } from '../public/card-text.ts';
import { type BuildingId, buildingOf, CITIZENS_RECYCLED, citizenOf } from '../public/cards.ts';
import { buildObstacle, exchangeObstacle, recycleObstacle } from '../public/obstacles.ts';
import { costOf, spellCost } from '../public/payment.ts';
import type { PlayAsk } from '../public/types.ts';
import { BuildingCard, CardButton, CitizenCard, Showcase } from './cards.tsx';
import { recycling } from './chosen-move.ts';
import { describeBuilding } from './faction.tsx';
import { useChoice, useScene } from './scene.ts';
import { Commit, Payment, TableSheet, WhenAble } from './sheet-parts.tsx';
import { Stacks } from './stacks.tsx';

export function BuildingSheet({ id }: { id: BuildingId }): ReactNode {
  const { table, own, content, playing } = useScene();
  const building = buildingOf(content, id);
  const discount = playing?.discount ?? 0;
  const cost = costOf(building, discount);
  const saved = building.cost.misc - cost.misc;
  const faction = own && at(table.factions, own.seat);
  return (
    <TableSheet title={building.fullName}>
      <Showcase card={<BuildingCard id={id} content={content} discount={discount} />}>
        <p>{abilityText(id, content)}</p>
        <p>
          Worth <strong>{building.influence} Influence</strong>. Costs <strong>{spellCost(cost)}</strong>
          {saved > 0 && ` (${saved} Misc. off this turn)`}
        </p>
        <p className="em-flavour">{building.flavour}</p>
      </Showcase>
      {!faction?.buildings.includes(id) ? (
        <Payment obstacle={(ask) => buildObstacle(ask, id, content)} costs={[cost]} building={id}>
          {(pay) => <Commit verb="Build" action={{ type: 'build', building: id, pay }} />}
        </Payment>
      ) : id === 'marketplace' ? (
        <WhenAble obstacle={(ask) => exchangeObstacle(ask, content)}>{(ask) => <Exchange ask={ask} />}</WhenAble>
      ) : id === 'villa' ? (
        <WhenAble obstacle={(ask) => recycleObstacle(ask, content)}>{(ask) => <Recycle ask={ask} />}</WhenAble>
      ) : (
        <p className="em-reason">
          You have your {describeBuilding(id, faction, content)}.{' '}
          {id === 'firewall' ? 'It works by itself.' : 'It is offered in your Resource Phase.'}
        </p>
      )}
    </TableSheet>
  );
}

function Exchange({ ask }: { ask: PlayAsk }): ReactNode {
  const { pickUp } = useScene();
  return (
    <div className="em-picker">
      <h3 className="eyebrow">Tap the card to give, then a rival</h3>
      <Stacks
        label="Your resources"
        stock={ask.resources}
        verb="Give"
        onPick={(give) => pickUp({ type: 'aim', aim: { type: 'exchange', give } })}
      />
    </div>
  );
}

function Recycle({ ask }: { ask: PlayAsk }): ReactNode {
  const { content } = useScene();
  const hand = [...ask.citizens, ...ask.recruits];
  const [places, setPlaces] = useChoice('places', []);
  const toggle = (place: number): void =>
    setPlaces(
      places.includes(place) ? places.filter((other) => other !== place) : [...places, place].slice(-CITIZENS_RECYCLED),
    );
  return (
    <>
      <ul className="plain-list em-spread" aria-label="Citizens to discard">
        {hand.map((id, place) => (
          <li key={place}>
            <CardButton
              chosen={places.includes(place)}
              aria-label={citizenOf(content, id).name}
              aria-pressed={places.includes(place)}
              onClick={() => toggle(place)}
            >
              <CitizenCard id={id} content={content} />
            </CardButton>
          </li>
        ))}
      </ul>
      <Commit verb="Reassign" action={recycling(ask, places)} />
    </>
  );
}
