import { type ReactNode, useEffect, useState } from 'react';

const SHOWN_MS = 6000;

let show: ((toast: { message: string }) => void) | undefined;

/** Says why something did not happen. */
export function toast(message: string): void {
  show?.({ message });
}

export function Toasts(): ReactNode {
  const [current, setCurrent] = useState<{ message: string }>();
  useEffect(() => {
    show = setCurrent;
    const timer = current && setTimeout(() => setCurrent(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <div className="toasts" role="alert">
      {current && <p className="toast">{current.message}</p>}
    </div>
  );
}
