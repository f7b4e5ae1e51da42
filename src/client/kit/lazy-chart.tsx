import { lazy, type ReactNode, Suspense } from 'react';
import type { LineChartProps, Series } from './line-chart.tsx';

/** A final screen stands without its chart, should that fail to load. */
const LineChart = lazy(async () => {
  const loaded = await import('./line-chart.tsx').catch(() => undefined);
  return { default: loaded?.LineChart ?? ((): ReactNode => null) };
});

interface LazyChartProps extends Omit<LineChartProps, 'series'> {
  /** Nothing until the figures have come. */
  series: readonly Series[] | undefined;
  /** Why they will not come. */
  error?: string | undefined;
}

/** A titled line chart, whose library is fetched only when one is shown. */
export function LazyChart({ title, step, series, error }: LazyChartProps): ReactNode {
  return (
    <figure className="panel chart">
      <figcaption className="eyebrow">
        {title}, by {step.toLowerCase()}
      </figcaption>
      {error && <p className="muted">{error}</p>}
      <Suspense>{series && <LineChart title={title} step={step} series={series} />}</Suspense>
    </figure>
  );
}
