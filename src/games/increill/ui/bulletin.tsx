import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { Glyph } from '../../../client/kit/glyph.tsx';
import type { Seat } from '../../../engine/types.ts';
import { HAZARD_NAMES } from '../public/tables.ts';
import { Dice } from './dice.tsx';
import { PICTURES } from './pictures.ts';
import type { Scene } from './scenes.ts';
import { KIND_NAMES } from './words.ts';

const INKS = { none: undefined, earthquake: '#5a3a17', eruption: '#b3300f', tsunami: '#1b5a8c' };

interface BulletinProps {
  /** This round's, as far as they have been shown. */
  scenes: readonly Scene[];
  shown: Scene | undefined;
  seat: Seat | undefined;
  onRecall(scene: Scene): void;
}

/** The round's three rolls. A tap shows one again on the chart. */
export function Bulletin({ scenes, shown, seat, onRecall }: BulletinProps): ReactNode {
  return (
    <section className="inc-bulletin" aria-label="This round’s disasters">
      {scenes.map((scene) => {
        if (scene.subject.type !== 'plates-moved') return null;
        const { movement } = scene.subject;
        const place = movement.kind === 'none' ? 'No disaster' : HAZARD_NAMES[movement.hazard];
        const hurt = scene.harms.some((harm) => harm.seat === seat);
        return (
          <button
            key={scene.upTo}
            type="button"
            className={classes('control centred', hurt && 'is-hurtful')}
            aria-label={`${KIND_NAMES[movement.kind]}: ${place}${hurt ? ', which struck your party' : ''}`}
            aria-pressed={scene.upTo === shown?.upTo}
            onClick={() => onRecall(scene)}
          >
            <Glyph of={PICTURES[movement.kind]} color={INKS[movement.kind]} />
            <span className="inc-bulletin-place">{place}</span>
            <Dice roll={movement.roll} red />
          </button>
        );
      })}
    </section>
  );
}
