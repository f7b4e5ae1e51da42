import type { ReactNode } from 'react';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { HAZARD_NAMES } from '../public/tables.ts';
import { Dice } from './dice.tsx';
import { PICTURES } from './pictures.ts';
import type { Scene } from './scenes.ts';
import { KIND_NAMES } from './words.ts';

interface BulletinProps {
  /** This round's, as far as they have been shown. */
  scenes: readonly Scene[];
  shown: Scene | undefined;
  onRecall(scene: Scene): void;
}

/** The round's three rolls. A tap shows one again on the chart. */
export function Bulletin({ scenes, shown, onRecall }: BulletinProps): ReactNode {
  return (
    <section className="inc-bulletin" aria-label="This round’s disasters">
      {scenes.map((scene) => {
        if (scene.subject.type !== 'plates-moved') return null;
        const { movement } = scene.subject;
        const place = movement.kind === 'none' ? 'No disaster' : HAZARD_NAMES[movement.hazard];
        return (
          <button
            key={scene.upTo}
            type="button"
            aria-label={`${KIND_NAMES[movement.kind]}: ${place}`}
            aria-pressed={scene.upTo === shown?.upTo}
            onClick={() => onRecall(scene)}
          >
            <Glyph of={PICTURES[movement.kind]} className={`inc-kind-${movement.kind}`} />
            <span className="inc-bulletin-place">{place}</span>
            <Dice roll={movement.roll} red />
          </button>
        );
      })}
    </section>
  );
}
