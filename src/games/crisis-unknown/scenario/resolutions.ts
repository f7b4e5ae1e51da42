import type { Resolution } from '../public/reference.ts';
import type { Effect } from '../public/vocabulary.ts';
import { gain, garrison, influence, lose, mark, NEXT_ROUND_TOO, resize, rule, threat } from './shorthand.ts';

const BACKERS = '$backers';
const FOR_A_ROUND = { rounds: NEXT_ROUND_TOO };

type ResolutionText = Omit<Resolution, 'id' | 'kind' | 'targets'> & Partial<Pick<Resolution, 'targets'>>;

const ofKind = (kind: Resolution['kind'], resolutions: Record<string, ResolutionText>): Resolution[] =>
  Object.entries(resolutions).map(([id, terms]) => ({ kind, targets: [], id, ...terms }));
const liberate = (city: string): Effect => ({ type: 'liberate', city });

const SECURITY = ofKind('security', {
  'anti-piracy': {
    title: 'Patrols off the Horn',
    text: 'Warships escort the grain and the tankers past Somalia.',
    threshold: 'quarter',
    effects: [influence(BACKERS, 'addis-ababa', 1), rule('shareCost', -1, { place: 'gulf', ...FOR_A_ROUND })],
  },
  'eastern-monitors': {
    title: 'Monitors for the borderlands',
    text: 'Observers in white jeeps take up posts from the Dnieper to the Caucasus.',
    threshold: 'third',
    effects: [liberate('kyiv'), liberate('tbilisi'), garrison('kyiv', 1), garrison('tbilisi', 1)],
  },
  'arms-ceiling': {
    title: 'A ceiling on arms',
    text: 'Every new gun must be declared, inspected and explained.',
    threshold: 'third',
    effects: [rule('powerCost', 1, FOR_A_ROUND), gain(BACKERS, 1, 'stability')],
  },
  'test-ban': {
    title: 'Halve the arsenals',
    text: 'Each nuclear power gives up a warhead, in front of the cameras.',
    threshold: 'majority',
    effects: [lose('$nations', 1, 'warheads'), gain(BACKERS, 2, 'stability')],
  },
  'cyber-convention': {
    title: 'A convention on cyberwar',
    text: 'The powers agree to stop doing what they all deny doing.',
    threshold: 'third',
    effects: [rule('espionageBonus', -2, FOR_A_ROUND), { type: 'guard', who: BACKERS }],
  },
  'strait-code': {
    title: 'A code for the straits',
    text: 'Rules of the road for crowded seas, and coastguards to apply them.',
    threshold: 'third',
    effects: [garrison('taipei', 1), garrison('manila', 1), influence(BACKERS, 'manila', 1), resize('pacific', 1)],
  },
  peacekeepers: {
    title: 'Send peacekeepers',
    text: 'Blue helmets take over a city’s defence, and any occupier goes home.',
    threshold: 'majority',
    targets: ['city'],
    effects: [liberate('$city'), garrison('$city', 2), influence(BACKERS, '$city', 1)],
  },
  mandate: {
    title: 'Authorise force',
    text: 'One nation may use all necessary means.',
    threshold: 'majority',
    targets: ['nation'],
    effects: [
      rule('combatBonus', 2, { who: '$nation', ...FOR_A_ROUND }),
      rule('occupationCost', -1, { who: '$nation', ...FOR_A_ROUND }),
    ],
  },
});

const HUMANITARIAN = ofKind('humanitarian', {
  'sahel-famine': {
    title: 'Famine relief in the Sahel',
    text: 'The rains have failed for a third year.',
    threshold: 'quarter',
    effects: [influence(BACKERS, 'dakar', 2), influence(BACKERS, 'lagos', 1)],
  },
  'amazon-trust': {
    title: 'The Amazon trust',
    text: 'The world pays rent on the forest, and the loggers lose their concessions.',
    threshold: 'third',
    effects: [mark('reserve', 'brasilia'), resize('south-america', -1), gain(BACKERS, 1, 'stability')],
  },
  'refugee-compact': {
    title: 'A compact on refugees',
    text: 'Those who sign take their share, and are remembered for it.',
    threshold: 'third',
    effects: [
      lose(BACKERS, 1, 'stability'),
      influence(BACKERS, 'ankara', 2),
      influence(BACKERS, 'cairo', 2),
      gain(BACKERS, 1, 'support'),
    ],
  },
  'debt-jubilee': {
    title: 'A debt jubilee',
    text: 'Africa’s creditors take the loss, and its markets take off.',
    threshold: 'third',
    effects: [resize('africa', 2), lose('$corporations', 1, 'capital'), influence(BACKERS, 'nairobi', 1)],
  },
  'early-warning': {
    title: 'A global early-warning office',
    text: 'Somebody should be paid to worry.',
    threshold: 'third',
    effects: [threat(-3), gain(BACKERS, 1, 'draw')],
  },
  'open-science': {
    title: 'Open science',
    text: 'Publicly funded results are to be published, all of them.',
    threshold: 'majority',
    effects: [gain(BACKERS, 1, 'project-steps')],
  },
  reconstruction: {
    title: 'A reconstruction fund',
    text: 'Loans, engineers and advice for a government in trouble.',
    threshold: 'majority',
    targets: ['nation'],
    effects: [gain('$nation', 3, 'stability'), gain(BACKERS, 1, 'support')],
  },
  heritage: {
    title: 'Declare a world heritage reserve',
    text: 'A country’s wilderness is put beyond the reach of its ministers.',
    threshold: 'majority',
    targets: ['city'],
    effects: [mark('reserve', '$city'), influence(BACKERS, '$city', 1)],
  },
});

const SANCTIONS = ofKind('sanctions', {
  'northern-embargo': {
    title: 'Embargo Pyongyang',
    text: 'No coal out, no luxuries in, and no favours remembered.',
    threshold: 'third',
    effects: [{ type: 'unalign', city: 'pyongyang' }, garrison('pyongyang', -1), gain(BACKERS, 1, 'stability')],
  },
  'oil-embargo': {
    title: 'Embargo Tehran’s oil',
    text: 'The tankers stay in port until the inspectors are let in.',
    threshold: 'third',
    effects: [
      { type: 'unalign', city: 'tehran' },
      rule('shareCost', 1, { place: 'gulf', ...FOR_A_ROUND }),
      influence(BACKERS, 'riyadh', 2),
    ],
  },
  'tax-havens': {
    title: 'Blacklist the tax havens',
    text: 'Several small islands turn out to have been very large economies.',
    threshold: 'third',
    effects: [lose('$corporations', 2, 'capital'), gain(BACKERS, 1, 'support')],
  },
  'conflict-minerals': {
    title: 'Ban conflict minerals',
    text: 'Every gram of cobalt needs a passport.',
    threshold: 'quarter',
    effects: [rule('shareCost', 1, { place: 'africa', ...FOR_A_ROUND }), influence(BACKERS, 'cape-town', 1)],
  },
  'mercenary-ban': {
    title: 'Outlaw the mercenaries',
    text: 'The consultants are sent home from the mines and the palaces.',
    threshold: 'third',
    effects: [liberate('minsk'), liberate('belgrade'), garrison('lagos', 1), influence(BACKERS, 'algiers', 1)],
  },
  'cartel-accounts': {
    title: 'Freeze the cartels’ accounts',
    text: 'Several respectable banks are very surprised.',
    threshold: 'third',
    effects: [
      influence(BACKERS, 'bogota', 1),
      influence(BACKERS, 'mexico-city', 1),
      rule('shareCost', 1, { place: 'south-america', ...FOR_A_ROUND }),
    ],
  },
  'sanction-nation': {
    title: 'Sanction a nation',
    text: 'Its accounts are frozen and its ministers stay home.',
    threshold: 'majority',
    targets: ['nation'],
    effects: [lose('$nation', 3, 'support'), lose('$nation', 1, 'stability')],
  },
  'arms-embargo': {
    title: 'Impose an arms embargo',
    text: 'No spare parts, from anyone.',
    threshold: 'majority',
    targets: ['nation'],
    effects: [lose('$nation', 1, 'power'), rule('powerCost', 1, { who: '$nation', ...FOR_A_ROUND })],
  },
  'sanction-corporation': {
    title: 'Blacklist a corporation',
    text: 'It is fined, and every purchase needs a licence.',
    threshold: 'majority',
    targets: ['corporation'],
    effects: [lose('$corporation', 3, 'capital'), rule('shareCost', 1, { who: '$corporation', ...FOR_A_ROUND })],
  },
  'close-market': {
    title: 'Restrict a market',
    text: 'Tariffs, quotas and forms in triplicate.',
    threshold: 'majority',
    targets: ['market'],
    effects: [rule('shareCost', 2, { place: '$market', ...FOR_A_ROUND })],
  },
});

export const RESOLUTIONS: Resolution[] = [...SECURITY, ...HUMANITARIAN, ...SANCTIONS];
