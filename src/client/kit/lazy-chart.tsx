import { type ComponentProps, lazy, type ReactNode, Suspense } from 'react';

/** A final screen stands without its chart, should that fail to load. */
const LineChart = lazy(async () => {
  const loaded = await import('./line-chart.tsx').catch(() => undefined);
  return { default: loaded?.LineChart ?? ((): ReactNode => null) };
});

/** A titled line chart, whose library is fetched only when one is shown. */
export function LazyChart(props: ComponentProps<typeof LineChart>): ReactNode {
  return (
    <figure className="panel chart">
      <figcaption className="eyebrow">
        {props.title}, by {props.step.toLowerCase()}
      </figcaption>
      <Suspense>
        <LineChart {...props} />
      </Suspense>
    </figure>
  );
}
