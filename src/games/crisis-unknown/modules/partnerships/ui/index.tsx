import type { ReactNode } from 'react';
import { HouseMark, RulesSection, RulingMark } from '../../../../../client/kit/rules.tsx';
import { count } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import { TACTIC_EFFECTS, TACTIC_NAMES, TACTICS } from '../../../../partnerships/public/cards.ts';
import { phaseOf } from '../../../phases.ts';
import type { Board } from '../../../public/board.ts';
import { sayIn } from '../../../public/say.ts';
import { MODULE_ICONS } from '../../../ui/parts/icons.ts';
import type { ModuleUi, RulesProps } from '../../../ui/parts/module.tsx';
import { lesson } from './lesson.ts';
import { PartnershipsScreen } from './partnerships-screen.tsx';
import { progress } from './progress.ts';

export const partnershipsUi: ModuleUi = {
  tabs: [
    {
      id: 'partnerships',
      label: 'Partnerships',
      Icon: MODULE_ICONS.partnerships,
      Screen: PartnershipsScreen,
      place: 'world',
      post: { decision: 'partner', lesson },
      step: { order: -1, progress },
      questions: {
        project: { title: 'Choose a project with your partner', otherwise: 'one is chosen for you' },
        table: { title: 'Your turn at Partnerships', otherwise: 'a move is made for you' },
      },
      badge: ({ decisions }) => ({
        amount: count(decisions, ({ ask }) => ask.type === 'partner' && ask.pick === null),
        of: 'Partners to pick',
      }),
    },
  ],
  waitingFor(board: Board): string | false {
    const tables = count(board.pairs, ({ stage }) => stage !== 'won' && stage !== 'lost');
    return phaseOf(board).inPlay && !board.daily && tables > 0 && plural(tables, 'Partnerships table');
  },
  Rules,
  loadConsole: async () => (await import('./console.tsx')).partnershipsConsole,
};

function Rules({ reference }: RulesProps): ReactNode {
  const say = sayIn(reference);
  const { numbers } = reference;
  return (
    <RulesSection title="Partnerships">
      <p>
        {say`A nation`} and {say`a corporation`} play a short card game together, in silence. Each secretly needs one of
        four backings. They win if the four hidden cards between them end as two of each player’s backing. On your turn,
        draw a card and play one for its action:
      </p>
      <ul>
        {TACTICS.map((tactic) => (
          <li key={tactic}>
            <strong>{TACTIC_NAMES[tactic]}</strong> {TACTIC_EFFECTS[tactic]}
          </li>
        ))}
      </ul>
      <p>
        The game ends after the turn that leaves one card in the deck. A win gives each side a card of its own backing,
        and moves their project a step.
      </p>
      <p>
        Teams that pick each other in Planning are paired first, then last round’s pairs, then the rest by lot. A pair
        has {plural(numbers.partnershipGames, 'try', 'tries')} a round. <RulingMark /> A project takes{' '}
        {plural(numbers.projectSteps, 'step')}, and then rewards both sides for good. <HouseMark />
      </p>
    </RulesSection>
  );
}
