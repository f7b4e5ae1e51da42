import type { ReactNode } from 'react';
import { useLoaded } from './api.ts';
import type { GameManifest } from './kit/contract.ts';
import { Sheet } from './kit/sheet.tsx';
import { Loading } from './notices.tsx';

interface RulebookProps {
  manifest: GameManifest;
  reference: unknown;
  /** At a table that has a plan. */
  variants?: readonly string[] | undefined;
}

/** A game's rules with the numbers in force, and its credit. */
export function Rulebook({ manifest, reference, variants }: RulebookProps): ReactNode {
  const { value: screens, error } = useLoaded(manifest.load);
  if (!screens) return error ? <p className="error">The rules could not be loaded.</p> : <Loading />;
  return (
    <div>
      <screens.Rules reference={reference} variants={variants} />
      <p className="muted">{manifest.credit} Brink is an unofficial adaptation.</p>
    </div>
  );
}

export function RulesSheet({ onClose, ...book }: RulebookProps & { onClose(): void }): ReactNode {
  return (
    <Sheet title={`Rules of ${book.manifest.title}`} onClose={onClose} wide>
      <Rulebook {...book} />
    </Sheet>
  );
}
