import { useState } from 'react';
import { useTimeout } from './timeout.ts';

/**
 * The events that have just arrived, for as long as it takes to show them. Those that were already there when the
 * screen opened never count, so a reload replays nothing. Newer events replace older ones.
 */
export function useFreshEvents<Event>(events: readonly Event[], forMs: number): readonly Event[] {
  const [span, setSpan] = useState({ from: events.length, to: events.length });
  if (span.to !== events.length) setSpan({ from: span.to, to: events.length });
  useTimeout(() => setSpan({ from: span.to, to: span.to }), span.from < span.to && forMs, span);
  return events.slice(span.from, span.to);
}
