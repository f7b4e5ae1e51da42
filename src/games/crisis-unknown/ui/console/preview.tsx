import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { sum } from '../../../../engine/lists.ts';
import { Panel, Tag } from '../../../../megagame/ui/panel.tsx';
import { standingOf } from '../../public/board.ts';
import type { Event } from '../../public/events.ts';
import { narrate } from '../../public/modules.ts';
import { figure } from '../../public/numbers.ts';
import type { NationId } from '../../public/terms.ts';
import { useFacts } from '../parts/facts.tsx';
import { useDecision, useSeat } from '../parts/seat.tsx';
import { StabilityGauge } from '../parts/stability.tsx';
import { TeamBadge } from '../parts/team.tsx';
import { PHASE_WORDS } from '../phase-words.ts';
import { Entries } from './ledger.tsx';

/** A held result, exactly as it will be published. A ruling made meanwhile shows here at once. */
export function Preview(): ReactNode {
  const { board, reference } = useFacts();
  const { sending } = useSeat();
  const decision = useDecision('publish');
  if (!decision) return null;
  const { preview } = decision.ask;
  const entries = preview.filter((event) => event.type === 'ledger');
  const story = preview.flatMap((event) => (event.type === 'ledger' ? [] : (narrate(event, { reference }) ?? [])));
  const publish = (
    <Button tone="primary" disabled={sending} onClick={() => decision.act({ type: 'publish' })}>
      Publish
    </Button>
  );
  return (
    <Panel title={PHASE_WORDS[board.phase].held?.preview ?? 'Preview'} icon={<Eye size={18} />} aside={publish}>
      <p className="muted">
        Nobody else has seen this. Mend anything under Rulings or Numbers, and the preview follows.
      </p>
      <div className="mg-columns cu-preview">
        <ul className="plain-list mg-rows" aria-label="Stability">
          {board.nations.map((nation) => (
            <Stability key={nation} nation={nation} preview={preview} />
          ))}
        </ul>
        <ul className="mg-bullets" aria-label="What happens">
          {story.map((sentence, index) => (
            <li key={index}>{sentence}</li>
          ))}
          {story.length === 0 && <li>Nothing happens but the changes to numbers below.</li>}
        </ul>
      </div>
      <details>
        <summary>Every number that changes ({entries.length})</summary>
        <Entries entries={entries} />
      </details>
    </Panel>
  );
}

function Stability({ nation, preview }: { nation: NationId; preview: readonly Event[] }): ReactNode {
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
          Stability {figure(stability)} → {figure(after)}
        </Tag>
      </div>
      <StabilityGauge nation={nation} projected={after} />
    </li>
  );
}
