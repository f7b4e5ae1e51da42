import type { FieldAt, Hints } from '../../../../client/kit/studio.ts';
import { capitalised } from '../../../../engine/words.ts';
import { THRESHOLD_NAMES } from '../../modules/council/public/votes.ts';
import { RULES, type Rule } from '../../public/numbers.ts';
import { phrase, sayIn, type Wording } from '../../public/say.ts';
import { AREA_NAMES, MODULE_NAMES } from '../../public/terms.ts';
import type { Condition, Goal, Measure } from '../../public/vocabulary.ts';
import { ROLES } from '../../roles.ts';
import type { World } from './world.ts';

/** A label, and help if the workbook's note will not do, as when it has a word that a scenario may change. */
type Words = readonly [label: Wording, help?: Wording];

const COST: Words = ['Cost', phrase`In Support.`];
const EACH_ROUND = 'for each round that the crisis lasts. Zero takes it away.';

/**
 * By the end of a field's path without its stars, where the longest match wins. The field of a term goes by its type, as
 * in `degrees:target`, or else by `:target`.
 */
const FIELD_WORDS: Record<string, Words> = {
  title: ['Name', ''],
  name: ['Name', ''],
  text: ['Story', ''],
  'events.text': ['Story', 'On a card with no effects, say here what it lets its player do.'],
  effects: ['What it does', ''],
  otherwise: ['If it fails', ''],
  targets: ['Aimed at', 'What its player chooses. Its effects can then act on that choice.'],
  threshold: ['Passes with', ''],
  area: ['Paid from', ''],
  percent: ['Chance of success', 'In percent.'],
  condition: ['Only if'],
  goal: ['How it is scored', ''],
  met: ['If it is met'],
  missed: ['If it is missed'],
  colour: ['Colour', ''],
  logo: ['Emblem', 'Without one it has its letters.'],
  emblem: ['Its own emblem', 'It is shown in place of the one above.'],
  playing: ['In the game', 'Turn it off to leave the team out.'],
  banked: ['Score that is banked'],
  scales: [
    'Fit targets to the group',
    'Write each target for eight teams of each kind and six rounds. It then shrinks or grows with the game.',
  ],
  hand: ['Secret objectives for each team'],
  'hand.long': ['In a full game', 'Dealt from the secret objectives.'],
  'hand.short': ['In a short game', 'That is one of three or four rounds.'],
  'autopilot.helpers': [
    'Who helps with the crisis',
    'Each autopilot team decides, or else this share of them, from 0 to 1.',
  ],
  'clocks.firstRoundExtra': ['Extra for the first round'],
  'clocks.lastRoundCut': ['Cut from the last round'],
  '/nations': [phrase`Nations`, 'Two to twelve. Each comes with a brief and a public objective.'],
  '/corporations': [phrase`Corporations`, 'Two to twelve. Each comes with a brief and a public objective.'],
  '/crises': ['Crises', 'One is drawn in secret, and breaks halfway through the game.'],
  '/events': ['Event cards', 'One that has no effects is words alone, for a facilitator to rule on.'],
  '/resolutions': [
    'Resolutions',
    'One that is aimed at something is proposed by a player. The rest are tabled by lot.',
  ],
  '/initiatives': ['Initiatives', 'What a role may do on its own authority, once a phase.'],
  '/objectives': ['Objectives', 'What a team has in every game. Each needs exactly one that is public.'],
  '/pool': ['Secret objectives', 'Dealt by lot. In their sentences, {places} and {rival} are filled in.'],
  '/marks': ['Facts', 'Things that an effect can make true, and a condition can ask about.'],
  '/bonuses': ['Partnership bonuses', 'What a won Partnerships game also gives, round by round, repeating.'],
  '/words': ['Names for things'],
  '/nuclear': [
    phrase`Answers to warheads`,
    phrase`The motion and the operations that appear while there is an armed warhead, a ruin or fallout.`,
  ],
  'marks.text': ['Fact'],
  'omens.text': ['Omen'],
  'omens.crises': ['Could be a sign of', 'Name three or more, so that it gives none away.'],
  'briefs.id': ['Team', ''],
  code: ['Letters'],
  edge: ['Its advantage', 'It applies as the game starts.'],
  unrest: ['Unrest', phrase`What befalls it when stability is low.`],
  upheaval: ['Upheaval', phrase`What befalls it when stability stays very low.`],
  start: ['At the start'],
  'start.baseSupport': [phrase`Base Support`, phrase`Its income before stability.`],
  'start.stability': [phrase`Stability`, ''],
  'start.warheads': [phrase`Warheads`, ''],
  'start.air': [phrase`Air power cards`, ''],
  'obligations.condition': ['It must be that'],
  'operations.nations': ['Only for', 'Leave it empty if all may run it.'],
  'steps.nations': ['Only for', 'Leave it empty if all may run it.'],
  'storylines.nations': ['Needs these teams', 'It is left out of a game that lacks any of them.'],
  'cities.nations': ['Matters to', 'In a smaller game it is sure to be in play when any of these is.'],
  steps: ['Steps', 'Operations that move it along. Their results are public.'],
  'objectives.team': ['Team', ''],
  public: ['Public', 'Each team has exactly one that is.'],
  alternate: ['Stand-in', 'For a game that lacks a team which this objective depends on.'],
  'alternate.without': ['When any of these is missing', ''],
  teams: ['May be dealt to', ''],
  'pool.kind': ['Sort', 'Any one word, in small letters. No team is dealt two of one sort.'],
  contest: ['A contest', 'It is dealt to two teams at once, so give it a goal that only one can meet.'],
  draw: ['Places drawn by lot', 'Each list in its goal is cut to this many.'],
  rivals: ['Against one of', 'It is drawn by lot, and the goal can name it as the chosen team.'],
  'initiatives.measure': ['What is forecast', ''],
  'initiatives.otherwise': ['If a forecast is missed', ''],
  'crises.omens': ['Its own omens', 'Told in order before it breaks, once the shared omens have run out.'],
  meaning: ['What the omens mean', phrase`What a nation learns by investigating the omens.`],
  leastPercent: ['Least on every front'],
  fronts: ['Fronts', 'One for each part of the game.'],
  'fronts.id': ['Part of the game', ''],
  'fronts.text': ['How to help', ''],
  'crises.effects': ['As it breaks', ''],
  eachRound: ['As each of its rounds ends', ''],
  stakes: ['If it is not beaten', ''],
  'crises.operations': ['Its operations'],
  'crises.motion': ['Its motion', 'The resolution that is tabled in each of its rounds.'],
  'crises.regions': ['Where it strikes'],
  hazard: ['On the map', ''],
  endings: ['Endings', 'The epilogue tells the first whose condition holds. The last has none.'],
  'verdicts.percent': ['From this percent'],
  nation: [phrase`For a nation`],
  corporation: [phrase`For a corporation`],
  'verdicts.nation': [phrase`For a nation`, '{team} stands for its name.'],
  'verdicts.corporation': [phrase`For a corporation`, ''],
  'nation.windfall': ['Windfall', phrase`The Support cards that it brings, ${EACH_ROUND}`],
  'corporation.windfall': ['Windfall', phrase`The Capital that it brings, ${EACH_ROUND}`],
  'crises.power': [
    'Power',
    phrase`Of each rogue unit, or the stability that a flood costs, or the Capital that a convoy pays.`,
  ],
  ...Object.fromEntries(
    ['operations', 'steps', 'sabotage', 'rebuild', 'cleanUp'].map((paid) => [`${paid}.cost`, COST]),
  ),
  'events.copies': ['Copies', 'How many of it are in the deck.'],
  'regions.theater': ['Theater', phrase`Air power reaches one.`],
  '/markets': ['Markets', phrase`Where corporations buy shares.`],
  'start.shares': ['Shares', phrase`With eight corporations. It is scaled to the number that play.`],
  'start.units': ['Units', 'What it starts with on the map.'],
  obligations: ['Obligations', 'What it must keep true.'],
  'clocks.place': [
    'Clock for a place in the queue',
    phrase`The corporation goes to the back. Zero turns the clock off.`,
  ],
  ':measure': ['What is counted', ''],
  ':than': ['Compared with', ''],
  ':of': ['Whose', ''],
  ':amount': ['How many', ''],
  ':condition': ['Condition', ''],
  ':conditions': ['Conditions', ''],
  ':effects': ['Then', ''],
  ':otherwise': ['Otherwise', ''],
  ':percent': ['Chance, in percent', ''],
  ':cities': ['Only these cities', ''],
  ':regions': ['Only these regions', ''],
  ':markets': ['Only these markets', ''],
  ':areas': ['Only these areas', ''],
  ':nations': ['Only from', ''],
  ':fields': ['Only these fields', ''],
  ':kinds': ['Only these kinds', ''],
  ':mark': ['Fact', ''],
  ':feat': ['Deed', ''],
  ':on': ['One bet on each of', ''],
  'degrees:target': ['Full marks at', ''],
  'rounds:target': ['Rounds for full marks', ''],
  'words:text': ['What the team must do', 'A facilitator rules on it.'],
};

const NOUNS: Record<string, Wording> = {
  nations: phrase`nation`,
  corporations: phrase`corporation`,
  events: 'card',
  crises: 'crisis',
  pool: 'secret objective',
  operations: 'operation',
  omens: 'omen',
  bonuses: 'round',
  tips: 'tip',
  stages: 'stage',
};

const CONDITIONS: Record<Condition['type'], Wording> = {
  'at-least': 'A count is at least…',
  'at-most': 'A count is at most…',
  more: 'One count is higher than another',
  all: 'All of these hold',
  any: 'Any one of these holds',
};

const MEASURES: Record<Measure['type'], Wording> = {
  stability: phrase`Stability`,
  warheads: phrase`Warheads`,
  allies: 'Allies',
  cities: 'Cities controlled',
  bases: 'Bases',
  seas: 'Seas controlled',
  presence: 'Regions with a unit',
  shares: 'Shares held',
  leads: 'Markets led outright',
  stakes: 'Markets with so many shares',
  contracts: 'Contracts held',
  clients: phrase`Nations that give it contracts`,
  projects: 'Projects completed',
  resolutions: 'Resolutions passed',
  feats: 'Deeds',
  track: 'Stages reached in a storyline',
  marks: 'Times that a fact is recorded',
  round: 'Rounds begun',
  margin: 'The response’s lead over the threat',
  beaten: 'The crisis is beaten (1 for yes)',
};

const GOALS: Record<Goal['type'], Wording> = {
  'all-or-nothing': 'All or nothing, at the end',
  degrees: 'By degrees, up to a target',
  rounds: 'By the rounds in which something holds',
  choice: 'A choice to declare',
  bets: 'Bets on other teams',
  words: 'Words alone, for a facilitator to rule on',
};

const KINDS = { nation: phrase`A nation`, corporation: phrase`A corporation`, city: 'A city', market: 'A market' };

/** What the choices, or the types, of a field are called. */
const CHOICE_NAMES: Record<string, Readonly<Record<string, Wording>>> = {
  condition: CONDITIONS,
  conditions: CONDITIONS,
  measure: MEASURES,
  than: MEASURES,
  goal: GOALS,
  targets: KINDS,
  on: KINDS,
  area: AREA_NAMES,
  areas: AREA_NAMES,
  id: MODULE_NAMES,
  threshold: THRESHOLD_NAMES,
  role: Object.fromEntries(Object.entries(ROLES).map(([id, { name }]) => [id, name])),
  helpers: { 'self-interest': 'Each decides' },
  feat: {
    battles: 'Battles won',
    takeovers: 'Shares taken over',
    deals: 'Partnerships games won',
    strikes: phrase`Nuclear strikes made`,
    aid: 'Help against the crisis',
  },
  hazard: {
    stations: 'Stations to man',
    contagion: 'A contagion to clear',
    uprising: 'An uprising to destroy',
    floods: 'Floods to hold back',
    landings: 'Landings to attend together',
    convoys: 'Convoys to escort',
  },
};

export function wordHints({ content, path, key, type }: FieldAt<World>): Hints<World> {
  const say = sayIn(content);
  const steps = path.filter((step) => typeof step === 'string');
  if (steps[0] === 'numbers' && Object.hasOwn(RULES, key))
    return { label: say(RULES[key as Rule].label), help: '', heading: say(MODULE_NAMES[RULES[key as Rule].module]) };
  if (steps[0] === 'words' && steps.length > 1) return {};
  const tries = type ? [`${type}:${key}`, `:${key}`] : [`/${steps.join('.')}`, steps.slice(-2).join('.'), key];
  const [label, help] = tries.map((name) => FIELD_WORDS[name]).find(Boolean) ?? [];
  const names = Object.entries(CHOICE_NAMES[key] ?? {}).map(([id, name]) => [id, capitalised(say(name))]);
  const noun = NOUNS[key];
  return {
    label: label && say(label),
    help: help && say(help),
    noun: noun && say(noun),
    names: Object.fromEntries(names),
    distinct: key !== 'on',
  };
}
