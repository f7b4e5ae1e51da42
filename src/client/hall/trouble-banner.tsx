import './trouble-banner.css';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

/** What is wrong with the server's machine, for as long as it is. */
export function TroubleBanner({ trouble }: { trouble: string | null }): ReactNode {
  return (
    trouble && (
      <p className="trouble-banner row" role="alert">
        <TriangleAlert size={22} /> {trouble}
      </p>
    )
  );
}
