import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKept } from '../../client/kit/kept.ts';
import { TextForm } from '../../client/kit/text-form.tsx';
import type { Audience, HallEvent } from '../public/events.ts';
import { LONGEST_TEXT } from '../public/requests.ts';
import { Menu, type Options } from './fields.tsx';
import { Panel } from './panel.tsx';
import { useOpenDecisions, useTable } from './table-context.tsx';

type Announcement = Extract<HallEvent, { type: 'announcement' }> & { round?: number; by?: string };

/** Says something to everyone, to a role or to a team, and lists what has been said. */
export function Announcements({ roles, teams }: Record<'roles' | 'teams', Options>): ReactNode {
  const { events } = useTable();
  const [decision] = useOpenDecisions('console');
  const [chosen, setChosen] = useKept('audience', '0');
  const audiences: Audience[] = [
    { type: 'everyone' },
    ...roles.map(([role]): Audience => ({ type: 'role', role })),
    ...teams.map(([team]): Audience => ({ type: 'team', team })),
  ];
  const describe = (to: Audience): string => {
    if (to.type === 'everyone') return 'Everyone';
    return to.type === 'team' ? `${new Map(teams).get(to.team)}` : `Every ${new Map(roles).get(to.role)}`;
  };
  const send = async (text: string): Promise<boolean> => {
    const to = audiences[Number(chosen)] ?? { type: 'everyone' };
    return (await decision?.act({ type: 'announce', to, text, reason: 'An announcement' })) ?? false;
  };
  const said = events.filter((event): event is Announcement => event.type === 'announcement').toReversed();
  return (
    <Panel title="Announcements" icon={<Megaphone size={18} />}>
      <Menu
        label="To"
        value={chosen}
        options={audiences.map((to, index) => [String(index), describe(to)])}
        onChange={setChosen}
      />
      <TextForm label="Announcement" verb="Announce" longest={LONGEST_TEXT} onSubmit={send} />
      <ul className="plain-list mg-rows">
        {said.map(({ to, text, round, by }, index) => (
          <li key={index}>
            <p className="muted">
              {[describe(to), round && `round ${round}`, by && `from ${by}`].filter(Boolean).join(', ')}
            </p>
            {text}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
