import { Blasts } from './blasts.tsx';
import { Crosshairs, Sites } from './sites.tsx';
import './world-map.css';
import { type CSSProperties, type MouseEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { PanZoom } from '../../../../../client/kit/pan-zoom.tsx';
import { clamp, idsOf } from '../../../public/lookup.ts';
import type { RegionId, Theater, UnitId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import type { Force } from '../public/orders.ts';
import { chartOf } from './chart.ts';
import { fitOf, frame, tappable } from './framing.ts';
import { Cities, Markers, Trails, Units } from './pieces.tsx';
import { HEIGHT, type Point, WIDTH } from './projection.ts';
import { meantBy } from './reach.ts';
import { PlaceNames, TapTargets, Terrain } from './terrain.tsx';

const MOST_ZOOM = 24;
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
  const { regions } = useFacts().reference;
  const chart = chartOf(regions);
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
  const focusOn = (wanted: readonly RegionId[]): typeof EVERYTHING => {
    const centres = wanted.map((region) => chart(region).centre);
    const framing = frame(centres, size);
    // A theater is for looking at whole.
    const { x, y, scale } = theater ? framing : tappable(framing, idsOf(regions).map(chart), size);
    return { x, y, zoom: clamp(scale / fitOf(size), 1, MOST_ZOOM) };
  };
  const focus = inView === 'world' ? EVERYTHING : inView?.length ? focusOn(inView) : undefined;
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
          {onTap && <TapTargets />}
          <Trails />
          {underlay}
          <Sites forces={forces} />
          <Blasts />
          <Crosshairs />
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
