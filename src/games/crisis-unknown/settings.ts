import type { Setting } from '../../engine/types.ts';
import { MEMORY } from '../partnerships/game.ts';
import { RULES, type Rule } from './public/numbers.ts';
import type { Clocks } from './public/reference.ts';
import { sayIn } from './public/say.ts';
import { FEWEST_ROUNDS, MOST_ROUNDS } from './public/terms.ts';
import { RULEBOOK } from './public/variants.ts';
import { BY_LOT, type Scenario } from './scenario/types.ts';

const LONGEST_CLOCK = 3600;

function clock(key: keyof Clocks, label: string, atDeadline: string): Setting {
  const help = `${atDeadline} Zero turns the clock off.`;
  return { key: `clocks.${key}`, label, help, control: { type: 'number', min: 0, max: LONGEST_CLOCK, unit: 's' } };
}

export function settingsFor(scenario: Scenario): Setting[] {
  const say = sayIn(scenario);
  const house = (rule: Rule, help: string): Setting => {
    const { label, min, max } = RULES[rule];
    return { key: `numbers.${rule}`, label: say(label), help, house: true, control: { type: 'number', min, max } };
  };
  return [
    {
      key: 'rounds',
      label: 'Rounds',
      help: `From ${FEWEST_ROUNDS} to ${MOST_ROUNDS}, of which fewer than ${RULEBOOK.fewestRounds} is a variant. The crisis breaks halfway through the game.`,
      control: { type: 'number', min: FEWEST_ROUNDS, max: MOST_ROUNDS },
    },
    {
      key: 'crisis',
      label: 'Crisis',
      help: 'Have it drawn in secret if you will be playing too.',
      control: {
        type: 'choice',
        choices: [
          { value: BY_LOT, label: 'Drawn in secret' },
          ...scenario.crises.map(({ id, title }) => ({ value: id, label: title })),
        ],
      },
    },
    MEMORY,
    clock('briefing', 'Briefing clock', 'Without a facilitator, the first round starts when it runs out.'),
    clock('planning', 'Planning clock', 'Each sheet is handed in as it stands.'),
    clock('play', 'Play clock', 'Every module stops where it is.'),
    clock('pulse', 'Clock for a pulse on the map', 'Units with no orders hold their ground.'),
    clock('bid', 'Clock for the bids', 'A bid is made as it stands.'),
    clock('place', 'Clock for a place in the queue', say`The corporation goes to the back.`),
    clock('purchase', 'Clock for a purchase', 'The basket is bought as it stands.'),
    clock('project', 'Clock for choosing a project', 'The pair takes the one that was pitched, or the first.'),
    clock('partnershipTurn', 'Clock for a Partnerships turn', 'A harmless move is made for the player.'),
    house('pulses', 'One makes Play shorter, and war slower.'),
    house('secondVoteCost', say`What a nation pays on its sheet for one more vote card.`),
    house('contractCapital', say`Most of a corporation’s income.`),
    house('projectSteps', 'Each won Partnerships game is a step.'),
  ];
}
