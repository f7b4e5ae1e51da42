import { BookText, Mic, PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { RulesSection, VariantMark } from '../../../../../client/kit/rules.tsx';
import { count } from '../../../../../engine/lists.ts';
import { hasBegun, hasEnded } from '../../../phases.ts';
import { sayIn } from '../../../public/say.ts';
import type { ModuleUi, RulesProps } from '../../../ui/parts/module.tsx';
import { MOST_REPORTERS } from '../public/papers.ts';
import {
  ARTICLES_A_PHASE,
  type BLOWS,
  describeCost,
  LONGEST_STORY,
  TEAMS_TO_REMOVE,
  TIPS_A_PHASE,
} from '../public/stories.ts';
import { PressAlert } from './alert.tsx';
import { ReporterBrief } from './brief.tsx';
import { PressPage } from './front-page.tsx';
import { lesson } from './lesson.ts';
import { Newsroom } from './newsroom.tsx';

export { OwnPaper } from './brief.tsx';
export { PressRecord } from './record.tsx';

export const pressUi: ModuleUi = {
  tabs: [
    {
      id: 'newsroom',
      label: 'Newsroom',
      Icon: PenLine,
      Screen: Newsroom,
      place: 'press',
      when: (board) => hasBegun(board) && !hasEnded(board),
      post: { decision: 'newsroom', lesson },
      badge: ({ view }) => ({
        amount: count(view.seat?.newsdesk?.tips ?? [], ({ round }) => round === view.public.round),
        of: 'Tips this round',
      }),
    },
    { id: 'brief', label: 'Brief', Icon: BookText, Screen: ReporterBrief, place: 'press' },
    {
      id: 'press',
      label: 'Press',
      Icon: Mic,
      Screen: PressPage,
      place: 'world',
      order: -1,
      when: ({ press }) => press !== undefined,
    },
  ],
  Alert: PressAlert,
  Rules,
  loadConsole: async () => (await import('./console.tsx')).pressConsole,
};

function Rules({ reference }: RulesProps): ReactNode {
  const say = sayIn(reference);
  const cost = (cause: keyof typeof BLOWS): string =>
    `${describeCost('nation', cause, say)} or ${describeCost('corporation', cause, say)}`;
  return (
    <RulesSection title="The press">
      <p>
        A game may have up to {MOST_REPORTERS} {say`reporters`}, each with a newspaper. They are in no team, hold no
        resources and go anywhere. Each wants to publish exposés, and has two secret objectives, dealt by lot.{' '}
        <VariantMark />
      </p>
      <p>
        <strong>Stories.</strong> {say`A reporter may run`} {ARTICLES_A_PHASE} in each Planning and each Play, of up to{' '}
        {LONGEST_STORY} characters. They are marked as unverified, and need not be true. Any player may send{' '}
        {TIPS_A_PHASE} tips a phase, signed or anonymous, which no other player sees.
      </p>
      <p>
        <strong>Leaks.</strong> In Planning {say`a reporter`} chooses a team as their beat. As Play begins they learn
        one of its secrets, by lot: its sheet or its books, whom it spied on, a promise that it broke, or a secret
        objective. A leak is always true, and never tells which crisis is coming.
      </p>
      <p>
        <strong>Exposés.</strong> Once a round {say`a reporter`} may print a leak of this round or the last. The game
        words it and marks it as verified. Its subject loses {cost('exposed')}: {say`a nation`} the first, and{' '}
        {say`a corporation`} the second, from its next income or, in the last round, from what it holds. No team is
        exposed twice in a round.
      </p>
      <p>
        <strong>Replies.</strong> Any member of that team may reply until the end of the following phase, and the reply
        is printed beside the exposé. If the game ends first, it costs no more.
      </p>
      <ul>
        <li>Owning up costs {cost('owned-up')} more.</li>
        <li>A denial costs nothing, until any paper exposes the team again. Then it costs {cost('disproved')}.</li>
        <li>Silence costs {cost('no-comment')} more.</li>
      </ul>
      <p>
        <strong>Offence.</strong> A facilitator can pull any story, and any player can report one. With no facilitator,
        typed words go when the host reports them, or when players from {TEAMS_TO_REMOVE} teams have.
      </p>
    </RulesSection>
  );
}
