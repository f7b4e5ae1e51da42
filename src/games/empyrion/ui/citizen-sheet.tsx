import type { ReactNode } from 'react';
import { Segmented } from '../../../client/kit/controls.tsx';
import { at, must } from '../../../engine/lists.ts';
import { plural } from '../../../engine/words.ts';
import { effectText } from '../public/card-text.ts';
import { buildingOf, type CitizenId, citizenOf } from '../public/cards.ts';
import { cardsToSalvage, citizenObstacle, traitorObstacle, traitorPrice } from '../public/obstacles.ts';
import { anyCards } from '../public/payment.ts';
import type { Resource } from '../public/resources.ts';
import type { CitizenPlay, PlayAsk } from '../public/types.ts';
import { BuildingCard, CardButton, CitizenCard, Showcase } from './cards.tsx';
import { useChoice, useScene } from './scene.ts';
import { Commit, Payment, Picker, TableSheet, WhenAble } from './sheet-parts.tsx';

export function CitizenSheet({ id, waiting }: { id: CitizenId; waiting: boolean }): ReactNode {
  const { content } = useScene();
  const { name, effect, flavour, count } = citizenOf(content, id);
  const obstacle = (ask: PlayAsk): string | undefined =>
    citizenObstacle(waiting ? { ...ask, citizens: [] } : ask, id, content);
  return (
    <TableSheet title={name}>
      <Showcase card={<CitizenCard id={id} content={content} />}>
        <p>{effectText(effect, content)}</p>
        <p className="muted">The game has {count}.</p>
        <p className="em-flavour">{flavour}</p>
      </Showcase>
      {effect.type === 'block' && !waiting ? (
        <p className="em-reason">It is offered when a rival moves against you.</p>
      ) : (
        <WhenAble obstacle={obstacle}>{(ask) => <Play ask={ask} citizen={id} />}</WhenAble>
      )}
    </TableSheet>
  );
}

function Play({ ask, citizen }: { ask: PlayAsk; citizen: CitizenId }): ReactNode {
  const { content } = useScene();
  const [take, setTake] = useChoice('take', []);
  const most = cardsToSalvage(ask, citizenOf(content, citizen).effect);
  return (
    <>
      {most > 0 && (
        <Picker
          labels={['You take', 'Discard pile']}
          pool={ask.discards}
          most={most}
          chosen={take}
          onChange={setTake}
        />
      )}
      <Commit verb="Play" action={{ type: 'play', citizen, take }} />
    </>
  );
}

export function DemolishSheet({ plays }: { plays: CitizenPlay[] }): ReactNode {
  const { content, name, answer } = useScene();
  return (
    <TableSheet title={`Destroy which of ${name(must(at(plays, 0).rival))}’s buildings?`}>
      <ul className="plain-list em-choice">
        {plays.map((play) => {
          const building = buildingOf(content, must(play.building));
          return (
            <li key={building.id}>
              <CardButton
                lit
                aria-label={`Destroy ${building.name}, worth ${building.influence} Influence`}
                onClick={() => answer(play)}
              >
                <BuildingCard id={building.id} content={content} />
              </CardButton>
            </li>
          );
        })}
      </ul>
    </TableSheet>
  );
}

const WAYS = [
  { value: 'expel', label: 'Discard it' },
  { value: 'pass-on', label: 'Pass it on' },
] as const;

export function TraitorSheet({ position }: { position: number }): ReactNode {
  const { table, own, content, pickUp } = useScene();
  const [way, setWay] = useChoice('way', 'expel');
  const { citizen, passed } = at(at(table.factions, must(own).seat).traitors, position);
  const { name, flavour } = citizenOf(content, citizen);
  const { penalty, expelCost, passCost } = content.traitor;
  const commit = (pay: Resource[], ask: PlayAsk): ReactNode => {
    if (way === 'expel') return <Commit verb="Discard" action={{ type: way, traitor: position, pay }} />;
    const aim = { type: way, traitor: position, pay };
    return (
      <Commit
        verb="Choose a rival"
        action={{ ...aim, rival: at(ask.rivals, 0).seat }}
        onCommit={() => pickUp({ type: 'aim', aim })}
      />
    );
  };
  return (
    <TableSheet title={name}>
      <Showcase card={<CitizenCard id={citizen} content={content} />}>
        <p>
          It costs you {penalty} Influence while it stays. Pay {plural(expelCost, 'resource')} to discard it
          {passed ? '. It has been passed on once already.' : `, or ${passCost} to plant it on a rival.`}
        </p>
        <p className="em-flavour">{flavour}</p>
      </Showcase>
      {!passed && <Segmented label="How to be rid of it" value={way} choices={WAYS} onChange={setWay} />}
      <Payment
        obstacle={(ask) => traitorObstacle(ask, position, way, content)}
        costs={[anyCards(traitorPrice(way, content))]}
        choice={way === 'expel' ? 'pay' : 'payToPass'}
      >
        {commit}
      </Payment>
    </TableSheet>
  );
}
