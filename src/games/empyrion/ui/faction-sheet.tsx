import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { Segmented } from '../../../client/kit/controls.tsx';
import { Explain } from '../../../client/kit/explain.tsx';
import { at } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { plural } from '../../../engine/words.ts';
import { abilityText } from '../public/card-text.ts';
import { type BuildingId, buildingOf, duelAt } from '../public/cards.ts';
import { RESOURCE_NAMES, RESOURCES, type Resource } from '../public/resources.ts';
import type { ResourceAsk } from '../public/types.ts';
import { BuildingCard, CardButton, ResourceCard } from './cards.tsx';
import { commandeering } from './chosen-move.ts';
import { Charges, describeBuilding } from './faction.tsx';
import { noteOn, spellBounds } from './notes.ts';
import { useChoice, useScene } from './scene.ts';
import { Commit, TableSheet } from './sheet-parts.tsx';

/** All that is known of a faction. In the viewer's Resource Phase it is where they commandeer. */
export function FactionSheet({ seat }: { seat: Seat }): ReactNode {
  const { ask, name } = useScene();
  return ask?.type === 'resource' ? (
    <TableSheet title={`Commandeer from ${name(seat)}`}>
      <Commandeer ask={ask} rival={seat} />
    </TableSheet>
  ) : (
    <TableSheet title={name(seat)}>
      <NotedHand seat={seat} />
      <Estate seat={seat} />
    </TableSheet>
  );
}

function Estate({ seat }: { seat: Seat }): ReactNode {
  const { table, content } = useScene();
  const faction = at(table.factions, seat);
  return (
    <div className="em-picker">
      <h3 className="eyebrow">Buildings</h3>
      <ul className="plain-list em-five em-plots">
        {content.buildings.map(({ id, name, fullName }) => {
          const built = faction.buildings.includes(id);
          const status = id === 'firewall' ? <Charges left={faction.charges} /> : 'Built';
          return (
            <li key={id}>
              <Explain
                title={fullName}
                detail={abilityText(id, content)}
                className={classes('em-piece', built ? 'is-built' : 'is-plan')}
              >
                <BuildingCard id={id} content={content} status={built ? status : undefined} />
                <span className="visually-hidden">{built ? describeBuilding(id, faction, content) : `No ${name}`}</span>
              </Explain>
            </li>
          );
        })}
      </ul>
      {faction.traitors.length > 0 && <p className="error">Harbours {plural(faction.traitors.length, 'Traitor')}.</p>}
    </div>
  );
}

interface NotedHandProps {
  seat: Seat;
  chosen?: Resource | undefined;
  onChoose?(resource: Resource): void;
}

function NotedHand({ seat, chosen, onChoose }: NotedHandProps): ReactNode {
  const scene = useScene();
  const note = noteOn(scene, seat);
  const { resources, citizens } = at(scene.table.factions, seat);
  return (
    <div className="em-picker">
      <h3 className="eyebrow">
        <bdi translate="no">{scene.name(seat)}</bdi> holds {plural(resources, 'resource')} and{' '}
        {plural(citizens, 'Citizen')}
      </h3>
      <ul className="plain-list em-five em-noted" aria-label={`What is known of ${scene.name(seat)}’s hand`}>
        {RESOURCES.map((resource) => (
          <li key={resource} className={classes(note.least[resource] > 0 && 'is-sure')}>
            <CardButton
              dark={note.most[resource] === 0}
              chosen={chosen === resource}
              aria-label={`${RESOURCE_NAMES[resource]}: ${spellBounds(note, resource)}`}
              aria-pressed={onChoose && chosen === resource}
              disabled={!onChoose}
              onClick={() => onChoose?.(resource)}
            >
              <ResourceCard resource={resource} />
            </CardButton>
            <span aria-hidden="true">{spellBounds(note, resource)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Commandeer({ ask, rival }: { ask: ResourceAsk; rival: Seat }): ReactNode {
  const { table, content, name, choices, choose } = useScene();
  const { reparations } = duelAt(table.factions.length, content);
  const { first, using } = choices;
  const [second, setSecond] = useChoice('second', { rival });
  const ways = ask.doubleCommandeer.map((id) => ({ value: id, label: `Two, with ${buildingOf(content, id).name}` }));
  return (
    <>
      <NotedHand seat={rival} chosen={first} onChoose={(resource) => choose('first', resource)} />
      <FirewallWarning rival={rival} spent={0} />
      {ways.length > 0 && (
        <Segmented<BuildingId | undefined>
          label="Attempts"
          value={using}
          choices={[{ value: undefined, label: 'One attempt' }, ...ways]}
          onChange={(id) => choose('using', id)}
        />
      )}
      {using && (
        <>
          {ask.rivals.length > 1 && (
            <Segmented
              label="Rival for the second attempt"
              value={second.rival}
              choices={ask.rivals.map((value) => ({ value, label: name(value) }))}
              onChange={(seat) => setSecond({ rival: seat })}
            />
          )}
          <NotedHand
            seat={second.rival}
            chosen={second.resource}
            onChoose={(resource) => setSecond({ ...second, resource })}
          />
          <FirewallWarning rival={second.rival} spent={second.rival === rival ? 1 : 0} />
          <p className="error">If neither attempt gains a card, you lose your {buildingOf(content, using).name}.</p>
        </>
      )}
      {reparations > 0 && (
        <p className="em-reason">
          Hit or miss, {name(rival)} then draws {plural(reparations, 'resource')} in reparations.
        </p>
      )}
      <Commit
        verb="Commandeer"
        action={
          commandeering(rival, choices) ?? `Tap ${using ? 'a resource for each attempt' : 'the resource to demand'}.`
        }
      />
    </>
  );
}

function FirewallWarning({ rival, spent }: { rival: Seat; spent: number }): ReactNode {
  const { table, name } = useScene();
  if (at(table.factions, rival).charges <= spent) return null;
  return <p className="em-reason">{name(rival)}’s Firewall will deny this attempt, and use up a charge.</p>;
}
