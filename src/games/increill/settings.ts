import { choiceControl } from '../../engine/controls.ts';
import { TURN_CLOCK } from '../../engine/turn-clock.ts';
import type { Setting } from '../../engine/types.ts';
import { LIMITS } from './schemas.ts';

export const SETTINGS: readonly Setting[] = [
  {
    key: 'start',
    label: 'Start',
    help: 'Every party sets out from the Hold, or each rolls a die for its continent.',
    control: choiceControl(['hold', 'The Hold'], ['rolled', 'Rolled']),
  },
  {
    key: 'lethality',
    label: 'Earthquakes and eruptions kill',
    help: 'What a party loses where one is deadly. A tsunami always takes one member.',
    control: choiceControl(['member', 'One member'], ['party', 'The whole party']),
  },
  {
    key: 'tsunamiDice',
    label: 'Tsunami table',
    help: 'Two dice favour the east and north coasts. One die treats all four alike.',
    control: choiceControl([2, 'Two dice'], [1, 'One die']),
  },
  {
    key: 'injuryPenalty',
    label: 'Injury',
    help: 'The actions that an injured party loses on its next turn. It always keeps one.',
    house: true,
    control: { type: 'number', ...LIMITS.injuryPenalty, unit: 'actions' },
  },
  {
    key: 'hotSpotCost',
    label: 'Hot spots',
    help: 'The actions that it takes to climb onto a volcano.',
    house: true,
    control: { type: 'number', ...LIMITS.hotSpotCost, unit: 'actions' },
  },
  TURN_CLOCK,
];
