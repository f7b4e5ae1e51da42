import './cards.css';
import banknote from 'glyph:banknote';
import chain from 'glyph:crossed-chains';
import gold from 'glyph:gold-bar';
import glass from 'glyph:magnifying-glass';
import money from 'glyph:money-stack';
import cloud from 'glyph:mushroom-cloud';
import bomb from 'glyph:nuclear-bomb';
import dove from 'glyph:peace-dove';
import spy from 'glyph:spy';
import uprising from 'glyph:uprising';
import globe from 'glyph:wireframe-globe';
import { Shredder, TrendingDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { Explain } from '../../../client/kit/explain.tsx';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { CARD_NAMES, type Face } from '../public/cards.ts';
import { effectOf } from '../public/effects.ts';
import type { Content } from '../public/types.ts';

export const ART: Record<Face, ReactNode> = {
  nuke: <Glyph of={bomb} />,
  'money-100': <Glyph of={banknote} />,
  'money-250': <Glyph of={money} />,
  'money-500': <Glyph of={gold} />,
  spy: <Glyph of={spy} />,
  inspection: <Glyph of={glass} />,
  sanctions: <Glyph of={chain} />,
  'economic-failure': <TrendingDown strokeWidth={2.6} />,
  'cover-up': <Shredder strokeWidth={2.2} />,
  'civil-unrest': <Glyph of={uprising} />,
  peace: <Glyph of={dove} />,
  war: <Glyph of={cloud} />,
};

interface CardProps {
  /** Null for a card that this viewer has not seen. */
  face: Face | null;
  house: Content;
  down?: boolean;
}

/** A card at the width of its box. Face down, one that its owner knows carries a note of what it is. */
export function Card({ face, house, down = false }: CardProps): ReactNode {
  return (
    <span className={classes('gc-card', face && !down && 'is-up')} data-face={face} aria-hidden="true">
      <span className="gc-back column">
        {face && down ? (
          <span className="gc-memo">
            {ART[face]}
            {CARD_NAMES[face]}
          </span>
        ) : (
          <Glyph of={globe} />
        )}
        <span className="gc-band">Secret</span>
      </span>
      {face && (
        <span className="gc-front column">
          <span className="gc-art centred">{ART[face]}</span>
          <span className="gc-name">{CARD_NAMES[face]}</span>
          <span className="gc-effect">{effectOf(face, house)}</span>
        </span>
      )}
    </span>
  );
}

/** A card that shows itself at full size on a tap, with a note on how it stands. */
export function ExplainedCard({ label, note, ...card }: CardProps & { label: string; note: string }): ReactNode {
  const { face, house } = card;
  const detail = (
    <div className="gc-close-up">
      <Card face={face} house={house} />
      <div className="stack">
        {face && <p className="visually-hidden">{effectOf(face, house)}</p>}
        <p>{note}</p>
        {face && <p className="muted">The deck has {house.deck[face]} of these.</p>}
      </div>
    </div>
  );
  return (
    <Explain className="gc-tap" title={face ? CARD_NAMES[face] : 'A secret card'} detail={detail}>
      <Card {...card} />
      <span className="visually-hidden">{label}</span>
    </Explain>
  );
}
