import newspaper from 'glyph:newspaper';
import type { CSSProperties, ReactNode } from 'react';
import { classes } from '../../../../client/kit/classes.ts';
import { Glyph } from '../../../../client/kit/glyph.tsx';
import { usePicture } from '../../../../client/kit/pictures.ts';
import { isPressId } from '../../modules/press/public/papers.ts';
import { find } from '../../public/lookup.ts';
import { lettersOf, profileOf, type Reference } from '../../public/reference.ts';
import { useFacts } from './facts.tsx';
import { LOGO_GLYPHS } from './logos.ts';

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

/** A nation's emblem on a plate, or a corporation's on a disc, sized by the font. Screen readers pass over it. */
export function Emblem(props: TeamProps): ReactNode {
  return <EmblemIn reference={useFacts().reference} {...props} />;
}

export function EmblemIn({ reference, team, className }: TeamProps & { reference: Reference }): ReactNode {
  const profile = profileOf(reference, team ?? '');
  const isPress = isPressId(team) && !profile;
  const glyph = profile?.logo ? LOGO_GLYPHS[profile.logo] : isPress && newspaper;
  const isDisc = isPress || find(reference.corporations, team ?? '') !== undefined;
  const picture = usePicture(profile?.emblem);
  const drawn = glyph ? <Glyph of={glyph} /> : <b>{profile ? lettersOf(profile) : '?'}</b>;
  return (
    <span
      className={classes('cu-emblem', isDisc && 'is-logo', className)}
      style={teamStyle(reference, team)}
      aria-hidden="true"
    >
      {picture ? <img src={picture} alt="" /> : drawn}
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
