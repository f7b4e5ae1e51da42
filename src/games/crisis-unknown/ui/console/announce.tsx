import { Megaphone, Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKept } from '../../../../client/kit/kept.ts';
import { TextForm } from '../../../../client/kit/text-form.tsx';
import type { Audience } from '../../../../megagame/public/events.ts';
import { Panel } from '../../../../megagame/ui/panel.tsx';
import type { ConsoleAction } from '../../public/actions.ts';
import { teamsOf } from '../../public/board.ts';
import type { Names } from '../../public/names.ts';
import { LONGEST_TEXT } from '../../public/terms.ts';
import { ROLE_IDS, ROLES, type Role } from '../../roles.ts';
import { useFacts } from '../parts/facts.tsx';
import { Menu } from '../parts/fields.tsx';
import { useDecision } from '../parts/seat.tsx';
import { Headlines } from '../world/news.tsx';

const MOST_HEADLINES = 12;

export function Announce(): ReactNode {
  const { board, names, events } = useFacts();
  const decision = useDecision('console');
  const [chosen, setChosen] = useKept('audience', '0');
  const audiences: Audience<Role>[] = [
    { type: 'everyone' },
    ...ROLE_IDS.map((role): Audience<Role> => ({ type: 'role', role })),
    ...teamsOf(board).map((team): Audience<Role> => ({ type: 'team', team })),
  ];
  const to = audiences[Number(chosen)] ?? { type: 'everyone' };
  const send = async (action: ConsoleAction): Promise<boolean> => (await decision?.act(action)) ?? false;
  const said = events.filter((event) => event.type === 'announcement').toReversed();
  return (
    <div className="mg-columns">
      <Panel title="Announcements" icon={<Megaphone size={18} />}>
        <Menu
          label="To"
          value={chosen}
          options={audiences.map((one, index) => [String(index), describeAudience(one, names)])}
          onChange={setChosen}
        />
        <TextForm
          label="Announcement"
          verb="Announce"
          longest={LONGEST_TEXT}
          onSubmit={(text) => send({ type: 'announce', to, text, reason: 'An announcement' })}
        />
        <ul className="plain-list mg-rows">
          {said.map(({ to: audience, text, round, by }, index) => (
            <li key={index}>
              <p className="muted">
                {describeAudience(audience, names)}, round {round}, from {by}
              </p>
              {text}
            </li>
          ))}
        </ul>
      </Panel>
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

function describeAudience(to: Audience<Role>, names: Names): string {
  if (to.type === 'everyone') return 'Everyone';
  return to.type === 'team' ? names.team(to.team) : `Every ${ROLES[to.role].name}`;
}
