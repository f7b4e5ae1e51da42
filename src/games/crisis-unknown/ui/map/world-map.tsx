import './world-map.css';
import { type CSSProperties, type MouseEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { PanZoom } from '../../../../client/kit/pan-zoom.tsx';
import { at } from '../../../../engine/lists.ts';
import { clamp } from '../../public/lookup.ts';
import type { Force } from '../../public/orders.ts';
import type { RegionId, Theater, UnitId } from '../../public/terms.ts';
import { useHall } from '../parts/hall.tsx';
import { chartOf } from './chart.ts';
import { Cities, Markers, Stations, Units, Wakes } from './pieces.tsx';
import { HEIGHT, type Point, WIDTH } from './projection.ts';
import { meantBy } from './reach.ts';
import { PlaceNames, Terrain } from './terrain.tsx';

const MOST_ZOOM = 24;
/** In the map's units: what is left round the regions in view, and the least that a view spans. */
const MARGIN = 60;
const CLOSEST = 280;
const EVERYTHING = { x: WIDTH / 2, y: HEIGHT / 2, zoom: 1 };

interface WorldMapProps {
  /** The regions to bring into view. */
  inView?: readonly RegionId[] | 'world' | undefined;
  theater?: Theater | undefined;
  /** The viewer's own units, which stand in for the board's. */
  forces?: readonly Force[] | undefined;
  chosenUnit?: UnitId | undefined;
  /** `unit` is set for one of `forces`. */
  onTap?(region: RegionId, unit: UnitId | undefined): void;
  /** The viewer has taken hold of the map. */
  onGrab?(): void;
  /** Drawn under the pieces, and over them. */
  underlay?: ReactNode;
  children?: ReactNode;
}

/** The world, filling its box. With no props it shows the public view alone. */
export function WorldMap(props: WorldMapProps): ReactNode {
  const { inView, theater, forces = [], chosenUnit, onTap, onGrab, underlay, children } = props;
  const chart = chartOf(useHall().reference.regions);
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Point>([WIDTH, HEIGHT]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.height) setSize([entry.contentRect.width, entry.contentRect.height]);
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const tap = ({ currentTarget, target, clientX, clientY }: MouseEvent): void => {
    const { region, unit } = meantBy(currentTarget, target as Element, clientX, clientY)?.dataset ?? {};
    if (region) onTap?.(region, unit);
  };
  const points = inView === 'world' ? [] : (inView ?? []).map((region) => chart(region).centre);
  const focus = inView === 'world' ? EVERYTHING : points.length > 0 ? frame(points, size) : undefined;
  return (
    <div
      ref={box}
      className="cu-world"
      style={{ '--fit': fitOf(size) } as CSSProperties}
      onPointerDownCapture={onGrab}
      onWheelCapture={onGrab}
    >
      <PanZoom label="The world map" width={WIDTH} height={HEIGHT} maxZoom={MOST_ZOOM} focus={focus}>
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: it takes no focus, and the list view does all the same */}
        <g className="cu-chart" onClick={tap} aria-hidden="true">
          <Terrain theater={theater} />
          <Wakes />
          {underlay}
          <Stations forces={forces} />
          <PlaceNames />
          <Cities />
          <Markers forces={forces} />
          <Units forces={forces} chosen={chosenUnit} />
          {children}
        </g>
      </PanZoom>
    </div>
  );
}

/** Pixels to one of the map's units, when all of it is in view. */
function fitOf([width, height]: Point): number {
  return Math.min(width / WIDTH, height / HEIGHT);
}

/** The view that holds these points, apart from a few that lie beyond the seam. */
function frame(all: readonly Point[], size: Point): { x: number; y: number; zoom: number } {
  const median = at(
    all.map(([x]) => x).sort((one, other) => one - other),
    all.length >> 1,
  );
  const points = all.filter(([x]) => Math.abs(x - median) <= WIDTH / 2);
  const along = (axis: 0 | 1): { middle: number; scale: number } => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, scale: size[axis] / Math.max(CLOSEST, most - least + 2 * MARGIN) };
  };
  const [across, down] = [along(0), along(1)];
  const zoom = clamp(Math.min(across.scale, down.scale) / fitOf(size), 1, MOST_ZOOM);
  return { x: across.middle, y: down.middle, zoom };
}
