import './talk.css';
import { Speech } from 'lucide-react';
import type { ReactNode } from 'react';
import { HouseMark, RulesSection } from '../../../../../client/kit/rules.tsx';
import { count } from '../../../../../engine/lists.ts';
import type { ModuleUi } from '../../../ui/parts/module.tsx';
import { useSeat } from '../../../ui/parts/seat.tsx';
import { MOST_HEARD } from '../public/remarks.ts';
import { Conversation } from './conversation.tsx';
import { GuidanceSheet } from './guidance.tsx';
import { useConversation, useGuiding } from './opened.ts';
import { TalkScreen } from './talk-screen.tsx';

export { AutopilotPlans, SheetNeeds } from './guidance.tsx';
export { Replies } from './replies.tsx';
export { useIntentions } from './use-intentions.ts';

export const talkUi: ModuleUi = {
  tabs: [
    {
      id: 'talk',
      label: 'Talk',
      Icon: Speech,
      Screen: TalkScreen,
      place: 'team',
      badge: ({ decisions }) => ({
        amount: count(decisions, ({ ask }) => ask.type === 'question'),
        of: 'Questions to answer',
      }),
    },
  ],
  Overlay,
  Rules,
};

function Overlay(): ReactNode {
  const [team, talkTo] = useConversation();
  const [guiding, setGuiding] = useGuiding();
  if (!useSeat().view.team) return null;
  if (team) return <Conversation team={team} onClose={() => talkTo(undefined)} />;
  return guiding && <GuidanceSheet onClose={() => setGuiding(undefined)} />;
}

function Rules(): ReactNode {
  return (
    <RulesSection title="Talk" screenOnly>
      <p>
        Ask any team what it wants, what it thinks of you, or why it voted or attacked. An autopilot answers at once,
        and people when they please. Autopilots also speak up when they act against you, or are about to, and your team
        hears at most {MOST_HEARD.grave} such remarks in a phase. Words bind nobody and nothing checks them, but a
        team’s manner shows its temperament. <HouseMark />
      </p>
      <p>
        You can tell your own team’s autopilot which objective comes first, whom to oppose, whom to spare and how hard
        to work on the crisis. That is your team’s secret, and holds until you change it. <HouseMark />
      </p>
    </RulesSection>
  );
}
