import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { Maximize, Minus, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { IconButton } from './button.tsx';
import { classes } from './classes.ts';
import { REVEAL } from './coaching.ts';
import { REPEATS } from './gestures.ts';

const ZOOM_STEP = 1.6;
/** A finger that moves less than this has tapped, not dragged. */
const TAP_SLOP = 6;
/** This near the edge, a piece may be cut off or lie under a button. Any part of the drawing can be pulled clear of it. */
const RIM = 70;

interface PanZoomProps {
  label: string;
  /** The size of the drawing, in its own units. */
  width: number;
  height: number;
  maxZoom?: number;
  /** Moves to this point and zoom whenever they change. */
  focus?: { x: number; y: number; zoom: number } | undefined;
  className?: string;
  children: ReactNode;
}

/** An SVG that fills its box, and pans and zooms by finger, wheel or button. CSS inside it can read `--zoom`. */
export function PanZoom({ label, width, height, maxZoom = 8, focus, className, children }: PanZoomProps): ReactNode {
  const frame = useRef<SVGSVGElement>(null);
  const drawing = useRef<SVGGElement>(null);
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([1, maxZoom])
        .extent((): [[number, number], [number, number]] => {
          const [across, down] = halfSize(frame.current, width, height, RIM);
          return [
            [width / 2 - across, height / 2 - down],
            [width / 2 + across, height / 2 + down],
          ];
        })
        .translateExtent([
          [0, 0],
          [width, height],
        ])
        .clickDistance(TAP_SLOP)
        .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
          drawing.current?.setAttribute('transform', transform.toString());
        })
        .on('end', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
          drawing.current?.style.setProperty('--zoom', String(transform.k));
        }),
    [width, height, maxZoom],
  );
  useEffect(() => {
    if (!frame.current) return;
    const svg = select(frame.current).call(behaviour).on('dblclick.zoom', null);
    svg.on(REVEAL, ({ target, currentTarget }: Event) => {
      const { x, y, width, height } = (target as Element).getBoundingClientRect();
      const centre = new DOMPoint(x + width / 2, y + height / 2);
      if (isWellInside(centre, (currentTarget as Element).getBoundingClientRect())) return;
      const wanted = centre.matrixTransform(drawing.current?.getScreenCTM()?.inverse());
      behaviour.translateTo(svg, wanted.x, wanted.y);
    });
  }, [behaviour]);
  const { x, y, zoom: scale } = focus ?? {};
  useEffect(() => {
    if (!frame.current || x === undefined || y === undefined || scale === undefined) return;
    const [across, down] = halfSize(frame.current, width, height, 0);
    select(frame.current)
      .call(behaviour.scaleTo, scale)
      .call(behaviour.translateTo, within(x, across / scale, width), within(y, down / scale, height));
  }, [behaviour, x, y, scale, width, height]);

  const zoomBy = (factor: number): unknown => frame.current && behaviour.scaleBy(select(frame.current), factor);
  const reset = (): unknown => frame.current && behaviour.transform(select(frame.current), zoomIdentity);
  return (
    <div className={classes('pan-zoom', className)}>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing whose parts are buttons has no element of its own */}
      <svg ref={frame} viewBox={`0 0 ${width} ${height}`} role="group" aria-label={label}>
        <g ref={drawing}>{children}</g>
      </svg>
      <div className="pan-zoom-buttons control">
        <IconButton icon={Plus} size={18} label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} {...REPEATS} />
        <IconButton icon={Minus} size={18} label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} {...REPEATS} />
        <IconButton icon={Maximize} size={18} label="Show everything" className="pan-zoom-reset" onClick={reset} />
      </div>
    </div>
  );
}

/** Half of the frame's width and height, less a rim, in the drawing's units when all of that is in view. */
function halfSize(frame: Element | null, width: number, height: number, rim: number): [number, number] {
  const [across, down] = [frame?.clientWidth || width, frame?.clientHeight || height];
  const scale = Math.min(across / width, down / height);
  return [Math.max(0, across / 2 - rim) / scale, Math.max(0, down / 2 - rim) / scale];
}

/** The nearest middle for a view that shows no more than it must of what lies beyond the drawing. */
function within(middle: number, half: number, length: number): number {
  return 2 * half >= length ? length / 2 : Math.min(length - half, Math.max(half, middle));
}

function isWellInside({ x, y }: DOMPoint, { left, right, top, bottom }: DOMRect): boolean {
  return Math.min(x - left, right - x, y - top, bottom - y) > RIM;
}
