import type { ReactNode } from 'react';
import { Tag } from '../../../../../megagame/ui/panel.tsx';
import type { Scope } from '../../../public/vocabulary.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { describeInitiative } from '../public/terms.ts';
import type { Initiative, InitiativeKind } from '../public/types.ts';

export function KindTag({ kind }: { kind: InitiativeKind }): ReactNode {
  return kind === 'secret' ? <Tag tone="accent">Secret</Tag> : null;
}

/** In spans, since it also stands inside a button. */
export function Terms({ initiative, scope }: { initiative: Initiative; scope: Scope }): ReactNode {
  const { names } = useFacts();
  return (
    <span className="cu-initiative-terms">
      {describeInitiative(initiative, names, scope).map((line, index) => (
        <span key={index}>{line} </span>
      ))}
    </span>
  );
}
