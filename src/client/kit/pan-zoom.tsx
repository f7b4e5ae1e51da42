import { Maximize, Minus, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { IconButton } from './button.tsx';
import { classes } from './classes.ts';
import { REVEAL } from './coaching.ts';
import { REPEATS } from './gestures.ts';
import { Lens } from './lens.ts';

const ZOOM_STEP = 1.6;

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
  const frame = useRef<HTMLDivElement>(null);
  const drawing = useRef<SVGGElement>(null);
  const lens = useRef<Lens>(null);
  useEffect(() => {
    const box = frame.current;
    if (!box || !drawing.current) return;
    const made = new Lens(box, drawing.current, { width, height }, maxZoom);
    const reveal = ({ target }: Event): void => made.reveal(target as Element);
    lens.current = made;
    box.addEventListener(REVEAL, reveal);
    return () => {
      box.removeEventListener(REVEAL, reveal);
      made.close();
    };
  }, [width, height, maxZoom]);
  const { x, y, zoom } = focus ?? {};
  useEffect(() => {
    if (x !== undefined && y !== undefined && zoom !== undefined) lens.current?.lookAt(x, y, zoom);
  }, [x, y, zoom]);

  const zoomBy = (factor: number): void => lens.current?.zoomBy(factor);
  const reset = (): void => lens.current?.reset();
  return (
    <div ref={frame} className={classes('pan-zoom', className)}>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing whose parts are buttons has no element of its own */}
      <svg viewBox={`0 0 ${width} ${height}`} role="group" aria-label={label}>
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
