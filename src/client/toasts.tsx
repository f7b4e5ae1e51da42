import { type ReactNode, useEffect, useState } from 'react';

const SHOWN_MS = 6000;

interface Toast {
  message: string;
  kind: 'refusal' | 'news';
}

let show: ((toast: Toast | undefined) => void) | undefined;

/** Says why something did not happen, or what did. */
export function toast(message: string, kind: Toast['kind'] = 'refusal'): void {
  show?.({ message, kind });
}

export function clearToast(): void {
  show?.(undefined);
}

export function Toasts(): ReactNode {
  const [current, setCurrent] = useState<Toast>();
  useEffect(() => {
    show = setCurrent;
    const timer = current && setTimeout(() => setCurrent(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <div className="toasts" role="alert">
      {current && <p className={`toast is-${current.kind}`}>{current.message}</p>}
    </div>
  );
}
