import './folder.css';
import anchor from 'glyph:anchor';
import bear from 'glyph:bear-head';
import eagle from 'glyph:eagle-emblem';
import star from 'glyph:round-star';
import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import type { TableProps } from '../../../client/kit/contract.ts';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { Player } from '../../../client/kit/player.tsx';
import { at } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { isolated } from '../../../engine/words.ts';
import type { GlobalCrisisPublic } from '../public/types.ts';

export type Props = TableProps<GlobalCrisisPublic>;

const EMBLEMS = [eagle, bear, star, anchor];
const FLAGS = ['#28476b', '#9e2219', '#2c6440', '#4b3d5e'];

export function countryOf({ view, name }: Props, seat: Seat): string {
  const country = at(view.public.countries, seat).name;
  return country === null ? `${name(seat)}’s country` : isolated(country);
}

/** A player as a mark names them. */
export function whomIn({ seat: own, name }: Props): (seat: Seat) => string {
  return (seat) => (seat === own ? 'you' : name(seat));
}

interface FolderProps {
  game: Props;
  seat: Seat;
  className?: string | false;
  /** What goes at the end of the heading. */
  facts?: ReactNode;
  children?: ReactNode;
}

/** A manila folder under a country's emblem, name and leader. */
export function Folder({ game, seat, className, facts, children }: FolderProps): ReactNode {
  const country = countryOf(game, seat);
  return (
    <section className={classes('gc-folder', className)} aria-label={country}>
      <div className="gc-heading row">
        <Glyph of={at(EMBLEMS, seat)} className="gc-emblem" style={{ background: FLAGS[seat] }} />
        <div className="gc-titles">
          <h2 className="ellipsis">{country}</h2>
          {seat === game.seat ? (
            <span className="player inline-row">You</span>
          ) : (
            <Player seat={at(game.seats, seat)} online={game.online.includes(seat)} />
          )}
        </div>
        {facts}
      </div>
      {children}
    </section>
  );
}
