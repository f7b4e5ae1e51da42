import { type ReactNode, useState } from 'react';
import { ON_DEVICE } from '../kit/site.ts';
import { useTimeout } from '../kit/timeout.ts';

/** A phone that wakes is usually back within this. */
const PATIENCE_MS = 3000;

/** Stands while there is no connection to the server, and says what that means once it has lasted. */
export function Outage({ serverFault }: { serverFault: boolean }): ReactNode {
  const [lasting, setLasting] = useState(false);
  useTimeout(() => setLasting(true), PATIENCE_MS);
  if (!lasting) return null;
  return (
    <p className="banner outage" role="alert">
      {ON_DEVICE
        ? 'The game cannot be opened just now. This page will keep trying. If it lasts, reload it.'
        : serverFault
          ? 'The server has a fault. Your place is kept, and this page will keep trying. If it lasts, tell the host.'
          : 'The server cannot be reached. Your place is kept, and this page will carry on by itself. Check your Wi-Fi, or ask the host.'}
    </p>
  );
}
