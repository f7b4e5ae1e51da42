import { select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomBehavior, type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';

/** A finger that moves less than this has tapped, not dragged. */
const TAP_SLOP = 6;
/** This near the edge, a piece may be cut off or lie under a button. Any part of the drawing can be pulled clear of it. */
const RIM = 70;
/** Below this zoom, all of the drawing fits. Steps in and out do not come back to exactly 1. */
const WHOLE = 1.001;

interface Size {
  width: number;
  height: number;
}

/**
 * Pans and zooms a drawing in a frame. While a gesture lasts, the picture that is already painted is moved as one layer,
 * which costs the page nothing however much is in it. It is drawn again, sharp, when the gesture ends.
 */
export class Lens {
  readonly #frame: HTMLElement;
  readonly #drawing: SVGGElement;
  readonly #size: Size;
  /** It works in the frame's pixels. */
  readonly #behaviour: ZoomBehavior<HTMLElement, unknown>;
  readonly #resizes = new ResizeObserver(() => this.#measure());
  #frameSize: Size = { width: 0, height: 0 };
  /** From the drawing's units to pixels, when all of it is in view. */
  #fit = zoomIdentity;
  #drawn = zoomIdentity;

  constructor(frame: HTMLElement, drawing: SVGGElement, size: Size, maxZoom: number) {
    this.#frame = frame;
    this.#drawing = drawing;
    this.#size = size;
    const behaviour = zoom<HTMLElement, unknown>();
    const isGesture = behaviour.filter();
    this.#behaviour = behaviour
      .scaleExtent([1, maxZoom])
      .clickDistance(TAP_SLOP)
      .filter((event, datum) => !event.target.closest('button') && isGesture.call(frame, event, datum))
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent) this.#finishAnimations();
        this.#slide(transform);
      })
      .on('end', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        const isZoomedOut = transform.k < WHOLE && this.#drawn.k >= WHOLE;
        this.#draw(transform);
        if (isZoomedOut) this.reset();
      });
    select(frame).call(behaviour).on('dblclick.zoom', null);
    this.#measure();
    this.#resizes.observe(frame);
  }

  /** It shows no more than it must of what lies beyond the drawing. */
  lookAt(x: number, y: number, scale: number): void {
    this.#measure();
    const half = (pixels: number): number => pixels / this.#fit.k / scale / 2;
    const middle = this.#fit.apply([
      within(x, half(this.#frameSize.width), this.#size.width),
      within(y, half(this.#frameSize.height), this.#size.height),
    ]);
    select(this.#frame)
      .call(this.#behaviour.scaleTo, scale)
      .call(this.#behaviour.translateTo, ...middle);
  }

  /** Brings a part of the drawing to the middle, unless it is well in view. */
  reveal(part: Element): void {
    const { x, y, width, height } = part.getBoundingClientRect();
    const centre = new DOMPoint(x + width / 2, y + height / 2);
    const { left, right, top, bottom } = this.#frame.getBoundingClientRect();
    if (Math.min(centre.x - left, right - centre.x, centre.y - top, bottom - centre.y) > RIM) return;
    const wanted = centre.matrixTransform(this.#drawing.getScreenCTM()?.inverse());
    this.#behaviour.translateTo(select(this.#frame), ...this.#fit.apply([wanted.x, wanted.y]));
  }

  zoomBy(factor: number): void {
    this.#behaviour.scaleBy(select(this.#frame), factor);
  }

  reset(): void {
    this.#behaviour.transform(select(this.#frame), zoomIdentity);
  }

  close(): void {
    this.#resizes.disconnect();
    select(this.#frame).on('.zoom', null);
  }

  /** The same part of the drawing stays in view when the frame changes its size. */
  #measure(): void {
    const [width, height] = [
      this.#frame.clientWidth || this.#size.width,
      this.#frame.clientHeight || this.#size.height,
    ];
    if (width === this.#frameSize.width && height === this.#frameSize.height) return;
    const view = chain(inverse(this.#fit), this.#drawn, this.#fit);
    const k = Math.min(width / this.#size.width, height / this.#size.height);
    this.#frameSize = { width, height };
    this.#fit = zoomIdentity
      .translate((width - k * this.#size.width) / 2, (height - k * this.#size.height) / 2)
      .scale(k);
    const [across, down] = [Math.min(RIM, width / 2), Math.min(RIM, height / 2)];
    this.#behaviour
      .extent([
        [across, down],
        [width - across, height - down],
      ])
      .translateExtent([this.#fit.apply([0, 0]), this.#fit.apply([this.#size.width, this.#size.height])])
      .transform(select(this.#frame), chain(this.#fit, view, inverse(this.#fit)));
  }

  /** Whatever moves in the drawing has all of it painted again in every frame. */
  #finishAnimations(): void {
    for (const animation of this.#drawing.getAnimations({ subtree: true })) {
      if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
    }
  }

  #slide(transform: ZoomTransform): void {
    const { x, y, k } = chain(transform, inverse(this.#drawn));
    const picture = this.#drawing.ownerSVGElement;
    picture?.classList.toggle('is-sliding', true);
    picture?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${k})`);
  }

  #draw(transform: ZoomTransform): void {
    this.#drawn = transform;
    const picture = this.#drawing.ownerSVGElement;
    picture?.classList.toggle('is-sliding', false);
    picture?.style.removeProperty('transform');
    this.#drawing.setAttribute('transform', chain(inverse(this.#fit), transform, this.#fit).toString());
    this.#drawing.style.setProperty('--zoom', String(transform.k));
  }
}

/** The last is applied first. */
function chain(...transforms: ZoomTransform[]): ZoomTransform {
  return transforms.reduce((outer, { x, y, k }) => outer.translate(x, y).scale(k));
}

function inverse({ x, y, k }: ZoomTransform): ZoomTransform {
  return zoomIdentity.scale(1 / k).translate(-x, -y);
}

function within(middle: number, half: number, length: number): number {
  return 2 * half >= length ? length / 2 : Math.min(length - half, Math.max(half, middle));
}
