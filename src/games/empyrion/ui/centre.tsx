import type { ReactNode } from 'react';
import { plural } from '../../../engine/words.ts';
import { recruitObstacle } from '../public/obstacles.ts';
import { cardsIn, sizeOf } from '../public/resources.ts';
import type { Threat } from '../public/types.ts';
import { CardBack, CardButton, CitizenCard, ExplainedCitizen, ResourceCard } from './cards.tsx';
import { useScene } from './scene.ts';
import { Skyline } from './skyline.tsx';
import { Stacks } from './stacks.tsx';

/** The middle of the table: the decks, or the hand that an Informant has laid open. */
export function Centre(): ReactNode {
  const { table, ask, name, answer } = useScene();
  return (
    <section className="em-centre row" data-place="centre" aria-label="The city">
      <svg className="em-skyline" viewBox="0 0 320 100" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <Skyline />
      </svg>
      {ask?.type === 'inspect' ? (
        <Stacks
          label={`${name(ask.rival)}’s resources`}
          stock={ask.resources}
          verb="Take"
          lit
          onPick={(resource) => answer({ type: 'take', resource })}
        />
      ) : (
        <>
          <ResourcePiles />
          <div className="em-spotlight">
            {table.step.type === 'react' ? (
              <ThreatCard threat={table.step.threat} />
            ) : (
              <p className="em-round">
                Round <b>{table.round}</b>
              </p>
            )}
          </div>
          <CitizenPiles />
        </>
      )}
    </section>
  );
}

function ThreatCard({ threat }: { threat: Threat }): ReactNode {
  const { content } = useScene();
  if (threat.type === 'commandeer') return <ResourceCard resource={threat.resource} />;
  return <ExplainedCitizen id={threat.citizen} content={content} />;
}

function ResourcePiles(): ReactNode {
  const { table, events, ask, answer, pickUp } = useScene();
  const gathering = ask?.type === 'resource';
  const lastPaid = events.flatMap((event) => ('paid' in event ? event.paid : []));
  const top = lastPaid.findLast((card) => table.resourceDiscards[card] > 0) ?? cardsIn(table.resourceDiscards)[0];
  const tapDeck = (): void =>
    gathering && ask.doubleGather !== 'ready' ? answer({ type: 'gather', cards: 1 }) : pickUp({ type: 'gather' });
  return (
    <>
      <Pile
        anchor="resource-discards"
        name="Resource discards"
        caption="Spent"
        cards={sizeOf(table.resourceDiscards)}
        onTap={() => pickUp({ type: 'resource-discards' })}
      >
        {top && <ResourceCard resource={top} />}
      </Pile>
      <Pile
        anchor="resource-deck"
        name="Gather from the Resource deck"
        caption="Gather"
        cards={table.resourceDeck}
        lit={gathering}
        onTap={tapDeck}
      >
        <CardBack deck="resource" />
      </Pile>
    </>
  );
}

function CitizenPiles(): ReactNode {
  const { table, content, playing, focus, pickUp } = useScene();
  const top = table.citizenDiscards.at(-1);
  return (
    <>
      <Pile
        anchor="citizen-deck"
        name="Recruit from the Citizen deck"
        caption="Recruit"
        cards={table.citizenDeck}
        lit={playing && focus?.type !== 'aim' && !recruitObstacle(playing)}
        onTap={() => pickUp({ type: 'recruit' })}
      >
        <CardBack deck="citizen" />
      </Pile>
      <Pile
        anchor="citizen-discards"
        name="Citizen discards"
        caption="Retired"
        cards={table.citizenDiscards.length}
        onTap={() => pickUp({ type: 'citizen-discards' })}
      >
        {top && <CitizenCard id={top} content={content} />}
      </Pile>
    </>
  );
}

interface PileProps {
  anchor: string;
  name: string;
  caption: string;
  cards: number;
  lit?: boolean | undefined;
  onTap(): void;
  /** The top card. */
  children: ReactNode;
}

function Pile({ anchor, name, caption, cards, lit, onTap, children }: PileProps): ReactNode {
  return (
    <div className="em-pile one-column">
      <CardButton
        stack={cards > 1}
        lit={lit}
        data-place={anchor}
        aria-label={`${name}, ${plural(cards, 'card')}`}
        onClick={onTap}
      >
        {cards > 0 ? children : <span className="em-space" />}
        <span className="em-tally">{cards}</span>
      </CardButton>
      <span aria-hidden="true">{caption}</span>
    </div>
  );
}
