import { classes } from '../../../../../client/kit/classes.ts';
import { Blasts } from './blasts.tsx';
import { useBoxSize } from './box-size.ts';
import { PictureTerrain, Plaques } from './picture-terrain.tsx';
import { Crosshairs, Sites } from './sites.tsx';
import './world-map.css';
import { type CSSProperties, type MouseEvent, type ReactNode, Suspense } from 'react';
import { PanZoom } from '../../../../../client/kit/pan-zoom.tsx';
import { clamp, idsOf } from '../../../public/lookup.ts';
import type { RegionId, Theater, UnitId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import type { Force } from '../public/orders.ts';
import { useChart } from './chart.ts';
import { fitOf, frame, tappable } from './framing.ts';
import { Cities, Markers, Trails, Units } from './pieces.tsx';
import { meantBy } from './reach.ts';
import { PlaceNames, TapTargets, Terrain } from './terrain.tsx';

const MOST_ZOOM = 24;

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
  return (
    <Suspense fallback={<div className="cu-world" aria-busy="true" />}>
      <Drawn {...props} />
    </Suspense>
  );
}

function Drawn(props: WorldMapProps): ReactNode {
  const { inView, theater, forces = [], chosenUnit, onTap, onGrab, underlay, children } = props;
  const { regions } = useFacts().reference;
  const chart = useChart();
  const { width, height, earth } = chart;
  const [box, size] = useBoxSize([width, height]);
  const tap = ({ currentTarget, target, clientX, clientY }: MouseEvent): void => {
    const { region, unit } = meantBy(currentTarget, target as Element, clientX, clientY)?.dataset ?? {};
    if (region) onTap?.(region, unit);
  };
  const everything = { x: width / 2, y: height / 2, zoom: 1 };
  const mostZoom = earth ? MOST_ZOOM : MOST_ZOOM / 2;
  const focusOn = (wanted: readonly RegionId[]): typeof everything => {
    const centres = wanted.map((region) => chart.shapeOf(region).centre);
    const framing = frame(chart, centres, size);
    // A theater is for looking at whole.
    const { x, y, scale } = theater ? framing : tappable(framing, idsOf(regions).map(chart.shapeOf), size);
    return { x, y, zoom: clamp(scale / fitOf(chart, size), 1, mostZoom) };
  };
  const focus = inView === 'world' ? everything : inView?.length ? focusOn(inView) : undefined;
  return (
    <div
      ref={box}
      className="cu-world"
      style={{ '--fit': fitOf(chart, size) } as CSSProperties}
      onPointerDownCapture={onGrab}
      onWheelCapture={onGrab}
    >
      <PanZoom label="The world map" width={width} height={height} maxZoom={mostZoom} focus={focus}>
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: it takes no focus, and the list view does all the same */}
        <g className={classes('cu-chart', !earth && 'is-board')} onClick={tap} aria-hidden="true">
          {earth ? <Terrain theater={theater} /> : <PictureTerrain theater={theater} />}
          {onTap && <TapTargets />}
          <Trails />
          {underlay}
          <Sites forces={forces} />
          <Blasts />
          <Crosshairs />
          {earth ? <PlaceNames /> : <Plaques />}
          <Cities />
          <Markers forces={forces} />
          <Units forces={forces} chosen={chosenUnit} />
          {children}
        </g>
      </PanZoom>
    </div>
  );
}
