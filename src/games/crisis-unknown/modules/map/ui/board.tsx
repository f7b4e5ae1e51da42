import './board.css';
import { Coins } from 'lucide-react';
import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { usePicture } from '../../../../../client/kit/pictures.ts';
import type { Reference, Region } from '../../../public/reference.ts';
import { Pin } from './pin.tsx';
import { captionsOn, FULL_RADIUS, hueOf, linksOn, radiusOf } from './spaces.ts';
import type { Chart, Point, Shape } from './surface.ts';

/** The printed parts of a board on a picture, which the table and the studio both draw. */
interface BoardProps {
  chart: Chart;
  reference: Reference;
}

/** All that lies under the spaces: the picture, the links and the theaters' names. */
export function Backdrop({ chart, reference }: BoardProps): ReactNode {
  const address = usePicture(reference.mapPicture);
  const { width, height, earth } = chart;
  const { links, captions } = useMemo(
    () => ({ links: linksOn(chart, reference.regions), captions: earth ? [] : captionsOn(chart, reference) }),
    [chart, reference, earth],
  );
  const pathOf = (wet: boolean): string => links.flatMap(({ path, isWet }) => (isWet === wet ? path : [])).join('');
  return (
    <g className="cu-backdrop">
      <pattern id="cu-waves" width={18} height={11} patternUnits="userSpaceOnUse">
        <path d="M0 5.5q4.5-5 9 0t9 0" className="cu-wave" />
      </pattern>
      <pattern id="cu-crags" width={22} height={19} patternUnits="userSpaceOnUse">
        <path d="M2 9l4.5-7L11 9M12 18l4.5-7L21 18" className="cu-crag" />
      </pattern>
      <rect width={width} height={height} className="cu-blank" />
      {earth && <path d={earth.continents} className="cu-outlines" />}
      {address && <image href={address} width={width} height={height} preserveAspectRatio="none" />}
      <rect width={width} height={height} className="cu-veil" />
      <path d={pathOf(true) + pathOf(false)} className="cu-casing" />
      <path d={pathOf(true)} className="cu-lane" />
      <path d={pathOf(false)} className="cu-road" />
      {captions.map(({ id, name, at: [x, y], hue }) => (
        <text key={id} x={x} y={y + 7} className="cu-caption" style={{ '--hue': hue } as CSSProperties}>
          {name}
        </text>
      ))}
    </g>
  );
}

interface SpaceProps {
  region: Region;
  shape: Shape;
  /** How it is held, with the holder's colour in `--team`. */
  claim?: string | undefined;
}

export function Space({ region: { terrain, rugged }, shape: { outline }, claim }: SpaceProps): ReactNode {
  return (
    <>
      <path d={outline} className="cu-space-shadow" />
      <path d={outline} className="cu-space" data-terrain={terrain} data-claim={claim} />
      {terrain === 'sea' && <path d={outline} fill="url(#cu-waves)" />}
      {rugged && <path d={outline} fill="url(#cu-crags)" />}
    </>
  );
}

/** What is written on a space shrinks with it, until the map is zoomed in. */
export function roomStyle(shape: Shape): CSSProperties {
  return { '--size': radiusOf(shape) / FULL_RADIUS } as CSSProperties;
}

/** East Asian letters are about twice as wide as the rest. */
function widthOf(text: string, size: number): number {
  return (text.length + (text.match(/[\u2e80-\uffff]/g)?.length ?? 0)) * size * 0.44;
}

/** A region's name on a plate at its foot, edged in its theater's colour. */
export function Plaque({
  chart,
  reference,
  region,
  holder,
}: BoardProps & { region: Region; holder?: string | undefined }): ReactNode {
  const shape = chart.shapeOf(region.id);
  const text = holder ? `${region.name} · ${holder}` : region.name;
  const width = widthOf(text, 14) + 14;
  const [x, y] = shape.centre;
  const half = Math.min(chart.width, (width * radiusOf(shape)) / FULL_RADIUS) / 2;
  const at: Point = [Math.min(Math.max(x, half), chart.width - half), Math.min(y + radiusOf(shape), chart.height - 11)];
  const style = {
    ...roomStyle(shape),
    '--most': Math.max(0.7, shape.room / width) * 0.97,
    '--hue': hueOf(reference, region.theater),
  } as CSSProperties;
  return (
    <Pin at={at} className="cu-plaque" data-region={region.id} data-terrain={region.terrain} style={style}>
      <rect x={-width / 2} y={-10} width={width} height={20} rx={region.terrain === 'sea' ? 10 : 3} />
      <text y={4.6}>{text}</text>
    </Pin>
  );
}

/** Where a space's city stands: above its plaque, and below its counters. */
export function citySpot(shape: Shape): Point {
  return [shape.centre[0], shape.centre[1] + radiusOf(shape) * 0.5];
}

/** A city's sign and its name, centred together. */
export function CityLabel({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <g transform={`translate(${-widthOf(name, 11.5) / 2 - 1} 0)`}>
      {children}
      <text x={9} y={4} className="cu-town">
        {name}
      </text>
    </g>
  );
}

export function MarketSign({ name }: { name: string }): ReactNode {
  return (
    <g className="cu-market-sign">
      <rect x={-12} y={-12} width={24} height={24} rx={6} />
      <Coins x={-8} y={-8} size={16} />
      <text y={25}>{name}</text>
    </g>
  );
}
