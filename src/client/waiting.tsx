import './waiting.css';
import { type ReactNode, useState } from 'react';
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
      <progress aria-label="The server’s work" /> Waiting for the server…
    </span>
  );
}
