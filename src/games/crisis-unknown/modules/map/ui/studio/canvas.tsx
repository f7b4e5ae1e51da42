import '../world-map.css';
import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  type SyntheticEvent,
  useMemo,
  useRef,
} from 'react';
import { classes } from '../../../../../../client/kit/classes.ts';
import { REVEAL } from '../../../../../../client/kit/coaching.ts';
import { REPEATS } from '../../../../../../client/kit/gestures.ts';
import { PanZoom } from '../../../../../../client/kit/pan-zoom.tsx';
import { at } from '../../../../../../engine/lists.ts';
import type { Anchor } from '../../../../public/reference.ts';
import { teamStyle } from '../../../../ui/parts/team.tsx';
import { Backdrop, CityLabel, citySpot, MarketSign, Plaque, roomStyle, Space } from '../board.tsx';
import { useBoxSize } from '../box-size.ts';
import { fitOf } from '../framing.ts';
import { Pin } from '../pin.tsx';
import { FINGER } from '../reach.ts';
import { radiusOf, spacesOn } from '../spaces.ts';
import { distance, type Point, type Surface } from '../surface.ts';
import { tidyAnchor } from './edits.ts';
import { isSame, type MapEditing, placeOf, type Selection } from './selection.ts';

/** The board's units change with the number of regions. The frame's do not, so adding one does not move the view. */
const FRAME = 1000;
/** Left under the map, for the zoom buttons. */
const FOOT = 70;
const MOST_ZOOM = 16;
/** In pixels, a press that moves less than this is a tap. */
const TAP_SLOP = 6;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

interface CanvasProps extends MapEditing {
  surface: Surface;
  tool: string;
  onPlace(place: Selection): void;
  onGround(anchor: Anchor): void;
  onDelete(place: Selection): void;
}

/** The map as players will see it. Each place is a button, which can also be dragged or moved with the arrow keys. */
export function Canvas(props: CanvasProps): ReactNode {
  const { content, problems, surface, selection, tool, onGround } = props;
  const chart = useMemo(() => spacesOn(surface, content.regions), [surface, content.regions]);
  const scale = FRAME / surface.width;
  const frame = { width: FRAME, height: Math.round((FRAME * surface.height) / surface.width) + FOOT };
  const [box, size] = useBoxSize([frame.width, frame.height]);
  const board = useRef<SVGGElement>(null);
  const pointAt = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.current?.getScreenCTM()?.inverse());
    return [x, y];
  };
  const handleOf = useHandles(props, pointAt);
  const troubled = problems.map((problem) => placeOf(content, problem));
  const stateOf = (place: Selection): string =>
    classes(
      'cu-handle',
      isSame(selection, place) && 'is-chosen',
      troubled.some((one) => isSame(one, place)) && 'has-problem',
    );
  const tapGround = (tap: MouseEvent): void => {
    if (!(tap.target as Element).closest('.cu-handle')) onGround(tidyAnchor(content, surface.anchorOf(pointAt(tap))));
  };
  const style = {
    '--fit': fitOf(frame, size) * scale,
    '--shape': frame.width / frame.height,
    '--weight': surface.earth ? 0.4 : 1,
  };
  return (
    <div ref={box} className="cu-world cu-canvas" data-tool={tool} style={style as CSSProperties}>
      <PanZoom label="The map" {...frame} maxZoom={MOST_ZOOM}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the buttons beside the map add places by keyboard */}
        <g ref={board} className="cu-chart is-board" transform={`scale(${scale})`} onClick={tapGround}>
          <Backdrop chart={chart} reference={content} />
          {content.markets.map(({ name, anchor }, index) => (
            <g key={index} className={stateOf({ list: 'markets', index })} {...handleOf({ list: 'markets', index })}>
              <Pin at={chart.pointOf(anchor)}>
                <circle r={19} className="cu-halo" />
                <MarketSign name={name} />
              </Pin>
            </g>
          ))}
          {content.regions.map((region, index) => {
            const shape = chart.shapeOf(region.id);
            const [cx, cy] = shape.centre;
            const native = content.nations.find(({ homeland }) => homeland.includes(region.id));
            const city = content.cities.find((one) => one.region === region.id);
            return (
              <g
                key={index}
                className={stateOf({ list: 'regions', index })}
                style={native && teamStyle(content, native.id)}
                {...handleOf({ list: 'regions', index })}
              >
                <Pin at={shape.centre} className="cu-heart" style={{ '--room': shape.room / FINGER } as CSSProperties}>
                  <circle r={FINGER / 2} />
                </Pin>
                <circle cx={cx} cy={cy} r={radiusOf(shape) * 1.28} className="cu-halo" />
                <Space region={region} shape={shape} claim={native && 'homeland'} />
                {city && (
                  <Pin at={citySpot(shape)} className="cu-board-city" style={roomStyle(shape)}>
                    <CityLabel name={city.name}>
                      <path d="M0-6 6 0 0 6-6 0Z" className="cu-city" />
                    </CityLabel>
                  </Pin>
                )}
                <Plaque chart={chart} reference={content} region={region} holder={native?.code} />
              </g>
            );
          })}
        </g>
      </PanZoom>
    </div>
  );
}

interface Drag {
  from: Point;
  /** From the pointer to the middle of the place, so that it does not jump. */
  offset: Point;
  gesture: string;
  hasMoved: boolean;
}

/** What makes a place a button that can be moved. */
function useHandles(props: CanvasProps, pointAt: (event: MouseEvent) => Point): (place: Selection) => object {
  const { content, surface, selection, tool, select, change, onPlace, onDelete } = props;
  const drag = useRef<Drag>(undefined);
  return (place) => {
    const { list, index } = place;
    const { name, anchor } = at<{ name: string; anchor: Anchor }>(content[list], index);
    const [x, y] = surface.pointOf(anchor);
    const move = (to: Point, gesture: string): void =>
      change((now) => {
        const moved = now[list].map((one, which) =>
          which === index ? { ...one, anchor: tidyAnchor(now, surface.anchorOf(to)) } : one,
        );
        return { ...now, [list]: moved };
      }, gesture);
    // The map must not pan under a place that is being dragged.
    const hold = (event: SyntheticEvent): void => event.stopPropagation();
    return {
      ...(tool !== 'link' && REPEATS),
      role: 'button',
      tabIndex: 0,
      'aria-label': name || 'Unnamed',
      'aria-pressed': isSame(selection, place),
      onMouseDownCapture: hold,
      onTouchStartCapture: hold,
      onPointerDown(press: PointerEvent): void {
        if (press.button !== 0 || !press.isPrimary) return;
        const [atX, atY] = pointAt(press);
        press.currentTarget.setPointerCapture(press.pointerId);
        const gesture = `drag ${press.timeStamp}`;
        drag.current = { from: [press.clientX, press.clientY], offset: [x - atX, y - atY], gesture, hasMoved: false };
      },
      onPointerMove(event: PointerEvent): void {
        const held = drag.current;
        if (!held || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
        if (!held.hasMoved && distance(held.from, [event.clientX, event.clientY]) < TAP_SLOP) return;
        if (!held.hasMoved && tool !== 'link') select(place);
        held.hasMoved = true;
        const [atX, atY] = pointAt(event);
        move([atX + held.offset[0], atY + held.offset[1]], held.gesture);
      },
      onClick(click: MouseEvent): void {
        if (click.detail === 0 || !drag.current?.hasMoved) onPlace(place);
      },
      onKeyDown(press: KeyboardEvent): void {
        const arrow = ARROWS[press.key];
        const step = (press.shiftKey ? 0.05 : 0.01) * surface.width;
        if (arrow) move([x + arrow[0] * step, y + arrow[1] * step], `keys ${list} ${index}`);
        else if (press.key === 'Enter' || press.key === ' ') onPlace(place);
        else if (press.key === 'Delete' || press.key === 'Backspace') onDelete(place);
        else return;
        press.preventDefault();
      },
      onFocus({ currentTarget }: SyntheticEvent): void {
        const [own, frame] = [currentTarget, currentTarget.closest('.pan-zoom')].map((one) =>
          one?.getBoundingClientRect(),
        );
        const isInView =
          own &&
          frame &&
          own.left > frame.left &&
          own.right < frame.right &&
          own.top > frame.top &&
          own.bottom < frame.bottom;
        if (!isInView && currentTarget.matches(':focus-visible'))
          currentTarget.dispatchEvent(new Event(REVEAL, { bubbles: true }));
      },
    };
  };
}
