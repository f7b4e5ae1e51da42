import anchor from 'glyph:anchor';
import cube from 'glyph:cube';
import helix from 'glyph:dna2';
import flame from 'glyph:flame';
import leaf from 'glyph:maple-leaf';
import crescent from 'glyph:moon';
import newspaper from 'glyph:newspaper';
import orbit from 'glyph:ringed-planet';
import star from 'glyph:round-star';
import type { CSSProperties, ReactNode } from 'react';
import { classes } from '../../../../client/kit/classes.ts';
import { Glyph } from '../../../../client/kit/glyph.tsx';
import { isPressId } from '../../modules/press/public/papers.ts';
import { find } from '../../public/lookup.ts';
import { type Corporation, profileOf, type Reference } from '../../public/reference.ts';
import { useFacts } from './facts.tsx';

export const LOGO_GLYPHS: Record<Corporation['logo'], string> = {
  cube,
  crescent,
  star,
  helix,
  anchor,
  flame,
  leaf,
  orbit,
};

const UNOWNED = '#8593a1';

/** Rebels, rogue forces, garrisons and stand-ins are grey. */
export function colourOf(reference: Reference, team: string | null): string {
  return profileOf(reference, team ?? '')?.colour ?? UNOWNED;
}

/** Black or white, whichever reads better on a `#rrggbb` colour. */
function inkOn(colour: string): string {
  const linear = (from: number): number => (Number.parseInt(colour.slice(from, from + 2), 16) / 255) ** 2.2;
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5) > 0.18 ? '#000' : '#fff';
}

/** Sets `--team` and `--on-team` for an element and all that is in it. */
export function teamStyle(reference: Reference, team: string | null): CSSProperties {
  const colour = colourOf(reference, team);
  return { '--team': colour, '--on-team': inkOn(colour) } as CSSProperties;
}

interface TeamProps {
  team: string | null;
  className?: string;
}

/** A nation's code on a plate, or a corporation's logo on a disc, sized by the font. Screen readers pass over it. */
export function Emblem({ team, className }: TeamProps): ReactNode {
  const { reference } = useFacts();
  const logo = find(reference.corporations, team ?? '')?.logo;
  const isPress = isPressId(team) && !profileOf(reference, team ?? '');
  const glyph = logo ? LOGO_GLYPHS[logo] : isPress && newspaper;
  return (
    <span
      className={classes('cu-emblem', glyph && 'is-logo', className)}
      style={teamStyle(reference, team)}
      aria-hidden="true"
    >
      {glyph ? <Glyph of={glyph} /> : <b>{find(reference.nations, team ?? '')?.code ?? '?'}</b>}
    </span>
  );
}

/** The emblem and the name. With `short`, the name is for screen readers and the pointer. */
export function TeamBadge({ team, short, className }: TeamProps & { short?: boolean }): ReactNode {
  const name = useFacts().names.team(team);
  return (
    <span className={classes('cu-team inline-row', className)} title={short ? name : undefined}>
      <Emblem team={team} />
      <bdi className={classes('ellipsis', short && 'visually-hidden')}>{name}</bdi>
    </span>
  );
}
