import type { ReactNode } from 'react';
import { Button } from '../../../client/kit/button.tsx';
import { count, withId } from '../../../engine/lists.ts';
import { listed, plural } from '../../../engine/words.ts';
import { buildingOf } from '../public/cards.ts';
import { recruitObstacle } from '../public/obstacles.ts';
import { RECRUIT_COSTS, RECRUIT_PRICE } from '../public/payment.ts';
import { RESOURCE_NAMES, type Resource } from '../public/resources.ts';
import { CardBack, ExplainedCitizen, ResourceCard, Showcase } from './cards.tsx';
import { useScene } from './scene.ts';
import { Commit, Payment, TableSheet } from './sheet-parts.tsx';
import { Stacks } from './stacks.tsx';

export function GatherSheet(): ReactNode {
  const { table, content, ask, answer } = useScene();
  const double = ask?.type === 'resource' && ask.doubleGather === 'ready';
  return (
    <TableSheet title="Resource deck">
      <Showcase card={<CardBack deck="resource" />}>
        <p>
          {double
            ? `Your ${buildingOf(content, 'propaganda').name} lets you gather two cards now. It then rests for a turn.`
            : 'A player may gather its top card in their Resource Phase.'}
        </p>
        <p className="muted">{plural(table.resourceDeck, 'card')} left, and then the discards are shuffled.</p>
      </Showcase>
      {double && (
        <div className="actions">
          <Button onClick={() => answer({ type: 'gather', cards: 1 })}>Gather one</Button>
          <Button tone="primary" onClick={() => answer({ type: 'gather', cards: 2 })}>
            Gather two
          </Button>
        </div>
      )}
    </TableSheet>
  );
}

export function RecruitSheet(): ReactNode {
  return (
    <TableSheet title="Recruit a Citizen">
      <Showcase card={<CardBack deck="citizen" />}>
        <p>Draw the top Citizen, who is ready once this turn has ended.</p>
        <p>
          Costs <strong>{RECRUIT_PRICE}</strong>.
        </p>
      </Showcase>
      <Payment obstacle={recruitObstacle} costs={RECRUIT_COSTS}>
        {(pay) => <Commit verb="Recruit" action={{ type: 'recruit', pay }} />}
      </Payment>
    </TableSheet>
  );
}

export function ResourceSheet({ id }: { id: Resource }): ReactNode {
  const { table, content } = useScene();
  const card = withId(content.resources, id);
  const uses = content.buildings.filter(({ cost }) => cost.named.includes(id)).map(({ name }) => name);
  return (
    <TableSheet title={RESOURCE_NAMES[id]}>
      <Showcase card={<ResourceCard resource={id} />}>
        <p>Needed for {listed(id === 'food' ? [...uses, 'cheap recruiting'] : uses)}. It also pays as Misc.</p>
        <p className="muted">
          The game has {card.count}, with {table.resourceDiscards[id]} in the discard pile.
        </p>
        <p className="em-flavour">{card.flavour}</p>
      </Showcase>
    </TableSheet>
  );
}

export function ResourceDiscardsSheet(): ReactNode {
  const { table, pickUp } = useScene();
  return (
    <TableSheet title="Resource discards">
      <p className="muted">Payments lie here face up until the deck runs out.</p>
      <Stacks label="Discards" stock={table.resourceDiscards} onPick={(id) => pickUp({ type: 'resource', id })} />
    </TableSheet>
  );
}

export function CitizenDiscardsSheet(): ReactNode {
  const { table, content } = useScene();
  return (
    <TableSheet title="Citizen discards">
      <p className="muted">How many of each have retired since the deck was last shuffled.</p>
      <ul className="plain-list em-spread">
        {content.citizens.map(({ id, count: printed }) => {
          const retired = count(table.citizenDiscards, (other) => other === id);
          return (
            <li key={id}>
              <ExplainedCitizen id={id} content={content} dark={retired === 0}>
                <span className="em-tally">{`${retired} of ${printed}`}</span>
              </ExplainedCitizen>
            </li>
          );
        })}
      </ul>
    </TableSheet>
  );
}
