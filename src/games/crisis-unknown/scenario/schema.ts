import { z } from 'zod';
import { copy } from '../../../engine/json.ts';
import { pictureSchema } from '../../../engine/picture-schema.ts';
import { RESOLUTION_KINDS, THRESHOLDS } from '../modules/council/public/types.ts';
import { HAZARDS } from '../modules/crisis/public/types.ts';
import { INITIATIVE_KINDS, INITIATIVE_PHASES } from '../modules/initiatives/public/types.ts';
import { RULE_KEYS, RULES, type Rule } from '../public/numbers.ts';
import { LOGOS } from '../public/reference.ts';
import {
  AREAS,
  FEWEST_OF_A_KIND,
  FEWEST_ROUNDS,
  FIELDS,
  FRONTS,
  LONGEST_NAME,
  MOST_OF_A_KIND,
  MOST_ROUNDS,
  recordOf,
  UNIT_KINDS,
} from '../public/terms.ts';
import { TARGET_KINDS } from '../public/vocabulary.ts';
import { CORPORATION_ROLES, FURTHER_ROLES, NATION_ROLES } from '../roles.ts';
import { USUAL_TEMPTATIONS } from './crisis-parts.ts';
import { INITIATIVES } from './initiatives.ts';
import { atlasProblems } from './map-atlas.ts';
import { MAP_FIELDS } from './map-schema.ts';
import { NUCLEAR } from './nuclear.ts';
import { CLOCKS, NUMBERS } from './numbers.ts';
import { type Problem, problemsIn } from './problems.ts';
import { type Scenario, SELF_INTEREST } from './types.ts';
import {
  conditionSchema as condition,
  countSchema as count,
  effectsSchema as effects,
  goalSchema,
  idSchema as id,
  measureSchema,
  percentSchema as percent,
  textSchema as text,
  titleSchema as title,
} from './vocabulary-schema.ts';
import { wordsSchema } from './words-schema.ts';

const LONGEST_LIST = 300;
const LARGEST_HAND = 8;
const LONGEST_CLOCK = 3600;

const list = <Item extends z.ZodType>(item: Item, fewest = 0, most = LONGEST_LIST): z.ZodArray<Item> =>
  z.array(item).min(fewest).max(most);

const ids = list(id);
const name = z.string().trim().min(1).max(LONGEST_NAME);
const doing = effects.min(1, 'It needs at least one effect');
const episode = z.strictObject({ title, text, effects });
const endings = list(z.strictObject({ id, title, text, condition: condition.optional() }), 1);
const profile = {
  id,
  name,
  playing: z.boolean(),
  colour: z.string().regex(/^#[0-9a-f]{6}$/i, 'A colour is written like #4c8dff'),
  logo: z.enum(LOGOS).optional().meta({ title: 'Emblem', later: true }),
  emblem: pictureSchema.optional().meta({ title: 'Own emblem', later: true }),
  background: text,
};
const playable = { id, title, text, targets: list(z.enum(TARGET_KINDS), 0, TARGET_KINDS.length), effects: doing };
const voting = { kind: z.enum(RESOLUTION_KINDS), threshold: z.enum(THRESHOLDS) };
const aim = { title, goal: goalSchema, met: text, missed: text };

const handSize = z.int().min(0).max(LARGEST_HAND);

const template = z.strictObject({
  id,
  teams: list(id, 1, 2 * MOST_OF_A_KIND),
  kind: id.optional(),
  contest: z.boolean().optional(),
  draw: count.min(1).optional(),
  rivals: list(id, 1, 2 * MOST_OF_A_KIND).optional(),
  storyline: id.optional(),
  ...aim,
});

const nation = z.strictObject({
  ...profile,
  code: z.string().regex(/^[A-Z]{2,3}$/, 'A code is two or three capital letters'),
  homeland: list(id, 1),
  edge: episode,
  obligations: list(z.strictObject({ title, condition, otherwise: doing })),
  unrest: episode,
  upheaval: episode,
  start: z.strictObject({
    baseSupport: count.min(1),
    stability: z.int().min(RULES.stabilityFloor.min).max(RULES.stabilityCeiling.max),
    warheads: count,
    air: count,
    bases: ids,
    units: list(z.strictObject({ kind: z.enum(UNIT_KINDS), region: id, power: count }), 1, 20),
  }),
});

const operation = z.strictObject({
  ...playable,
  targets: list(z.enum(TARGET_KINDS), 0, 1),
  area: z.enum(AREAS),
  cost: count,
  percent,
  otherwise: effects,
  nations: list(id, 1).optional(),
  condition: condition.optional(),
});

const answer = { title, text, area: z.enum(AREAS), cost: count, percent };

const nuclear = z.strictObject({
  motion: z.strictObject({ title, text, threshold: voting.threshold }),
  sabotage: z.strictObject(answer),
  rebuild: z.strictObject(answer),
  cleanUp: z.strictObject({ ...answer, cleared: count }),
});

const temptation = z.strictObject({ title, text, windfall: count });

const initiative = z.strictObject({
  ...playable,
  role: z.enum([...NATION_ROLES, ...CORPORATION_ROLES, ...FURTHER_ROLES]),
  phase: z.enum(INITIATIVE_PHASES),
  kind: z.enum(INITIATIVE_KINDS),
  measure: measureSchema.optional(),
  rise: count.min(1).optional(),
  otherwise: effects.optional(),
});

const crisis = z.strictObject({
  id,
  title,
  text,
  omens: list(text, 0, MOST_ROUNDS),
  meaning: text,
  threat: percent,
  doubt: z.int().min(0).max(50).default(0),
  temptations: z.strictObject({ nation: temptation, corporation: temptation }).default(() => copy(USUAL_TEMPTATIONS)),
  leastPercent: percent,
  fronts: z
    .array(z.strictObject({ id: z.enum(FRONTS), title, text, need: z.int().min(1).max(999) }))
    .length(FRONTS.length, 'A crisis has one front for each of the six modules'),
  motion: z.strictObject({ title, text, ...voting, effects }),
  effects,
  eachRound: effects,
  stakes: effects,
  operations: list(operation, 1),
  hazard: z.enum(HAZARDS),
  regions: list(id, 1),
  spread: count,
  power: count,
  endings,
});

/** The numbers that a scenario file may be too old to have. */
const LATER_NUMBERS: Rule[] = ['crisisForfeit', 'extraThreat'];

function houseNumber(rule: Rule): z.ZodType<number> {
  const number = z.int().min(RULES[rule].min).max(RULES[rule].max);
  return LATER_NUMBERS.includes(rule) ? number.default(NUMBERS[rule]) : number;
}

const shape = z.strictObject({
  title,
  introduction: text,
  rounds: z.int().min(FEWEST_ROUNDS).max(MOST_ROUNDS),
  memory: z.enum(['on', 'off']),
  scales: z.boolean().default(false),
  banked: percent.default(0),
  clocks: z.strictObject(
    recordOf(Object.keys(CLOCKS) as (keyof typeof CLOCKS)[], () => z.int().min(0).max(LONGEST_CLOCK)),
  ),
  numbers: z.strictObject(recordOf(RULE_KEYS, houseNumber)),
  words: wordsSchema,
  nations: list(nation, FEWEST_OF_A_KIND, MOST_OF_A_KIND),
  corporations: list(z.strictObject(profile), FEWEST_OF_A_KIND, MOST_OF_A_KIND),
  ...MAP_FIELDS,
  marks: list(z.strictObject({ id, text: title })),
  resolutions: list(z.strictObject({ ...playable, ...voting }), 1),
  events: list(z.strictObject({ ...playable, effects, copies: z.int().min(1).max(20) }), 1),
  operations: list(operation),
  initiatives: list(initiative).default(() => copy(INITIATIVES)),
  projects: list(z.strictObject({ id, title, text, field: z.enum(FIELDS), effects: doing }), 1),
  bonuses: list(effects, 1, MOST_ROUNDS),
  storylines: list(
    z.strictObject({ id, title, text, nations: ids, stages: list(title, 2), steps: list(operation), endings }),
  ),
  nuclear: nuclear.default(() => copy(NUCLEAR)),
  briefs: list(z.strictObject({ id, tips: list(text, 0, 10), legacy: text })),
  objectives: list(
    z.strictObject({
      id,
      team: id,
      public: z.boolean(),
      rival: id.optional(),
      ...aim,
      alternate: z.strictObject({ without: list(id, 1), ...aim }).optional(),
    }),
  ),
  pool: list(template).default([]),
  hand: z.strictObject({ long: handSize, short: handSize }).default({ long: 0, short: 0 }),
  crises: list(crisis, 1),
  omens: list(z.strictObject({ id, text, crises: list(id, 1) })).default([]),
  crisis: id,
  epilogue: z.strictObject({
    verdicts: list(z.strictObject({ id, percent, nation: text, corporation: text }), 1),
    futures: endings,
  }),
  autopilot: z.strictObject({
    helpers: z.union([z.number().min(0).max(1), z.literal(SELF_INTEREST)], {
      error: `Give a share from 0 to 1, or "${SELF_INTEREST}"`,
    }),
  }),
});

/** The shape first, and then, if that is sound, whether the parts fit together. */
function checkedBy(problemsOf: (scenario: Scenario) => Problem[]): z.ZodType<Scenario> {
  return shape.superRefine(
    (scenario, context) => {
      for (const { path, reason } of problemsOf(scenario)) context.addIssue({ code: 'custom', path, message: reason });
    },
    { when: ({ issues }) => issues.length === 0 },
  );
}

export const scenarioSchema = checkedBy(problemsIn);
export const strictScenarioSchema = checkedBy((scenario) => [...problemsIn(scenario), ...atlasProblems(scenario)]);
