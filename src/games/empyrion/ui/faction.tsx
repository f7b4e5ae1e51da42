import { aimsOf } from '../public/candidates.ts';
import { check } from '../public/check.ts';
import { targetObstacle } from '../public/obstacles.ts';
import { ExplainedCitizen, Pip } from './cards.tsx';
import './faction.css';
import dagger from 'glyph:cloak-dagger';
import { Layers, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { Marks } from '../../../client/kit/marks.tsx';
import { Player } from '../../../client/kit/player.tsx';
import { at, range } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { plural } from '../../../engine/words.ts';
import { type BuildingId, buildingOf, type Content, citizenOf, FIREWALL_CHARGES } from '../public/cards.ts';
import type { FactionView, Hand, Note, PlayAsk } from '../public/types.ts';
import { BUILDING_ART, seatStyle } from './art.ts';
import { Influence } from './influence.tsx';
import { certainties, noteOn, spellCertainties } from './notes.ts';
import { type Aim, type Scene, useScene } from './scene.ts';
import { marksOn } from './traces.ts';

/** Somebody else's place at the table. */
export function FactionPanel({ seat }: { seat: Seat }): ReactNode {
  const scene = useScene();
  const { table, content, ask, playing, focus, seats, online, name, pickUp } = scene;
  const faction = at(table.factions, seat);
  const note = noteOn(scene, seat);
  const open = scene.view.secrets?.[seat];
  const aim = focus?.type === 'aim' ? focus.aim : undefined;
  const obstacle = aim && playing && aimObstacle(playing, aim, seat, content);
  const tap = (): void => {
    if (!aim || !playing) pickUp({ type: 'faction', seat });
    else if (!obstacle) release(scene, playing, aim, seat);
  };
  const { step } = table;
  const facts = [...describeHoldings(faction, content), ...spellCertainties(note)];
  return (
    <li
      className={classes(
        'em-faction row framed',
        table.active === seat && step.type !== 'over' && 'is-active',
        step.type === 'react' && step.threat.rival === seat && 'is-threatened',
        (aim ? !obstacle : ask?.type === 'resource') && 'is-lit',
      )}
      style={seatStyle(seat)}
      data-place={seat}
    >
      <Influence seat={seat} />
      <button
        type="button"
        className="em-dossier"
        aria-label={`${name(seat)}: ${obstacle ?? facts.join(', ')}`}
        aria-disabled={Boolean(obstacle)}
        onClick={tap}
      >
        <strong>
          <Player seat={at(seats, seat)} online={online.includes(seat)} />
        </strong>
        <span className="em-counts">
          <span>
            <Layers /> {faction.resources}
          </span>
          <span>
            <UserRound /> {faction.citizens}
          </span>
          {faction.traitors.length > 0 && (
            <span className="error">
              <Glyph of={dagger} /> {faction.traitors.length}
            </span>
          )}
        </span>
        <span className="em-estate">
          {content.buildings.map(({ id }) => (
            <span key={id} className={classes('row', faction.buildings.includes(id) && 'is-built')}>
              <Glyph of={BUILDING_ART[id]} />
              {id === 'firewall' && faction.charges > 0 && <Charges left={faction.charges} />}
            </span>
          ))}
        </span>
        <span className="em-note">{obstacle ?? <Certainties note={note} />}</span>
      </button>
      <Marks marks={marksOn(seat, scene)} />
      {open && <OpenCitizens hand={open} content={content} />}
    </li>
  );
}

function OpenCitizens({ hand, content }: { hand: Hand; content: Content }): ReactNode {
  return (
    <div className="em-open-citizens">
      {[...hand.citizens, ...hand.recruits].map((id, index) => (
        <ExplainedCitizen key={index} id={id} content={content} />
      ))}
    </div>
  );
}

export function Charges({ left }: { left: number }): ReactNode {
  return (
    <span className="em-charges">
      {range(FIREWALL_CHARGES).map((charge) => (
        <i key={charge} className={classes(charge < left && 'is-charged')} />
      ))}
    </span>
  );
}

export function describeBuilding(id: BuildingId, { charges }: FactionView, content: Content): string {
  const { name } = buildingOf(content, id);
  return id === 'firewall' ? `${name} with ${plural(charges, 'charge')}` : name;
}

function Certainties({ note }: { note: Note }): ReactNode {
  const known = certainties(note);
  if (known.length === 0) return <span className="em-unknown">No card known</span>;
  return known.map((resource) => (
    <span key={resource} className={classes('em-known row', note.most[resource] === 0 && 'is-lacking')}>
      <Pip resource={resource} />
      {note.least[resource]}
      {note.most[resource] > note.least[resource] && '+'}
    </span>
  ));
}

function describeHoldings(faction: FactionView, content: Content): string[] {
  return [
    plural(faction.resources, 'resource'),
    plural(faction.citizens, 'Citizen'),
    ...faction.buildings.map((id) => describeBuilding(id, faction, content)),
    ...(faction.traitors.length > 0 ? [plural(faction.traitors.length, 'Traitor')] : []),
  ];
}

function aimObstacle(ask: PlayAsk, aim: Aim, seat: Seat, content: Content): string | undefined {
  const rival = ask.rivals.find((one) => one.seat === seat);
  if (aim.type === 'play' && rival) return targetObstacle(citizenOf(content, aim.citizen).effect, rival, content);
  return check(ask, { ...aim, rival: seat }, content);
}

/** Makes the move, unless there is still a building to choose. */
function release({ answer, pickUp, content }: Scene, ask: PlayAsk, aim: Aim, rival: Seat): void {
  const plays = aim.type === 'play' ? aimsOf(ask, aim.citizen, content).filter((play) => play.rival === rival) : [];
  if (plays.length > 1) pickUp({ type: 'demolish', plays });
  else answer(plays[0] ?? { ...aim, rival });
}
