import type { ReactNode } from 'react';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { sum } from '../../../engine/lists.ts';
import type { Narration, Seat } from '../../../engine/types.ts';
import { capitalised, listed, plural } from '../../../engine/words.ts';
import { atlasOf } from '../public/atlas.ts';
import { GEOLOGY } from '../public/geology.ts';
import { narrate, tellMovement } from '../public/narrate.ts';
import { AFTER_EFFECTS } from '../public/tables.ts';
import { afterEffectOf } from '../public/terrain.ts';
import type { IncreillPublic, PlateMovement } from '../public/types.ts';
import { Dice, Throws } from './dice.tsx';
import { PICTURES } from './pictures.ts';
import type { Harm, Scene, Subject } from './scenes.ts';
import { KIND_NAMES } from './words.ts';

interface Account {
  headline: string;
  dice?: ReactNode;
  geology?: string;
}

/** What is happening on the chart: the dice, who is hurt, and the geology behind it. */
export function Caption({ scene, narration }: { scene: Scene; narration: Narration<IncreillPublic> }): ReactNode {
  const { headline, dice, geology } = accountOf(scene.subject, narration);
  return (
    <div className="inc-caption">
      <h3>{headline}</h3>
      {dice && <div className="inc-throws wrap">{dice}</div>}
      {scene.harms.length > 0 && <p className="inc-harm">{tellHarms(scene.harms, narration.name)}</p>}
      {geology && <p className="inc-geology">{geology}</p>}
    </div>
  );
}

function tellHarms(harms: readonly Harm[], name: (seat: Seat) => string): string {
  const injured = harms.flatMap(({ type, seat }) => (type === 'injured' ? name(seat) : []));
  const losses = harms.flatMap((harm) => {
    if (harm.type === 'injured') return [];
    return `${name(harm.seat)} ${harm.left > 0 ? `loses ${plural(harm.lost, 'member')}` : 'is out of the game'}.`;
  });
  return [...losses, ...(injured.length > 0 ? [`Injured: ${listed(injured)}.`] : [])].join(' ');
}

function accountOf(subject: Subject, narration: Narration<IncreillPublic>): Account {
  if (subject.type === 'dice-rolled')
    return { headline: 'The plates move', dice: subject.movements.map(rollAndResult) };
  if (subject.type === 'plates-moved') return accountOfMovement(subject.movement, narration);
  const headline = narrate(subject, narration);
  switch (subject.type) {
    case 'order-rolled':
      return {
        headline: 'The highest roll goes first',
        dice: subject.rolls.map(({ seat, dice }) => (
          <span key={seat}>
            <bdi translate="no">{narration.name(seat)}</bdi> <Dice roll={dice} />
          </span>
        )),
      };
    case 'camped':
    case 'shelter-appeared':
      return { headline, dice: <Throws rolls={subject.rolls} /> };
    case 'sea-floor-spread':
      return { headline, geology: GEOLOGY.spreading };
    case 'drift-began':
      return { headline, dice: <Dice roll={subject.roll} />, geology: GEOLOGY.drift };
    case 'island-departed':
      return { headline, geology: GEOLOGY.departure };
    case 'travelled':
      return { headline };
  }
}

function rollAndResult({ kind, roll }: PlateMovement, index: number): ReactNode {
  return (
    <span key={index} className="inc-big-roll">
      <Dice roll={roll} red />
      <Glyph of={PICTURES[kind]} />
      {sum(roll)}: {KIND_NAMES[kind]}
    </span>
  );
}

function accountOfMovement(movement: PlateMovement, { reference }: Narration<IncreillPublic>): Account {
  const headline = capitalised(tellMovement(movement, atlasOf(reference)));
  const what = (
    <span>
      <Dice roll={movement.roll} red /> {KIND_NAMES[movement.kind]}
    </span>
  );
  if (movement.kind === 'none') return { headline, dice: what, geology: GEOLOGY.none };
  const effect = afterEffectOf(movement);
  const dice = (
    <>
      {what}
      <span>
        <Throws rolls={movement.locationRolls} /> Where
      </span>
      {movement.afterRoll && (
        <span>
          <Dice roll={movement.afterRoll} /> {effect ? capitalised(effect) : `No ${AFTER_EFFECTS[movement.kind]}`}
        </span>
      )}
    </>
  );
  return { headline, dice, geology: `${GEOLOGY[movement.kind]} ${effect ? GEOLOGY[effect] : ''}` };
}
