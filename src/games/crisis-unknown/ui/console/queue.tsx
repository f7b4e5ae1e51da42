import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel, Tag } from '../../../../megagame/ui/panel.tsx';
import { RequestQueue } from '../../../../megagame/ui/request-queue.tsx';
import { aimedAt } from '../../public/describe-effects.ts';
import { phrase } from '../../public/say.ts';
import { AREA_NAMES } from '../../public/terms.ts';
import type { Request } from '../../public/views.ts';
import { useFacts } from '../parts/facts.tsx';
import { type ConsoleProps, Each } from '../parts/module.tsx';
import { useSeat } from '../parts/seat.tsx';
import { TeamBadge } from '../parts/team.tsx';
import { Answer, PastRuling, REQUEST_NAMES, usePastRulings } from './answer-sheet.tsx';

const HINT = phrase`Free-text operations and resolutions, cards of words alone, nuclear orders and calls for help arrive here.`;

/** All that waits for a facilitator, oldest first, with nuclear orders above the rest. */
export function Queue({ modules }: ConsoleProps): ReactNode {
  const { say } = useFacts();
  const isUrgent = useSeat().decisions.some(({ ask }) => modules.some(({ urgent }) => urgent?.decision === ask.type));
  const past = usePastRulings();
  return (
    <div className="mg-columns">
      <div className="mg-stack">
        <Each of={modules.map(({ urgent }) => urgent?.Cards)} />
        <RequestQueue<Request>
          hint={isUrgent ? undefined : say(HINT)}
          title={({ kind }) => REQUEST_NAMES[kind]}
          Summary={Summary}
          Answer={Answer}
        />
      </div>
      <Panel title="Past rulings" icon={<History size={18} />}>
        {past.length === 0 && <p className="muted">There are none yet.</p>}
        <ul className="plain-list mg-rows">
          {past.map((ruling) => (
            <PastRuling key={ruling.request.id} ruling={ruling} />
          ))}
        </ul>
      </Panel>
    </div>
  );
}

function Summary({ request: { kind, team, seat, title, text, stake, card } }: { request: Request }): ReactNode {
  const { names, say } = useFacts();
  const { name } = useSeat();
  return (
    <>
      <p className="mg-wrap">
        <TeamBadge team={team} />{' '}
        <bdi className="muted" translate="no">
          {name(seat)}
        </bdi>
        {stake && (
          <Tag>
            Stakes {stake.amount} {say(AREA_NAMES[stake.area])}
          </Tag>
        )}
      </p>
      <blockquote>
        {title && kind !== 'operation' && (
          <b>
            {title}
            {card && aimedAt(card.targets, names)}.{' '}
          </b>
        )}
        {text}
      </blockquote>
    </>
  );
}
