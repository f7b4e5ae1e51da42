import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import type { TableProps } from '../../../client/kit/contract.ts';
import { REPEATS } from '../../../client/kit/gestures.ts';
import { plural } from '../../../engine/words.ts';
import type { Tile } from '../public/atlas.ts';
import { placeName } from '../public/narrate.ts';
import { oddsAt } from '../public/odds.ts';
import { departedIsland } from '../public/terrain.ts';
import type { IncreillPublic, Party } from '../public/types.ts';
import { ARROWS, tileToward } from './arrows.ts';
import { drifted, onChart, TILE } from './chart/geometry.ts';
import type { Planning } from './planning.ts';
import { tellOdds } from './words.ts';

interface TargetsProps {
  table: TableProps<IncreillPublic>;
  planning: Planning;
  parties: readonly Party[];
  /** Something else is on show, so the cursor is not. */
  quiet: boolean;
  onTouch(): void;
  onEnd(): void;
}

/** A button on every tile. Together they are one stop for the Tab key, and the arrows move among them. */
export function Targets({ table, planning, parties, quiet, onTouch, onEnd }: TargetsProps): ReactNode {
  const { plan, cursor, situation, yours } = planning;
  const { world: conditions } = situation;
  const { atlas, closed } = plan.terrain;
  const tiles = atlas.tiles.filter((tile) => tile.island !== departedIsland(conditions) || tile === cursor);
  const routes = plan.terrain.routesFrom(plan.tile);

  // The keyboard's focus follows the cursor, and comes to it at the start of a turn if it is nowhere else.
  const group = useRef<SVGGElement>(null);
  useEffect(() => {
    const adopts = yours && document.activeElement === document.body;
    if (!group.current || !(adopts || group.current.contains(document.activeElement))) return;
    group.current.querySelector<SVGElement>(`[data-tile="${cursor.id}"]`)?.focus({ preventScroll: true });
  }, [cursor, yours]);

  const describe = (tile: Tile): string => {
    const cost = routes.get(tile)?.cost;
    return [
      placeName(tile.id, atlas),
      cost === undefined ? 'out of reach' : `${plural(cost, 'action')} away`,
      closed.get(tile),
      conditions.shelter?.tile === tile.id && 'survivors waiting',
      plan.hasMapped(tile) ? 'mapped' : plural(tile.points, 'point'),
      tellOdds(oddsAt(tile, conditions, table.reference)),
      ...parties.map((party, seat) => party.tile === tile.id && party.members > 0 && `${table.name(seat)}’s party`),
    ]
      .filter(Boolean)
      .join(', ');
  };

  // A screen reader or the coach can put the focus on a tile that is not yet the chosen one.
  const advance = (tile: Tile): void =>
    tile === cursor ? planning.order(cursor === plan.tile ? 'map' : 'move') : planning.choose(tile);
  const commands: Record<string, (tile: Tile) => void> = {
    enter: advance,
    ' ': advance,
    m: () => planning.order('map'),
    r: () => planning.order('rescue'),
    u: planning.undo,
    backspace: planning.undo,
    e: onEnd,
  };
  const press = (event: KeyboardEvent, tile: Tile): void => {
    const heading = ARROWS[event.key];
    const command = commands[event.key.toLowerCase()];
    if ((!heading && !command) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (quiet) onTouch();
    else if (heading) planning.choose(tileToward(cursor, heading, tiles) ?? cursor);
    else if (!event.repeat) command?.(tile);
  };
  const tap = (tile: Tile): void => {
    onTouch();
    if (quiet) planning.choose(tile);
    else planning.tap(tile);
  };

  return (
    <g ref={group}>
      {tiles.map((tile) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
        <rect
          key={tile.id}
          {...onChart(drifted(tile, conditions))}
          width={TILE}
          height={TILE}
          rx={7}
          className={classes('inc-target', tile === cursor && !quiet && 'is-chosen')}
          data-tile={tile.id}
          {...REPEATS}
          role="button"
          tabIndex={tile === cursor ? 0 : -1}
          aria-label={describe(tile)}
          aria-describedby={tile === plan.tile ? 'inc-keys' : undefined}
          onClick={() => tap(tile)}
          onKeyDown={(event) => press(event, tile)}
        />
      ))}
    </g>
  );
}
