import { memo, type ReactElement, type ReactNode, useId } from 'react';
import { range } from '../../../../engine/lists.ts';
import type { Atlas } from '../../public/atlas.ts';
import { COLUMNS, distance } from '../../public/grid.ts';
import type { Lettering } from '../../public/types.ts';
import { centreOf, extentOf, MARGIN, onChart, penFor, TILE, translate, wobble } from './geometry.ts';
import { CompassRose, Name, Serpent, Ship } from './glyphs.tsx';

export const FRAME = 22;
const RHUMBS = 16;

/** The sheet, its frame, and everything that is drawn on open water. */
export const Sea = memo(function Sea({ atlas }: { atlas: Atlas }): ReactElement {
  const id = useId();
  const { columns, rows, width, height } = extentOf(atlas.map);
  const inner = { x: FRAME, y: FRAME, width: width - 2 * FRAME, height: height - 2 * FRAME };
  const water = range(rows * columns)
    .map((index) => ({ x: index % columns, y: Math.floor(index / columns) }))
    .filter((spot) => atlas.tiles.every((tile) => distance(tile, spot) > 0));
  const pen = penFor('sea');
  const ornaments = atlas.map.ornaments;
  const rose = onChart(ornaments.compass);
  return (
    <g>
      <defs>
        <clipPath id={`${id}-frame`}>
          <rect {...inner} />
        </clipPath>
        <radialGradient id={`${id}-age`} r="0.72">
          <stop offset="0.5" stopColor="#8a5a20" stopOpacity={0} />
          <stop offset="1" stopColor="#8a5a20" stopOpacity={0.3} />
        </radialGradient>
      </defs>
      <rect className="inc-paper" width={width} height={height} />
      <rect className="inc-sea" {...inner} />
      <g className="inc-rhumbs" clipPath={`url(#${id}-frame)`}>
        {range(RHUMBS).map((line) => (
          <path
            key={line}
            transform={`${translate(rose)} rotate(${(line * 180) / RHUMBS})`}
            d={`M${-2 * width} 0H${2 * width}`}
          />
        ))}
      </g>
      {water
        .filter(() => pen.chance(0.3))
        .map(centreOf)
        .map(({ x, y }) => (
          <path
            key={`${x} ${y}`}
            className="inc-ripple"
            d={`M${x - 12 + wobble(pen, 8)} ${y + wobble(pen, 12)}q4-4 8 0t8 0t8 0`}
          />
        ))}
      <rect width={width} height={height} fill={`url(#${id}-age)`} />
      <rect className="inc-frame" {...inner} />
      <rect className="inc-hatch" x={FRAME + 5} y={FRAME + 5} width={inner.width - 10} height={inner.height - 10} />
      {range(columns).flatMap((x) =>
        [FRAME - 7, height - 6].map((y) => (
          <Name key={`${x} ${y}`} kind="index" x={MARGIN + (x + 0.5) * TILE} y={y} text={COLUMNS.charAt(x)} />
        )),
      )}
      {range(rows).flatMap((y) =>
        [FRAME / 2, width - FRAME / 2].map((x) => (
          <Name key={`${x} ${y}`} kind="index" x={x} y={MARGIN + (y + 0.5) * TILE + 4} text={`${y + 1}`} />
        )),
      )}
      <g transform={translate(rose)}>
        <CompassRose />
      </g>
      <g transform={translate(onChart(ornaments.ship))}>
        <Ship />
      </g>
      <g transform={translate(onChart(ornaments.serpent))}>
        <Serpent />
      </g>
    </g>
  );
});

export function Letters({ lettering }: { lettering: readonly Lettering[] }): ReactNode {
  return lettering.map(({ text, style, angle, ...spot }) => (
    <Name
      key={`${spot.x} ${spot.y}`}
      kind={style}
      text={text}
      transform={`${translate(onChart(spot))} rotate(${angle})`}
    />
  ));
}
