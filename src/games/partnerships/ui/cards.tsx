import './cards.css';
import briefcase from 'glyph:briefcase';
import capitol from 'glyph:capitol';
import microscope from 'glyph:microscope';
import microphone from 'glyph:old-microphone';
import handshake from 'glyph:shaking-hands';
import { ArrowLeftRight, Eye, Glasses, type LucideIcon, Search, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { Glyph } from '../../../client/kit/glyph.tsx';
import {
  BACKING_NAMES,
  type Backing,
  backingOf,
  type Face,
  TACTIC_EFFECTS,
  TACTIC_NAMES,
  type Tactic,
  tacticOf,
} from '../public/cards.ts';

export const EMBLEMS: Record<Backing, string> = {
  political: capitol,
  media: microphone,
  business: briefcase,
  expert: microscope,
};
const TACTIC_ICONS: Record<Tactic, LucideIcon> = {
  look: Glasses,
  swap: ArrowLeftRight,
  inspect: Search,
  exchange: Undo2,
};

export function describeCard(face: Face | null): string {
  return face ? `${BACKING_NAMES[backingOf(face)]}, ${TACTIC_NAMES[tacticOf(face)]}` : 'unknown card';
}

/** A card at the width of its box. One that is known but lies face down shows its back, with a note of what it is. */
export function CardArt({ face, up }: { face: Face | null; up: boolean }): ReactNode {
  const backing = face && backingOf(face);
  const Icon = face && TACTIC_ICONS[tacticOf(face)];
  return (
    <span className={classes('pt-card', up && face && 'is-up')} data-backing={backing} aria-hidden="true">
      <span className="pt-back column">
        {backing ? (
          <span className="pt-memo">
            <Glyph of={EMBLEMS[backing]} />
            <b>{BACKING_NAMES[backing]}</b>
            <Eye className="pt-seen" />
          </span>
        ) : (
          <Glyph of={handshake} />
        )}
      </span>
      {face && backing && Icon && (
        <span className="pt-front column">
          <span className="pt-emblem">
            <Glyph of={EMBLEMS[backing]} />
            <b>{BACKING_NAMES[backing]}</b>
          </span>
          <span className="pt-tactic row">
            <Icon />
            <b>{TACTIC_NAMES[tacticOf(face)]}</b>
          </span>
          <span className="pt-effect">{TACTIC_EFFECTS[tacticOf(face)]}</span>
        </span>
      )}
    </span>
  );
}

/** A backing by its emblem and name, as on a requirement. */
export function BackingChip({ backing }: { backing: Backing }): ReactNode {
  return (
    <span className="pt-chip inline-row" data-backing={backing}>
      <Glyph of={EMBLEMS[backing]} /> {BACKING_NAMES[backing]}
    </span>
  );
}
