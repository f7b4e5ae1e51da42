import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { TextForm } from '../../../../client/kit/text-form.tsx';
import { LONGEST_TEXT } from '../../../../megagame/public/requests.ts';
import { Announcements } from '../../../../megagame/ui/announcements.tsx';
import { optionsOf } from '../../../../megagame/ui/fields.tsx';
import { Panel } from '../../../../megagame/ui/panel.tsx';
import type { ConsoleAction } from '../../public/actions.ts';
import { teamsOf } from '../../public/board.ts';
import { isReporter, ROLE_IDS, ROLES } from '../../roles.ts';
import { useFacts } from '../parts/facts.tsx';
import { useDecision } from '../parts/seat.tsx';
import { Headlines } from '../world/news.tsx';

const MOST_HEADLINES = 12;

export function Announce(): ReactNode {
  const { board, names, say } = useFacts();
  const decision = useDecision('console');
  const send = async (action: ConsoleAction): Promise<boolean> => (await decision?.act(action)) ?? false;
  return (
    <div className="mg-columns">
      <Announcements
        roles={ROLE_IDS.filter((role) => board.press || !isReporter([role])).map((role) => [
          role,
          say(ROLES[role].name),
        ])}
        teams={optionsOf(teamsOf(board), names.team)}
      />
      <div className="mg-stack">
        <Panel title="Make the news" icon={<Newspaper size={18} />}>
          <TextForm
            label="Headline"
            verb="Print it"
            longest={LONGEST_TEXT}
            onSubmit={(text) => send({ type: 'rule', effects: [{ type: 'headline', text }], reason: 'A headline' })}
          />
        </Panel>
        <Headlines most={MOST_HEADLINES} />
      </div>
    </div>
  );
}
