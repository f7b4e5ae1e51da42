import './waiting.css';
import { type ReactNode, useState } from 'react';
import { ON_DEVICE } from './kit/site.ts';
import { useTimeout } from './kit/timeout.ts';

/** A quick answer comes before this, and so nothing flashes. */
const NOTICED_MS = 1000;

/** For work that may be queued behind other people's. */
export function Waiting(): ReactNode {
  const [noticed, setNoticed] = useState(false);
  useTimeout(() => setNoticed(true), NOTICED_MS);
  if (!noticed) return null;
  return (
    <span className="server-wait muted" role="status">
      <progress aria-label={ON_DEVICE ? 'Work' : 'The server’s work'} />{' '}
      {ON_DEVICE ? 'Working…' : 'Waiting for the server…'}
    </span>
  );
}
