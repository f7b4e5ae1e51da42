import { Handshake, Inbox, Lightbulb, type LucideIcon, Megaphone, ScrollText, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { capitalised, listed, plural } from '../../../../../engine/words.ts';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { teamOf, teamsOf } from '../../../public/board.ts';
import { ROLES, type Role } from '../../../roles.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useOpened } from '../../../ui/parts/kept.ts';
import { useDecision, useDecisions, useSeat, useTeam } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { CHOICES, type Choice, choiceOf } from '../public/terms.ts';
import { ChoiceSheet, Menu } from './choice.tsx';
import { IncomingAccords, Taken } from './taken.tsx';

const SECTIONS: Record<Choice, { title: string; task: string; Icon: LucideIcon }> = {
  forecast: { title: 'Make a forecast', task: 'a forecast', Icon: Megaphone },
  accord: { title: 'Propose an accord', task: 'an accord', Icon: Handshake },
  action: { title: 'Take an initiative', task: 'an initiative', Icon: Lightbulb },
};

/** The post of a role whose whole work is its initiatives. */
export function Office(): ReactNode {
  const { say } = useFacts();
  const { undertakings, goods } = useTeam();
  const decision = useDecision('initiative');
  const waiting = useDecisions('accord');
  const [opened, open] = useOpened<string>('office');
  const menu = decision?.ask.menu ?? [];
  const choices = CHOICES.filter((choice) => menu.some((one) => choiceOf(one) === choice));
  const initiative = menu.find(({ id }) => id === opened);
  const record = undertakings.filter(({ id }) => !waiting.some(({ ask }) => ask.proposal.id === id));
  const title = (): string => {
    if (waiting.length > 0) return `${plural(waiting.length, 'accord')} to answer`;
    if (choices.length === 0) return 'Your choices are made';
    return capitalised(`${listed(choices.map((choice) => SECTIONS[choice].task))} to choose`);
  };
  return (
    <>
      <Prompt
        title={title()}
        detail={
          choices.length > 0
            ? say`Each is optional. Your team has ${goods.capital} Capital.`
            : 'Go and see how your team is getting on.'
        }
        yours={waiting.length + choices.length > 0}
      />
      <div className="mg-page">
        {waiting.length > 0 && (
          <Panel title="For your signature" icon={<Inbox size={18} />}>
            <IncomingAccords />
          </Panel>
        )}
        {record.length > 0 && (
          <Panel title="Your team, this round" icon={<ScrollText size={18} />}>
            {record.map((one) => (
              <Taken key={one.id} undertaking={one} decision={decision} />
            ))}
          </Panel>
        )}
        {choices.map((choice) => {
          const { title: heading, Icon } = SECTIONS[choice];
          return (
            <Panel key={choice} title={heading} icon={<Icon size={18} />} aside={<Tag>One</Tag>}>
              {decision && (
                <Menu decision={decision} of={menu.filter((one) => choiceOf(one) === choice)} onChoose={open} />
              )}
            </Panel>
          );
        })}
        {decision && choices.includes('accord') && <Peers role={decision.ask.role} />}
      </div>
      {decision && initiative && (
        <ChoiceSheet decision={decision} initiative={initiative} onClose={() => open(undefined)} />
      )}
    </>
  );
}

function Peers({ role }: { role: Role }): ReactNode {
  const { board } = useFacts();
  const { name } = useSeat();
  const { id } = useTeam();
  const others = teamsOf(board).filter((team) => team !== id && teamOf(board, team).kind === ROLES[role].team);
  return (
    <Panel title="Who signs for them" icon={<Users size={18} />}>
      <ul className="plain-list mg-rows">
        {others.map((team) => {
          const peer = teamOf(board, team).seats[role];
          return (
            <li key={team} className="mg-spread">
              <TeamBadge team={team} /> <bdi className="muted">{peer === undefined ? 'Any member' : name(peer)}</bdi>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
