import type { ReactNode } from 'react';
import { sum } from '../../../../engine/lists.ts';
import { Bullets, Tag } from '../../../../megagame/ui/panel.tsx';
import { standingOf } from '../../public/board.ts';
import type { Event } from '../../public/events.ts';
import { narrate } from '../../public/modules.ts';
import { figure } from '../../public/numbers.ts';
import type { NationId } from '../../public/terms.ts';
import { useFacts } from '../parts/facts.tsx';
import { StabilityGauge } from '../parts/stability.tsx';
import { TeamBadge } from '../parts/team.tsx';
import { Entries } from './ledger.tsx';

const NO_STORY = 'Nothing happens but the changes to numbers below.';

export function Preview({ preview }: { preview: readonly Event[] }): ReactNode {
  const { board, reference, say } = useFacts();
  const entries = preview.filter((event) => event.type === 'ledger');
  const story = preview.flatMap((event) => (event.type === 'ledger' ? [] : (narrate(event, { reference }) ?? [])));
  return (
    <>
      <p className="muted">
        Nobody else has seen this. Mend anything under Rulings or Numbers, and the preview follows.
      </p>
      <div className="mg-columns cu-preview">
        <ul className="plain-list mg-rows" aria-label={say`Stability`}>
          {board.nations.map((nation) => (
            <Stability key={nation} nation={nation} preview={preview} />
          ))}
        </ul>
        <Bullets label="What happens" items={story.length > 0 ? story : [NO_STORY]} />
      </div>
      <details>
        <summary>Every number that changes ({entries.length})</summary>
        <Entries entries={entries} />
      </details>
    </>
  );
}

function Stability({ nation, preview }: { nation: NationId; preview: readonly Event[] }): ReactNode {
  const { say } = useFacts();
  const { stability } = standingOf(useFacts().board, nation);
  const changes = preview.map((event) => {
    if (event.type !== 'ledger' || event.account.type !== 'standing') return 0;
    return event.account.field === 'stability' && event.account.team === nation ? event.after - event.before : 0;
  });
  const after = stability + sum(changes);
  return (
    <li>
      <div className="mg-spread">
        <TeamBadge team={nation} />
        <Tag tone={after < stability ? 'danger' : after > stability ? 'good' : undefined}>
          {say`Stability`} {figure(stability)} → {figure(after)}
        </Tag>
      </div>
      <StabilityGauge nation={nation} projected={after} />
    </li>
  );
}
