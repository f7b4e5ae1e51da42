import { motion } from 'motion/react';
import { type ReactNode, useState } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { Sheet } from '../../../client/kit/sheet.tsx';
import { BACKING_NAMES, backingOf, type Face, TACTIC_EFFECTS, TACTIC_NAMES, tacticOf } from '../public/cards.ts';
import { CardArt, describeCard } from './cards.tsx';
import type { Piece } from './pieces.ts';

interface SlotProps {
  piece?: Piece | undefined;
  label: string;
  face: Face | null;
  up: boolean;
  chosen?: boolean;
  /** It can be tapped, but is not what the player is being asked for. */
  quiet?: boolean;
  onTap?: (() => void) | undefined;
}

/** A card on the table. A tap that is no part of a move brings it close, to be read. */
export function Slot({ piece, label, face, up, chosen, quiet, onTap }: SlotProps): ReactNode {
  const [reading, setReading] = useState(false);
  return (
    <>
      <motion.button
        type="button"
        layoutId={piece && `partnerships-${piece.number}`}
        transition={{ duration: 0.55, ease: 'easeInOut' }}
        className={classes('pt-slot', onTap && !quiet && !chosen && 'is-target', chosen && 'is-chosen')}
        aria-label={`${label}: ${describeCard(face)}`}
        title={face ? describeCard(face) : undefined}
        aria-pressed={chosen}
        aria-haspopup={onTap ? undefined : 'dialog'}
        onClick={onTap ?? (() => setReading(true))}
      >
        <CardArt face={face} up={up} />
      </motion.button>
      {reading && (
        <Sheet title={label} onClose={() => setReading(false)}>
          <CloseUp face={face} />
        </Sheet>
      )}
    </>
  );
}

function CloseUp({ face }: { face: Face | null }): ReactNode {
  return (
    <div className="pt-close-up">
      <CardArt face={face} up />
      {face ? (
        <div className="stack">
          <p>
            In the negotiation it counts as <strong>{BACKING_NAMES[backingOf(face)]}</strong>.
          </p>
          <p>
            Played from a hand it is <strong>{TACTIC_NAMES[tacticOf(face)]}</strong>
            <br />
            {TACTIC_EFFECTS[tacticOf(face)]}
          </p>
        </div>
      ) : (
        <p>You do not know this card. The deck has sixteen: each of four backings with each of four actions.</p>
      )}
    </div>
  );
}
