import { choiceControl } from '../../engine/controls.ts';
import { TURN_CLOCK } from '../../engine/turn-clock.ts';
import type { Setting } from '../../engine/types.ts';
import {
  type Building,
  CITIZENS_DEALT,
  type Citizen,
  type Content,
  MOST_PLAYERS,
  RESOURCES_DEALT,
  type ResourceCard,
  RULEBOOK,
} from './public/cards.ts';
import { RESOURCE_NAMES } from './public/resources.ts';

/** Their costs and Influence are the rulebook's, and no table may change them. */
export const BUILDINGS: Building[] = [
  {
    id: 'firewall',
    name: 'Firewall',
    fullName: 'Firewall',
    cost: { named: ['power'], misc: 1 },
    influence: 0,
    flavour: 'It says no twice. After that you are on your own.',
  },
  {
    id: 'eric',
    name: 'ERIC',
    fullName: 'Enhanced Resource Intelligence Cultivator',
    cost: { named: ['information'], misc: 3 },
    influence: 1,
    flavour: 'It has read its own contract, and works very hard.',
  },
  {
    id: 'propaganda',
    name: 'Propaganda Control',
    fullName: 'Entertainment and Propaganda Control',
    cost: { named: ['culture', 'culture'], misc: 3 },
    influence: 2,
    flavour: 'Nine hundred channels, one opinion.',
  },
  {
    id: 'marketplace',
    name: 'Marketplace',
    fullName: 'Post-Consumer Choice Marketplace',
    cost: { named: ['currency', 'currency'], misc: 3 },
    influence: 1,
    flavour: 'Your order has been chosen for you. Enjoy.',
  },
  {
    id: 'villa',
    name: 'Villa',
    fullName: 'Opulent Reassignment Villa',
    cost: { named: ['food', 'power', 'culture', 'currency', 'information'], misc: 0 },
    influence: 3,
    flavour: 'The kitchen orders two dinners and one breakfast.',
  },
];

const RESOURCE_DECK: ResourceCard[] = [
  { id: 'food', count: 18, flavour: 'One real peach has bought many a loyalty.' },
  { id: 'power', count: 18, flavour: 'The lower levels go dark so that the towers can glow.' },
  { id: 'culture', count: 18, flavour: 'Whoever writes the chorus need not give orders.' },
  { id: 'currency', count: 18, flavour: 'Nobody has seen any, and everybody owes some.' },
  { id: 'information', count: 18, flavour: 'Every door in the city remembers who came through.' },
];

const CITIZEN_DECK: Citizen[] = [
  {
    id: 'demagogue',
    name: 'Demagogue',
    count: 10,
    effect: { type: 'influence', amount: 1, onlyBehind: false },
    flavour: 'She finds the crowd angry and leaves it yours.',
  },
  {
    id: 'luminary',
    name: 'Luminary',
    count: 3,
    effect: { type: 'influence', amount: 2, onlyBehind: true },
    flavour: 'He backs only lost causes. They photograph better.',
  },
  { id: 'sentinel', name: 'Sentinel', count: 8, effect: { type: 'block' }, flavour: 'You are not on the list.' },
  {
    id: 'quartermaster',
    name: 'Quartermaster',
    count: 8,
    effect: { type: 'draw', cards: 2 },
    flavour: 'There is always one more crate than the ledger admits.',
  },
  {
    id: 'smuggler',
    name: 'Smuggler',
    count: 4,
    effect: { type: 'salvage', cards: 2 },
    flavour: 'Officially, this was incinerated on Tuesday.',
  },
  {
    id: 'engineer',
    name: 'Engineer',
    count: 3,
    effect: { type: 'discount', cards: 2 },
    flavour: 'Most of those pillars were only there for morale.',
  },
  { id: 'enforcer', name: 'Enforcer', count: 5, effect: { type: 'seize', cards: 2 }, flavour: 'He knocks afterwards.' },
  {
    id: 'informant',
    name: 'Informant',
    count: 4,
    effect: { type: 'inspect' },
    flavour: 'Nobody lowers their voice for the cleaner.',
  },
  {
    id: 'hacker',
    name: 'Hacker',
    count: 3,
    effect: { type: 'destroy', buildings: ['firewall', 'eric'] },
    flavour: 'The password was the Scion’s own name.',
  },
  {
    id: 'saboteur',
    name: 'Saboteur',
    count: 2,
    effect: { type: 'destroy', buildings: ['marketplace', 'propaganda'] },
    flavour: 'One bolt, well chosen.',
  },
  {
    id: 'traitor',
    name: 'Traitor',
    count: 4,
    effect: { type: 'betray' },
    flavour: 'Comes with glowing references from your worst enemy.',
  },
];

export const CONTENT: Content = {
  propaganda: 'gather',
  turnSeconds: 0,
  reactionSeconds: 15,
  influenceToWin: RULEBOOK.influenceToWin,
  roundLimit: 60,
  duel: { goingSecond: 1, goingSecondRound: 5, reparations: 1 },
  traitor: { penalty: 1, expelCost: 2, passCost: 3 },
  resources: RESOURCE_DECK,
  buildings: BUILDINGS,
  citizens: CITIZEN_DECK,
};

export const MOST_ROUNDS = 200;
export const INFLUENCE_TO_WIN = { min: 3, max: 30 };
/** The smallest deck deals the largest table its hands and a card more each. The largest is two of the rulebook's. */
export const DECK_SIZES = {
  resources: { min: MOST_PLAYERS * (RESOURCES_DEALT + 1), max: 2 * RULEBOOK.resources },
  citizens: { min: MOST_PLAYERS * (CITIZENS_DEALT + 1), max: 2 * RULEBOOK.citizens },
};
/** The most cards or Influence that one effect or price may move. */
export const LARGEST_AMOUNT = 5;

function house(key: string, label: string, help: string, min = 1, max = LARGEST_AMOUNT): Setting {
  return { key, label, help, house: true, control: { type: 'number', min, max } };
}

function copiesOf(deck: keyof typeof DECK_SIZES, id: string, name: string): Setting {
  const { min, max } = DECK_SIZES[deck];
  const help = `Its deck may hold ${min} to ${max} cards in all. Any size but ${RULEBOOK[deck]} is a variant.`;
  return house(`${deck}.${id}.count`, `${name} cards`, help, 0, max);
}

function strengthOf({ id, name, effect }: Citizen): Setting[] {
  const key = `citizens.${id}.effect`;
  if ('amount' in effect) return [house(`${key}.amount`, `${name}’s Influence`, 'The Influence that one gives.')];
  return 'cards' in effect
    ? [house(`${key}.cards`, `${name}’s resources`, 'The resources that one brings or saves.')]
    : [];
}

export const SETTINGS: Setting[] = [
  {
    key: 'propaganda',
    label: 'Propaganda Control',
    help: 'The rulebook gives it two abilities. Choose the one that counts.',
    control: choiceControl(['gather', 'Gather two'], ['commandeer', 'Commandeer twice']),
  },
  TURN_CLOCK,
  {
    key: 'reactionSeconds',
    label: 'Reaction clock',
    help: 'How long a player has to block. When time runs out, the move goes through.',
    control: choiceControl([0, 'Off'], [8, '8 s'], [15, '15 s'], [45, '45 s']),
  },
  {
    key: 'influenceToWin',
    label: 'Influence to win',
    help: `The rulebook has ${RULEBOOK.influenceToWin}. A deck’s size follows from its cards, among the house values.`,
    variant: true,
    control: { type: 'number', ...INFLUENCE_TO_WIN },
  },
  house('roundLimit', 'Round limit', 'After this many rounds the most Influence wins.', 1, MOST_ROUNDS),
  house('duel.goingSecond', 'Going second', 'In a game of two, the extra resources that the second player draws.', 0),
  house(
    'duel.goingSecondRound',
    'Round for going second',
    'When they draw them. Earlier is worth more.',
    1,
    MOST_ROUNDS,
  ),
  house('duel.reparations', 'Reparations', 'In a game of two, the resources drawn when your rival commandeers.', 0),
  house('traitor.penalty', 'Traitor’s harm', 'The Influence that a Traitor costs while it stays.'),
  house('traitor.expelCost', 'Discarding a Traitor', 'The resources that it costs.'),
  house('traitor.passCost', 'Passing on a Traitor', 'The resources that it costs.'),
  ...CITIZEN_DECK.flatMap(strengthOf),
  ...CITIZEN_DECK.map(({ id, name }) => copiesOf('citizens', id, name)),
  ...RESOURCE_DECK.map(({ id }) => copiesOf('resources', id, RESOURCE_NAMES[id])),
];
