import { copy } from '../../engine/json.ts';
import { range } from '../../engine/lists.ts';
import { mentionsIn } from './public/mentions.ts';
import { LOGOS } from './public/reference.ts';
import { RENAMEABLE } from './public/say.ts';
import { scenario as house } from './scenario/index.ts';

const noun = (one, many = `${one}s`) => ({ one, many });

/** Every term has a new name, with the other article or an awkward plural where it can. */
export const WORDS = {
  nation: noun('enclave'),
  corporation: noun('outfit'),
  council: noun('Assembly', 'Assemblies'),
  capital: noun('Credit'),
  support: noun('Favour'),
  stability: noun('morale', 'morale'),
  influence: noun('sway', 'sway'),
  warhead: noun('impactor'),
  air: noun('drone'),
  military: noun('Arms', 'Arms'),
  diplomacy: noun('Parley', 'Parley'),
  government: noun('Upkeep', 'Upkeep'),
  espionage: noun('Snooping', 'Snooping'),
  representative: noun('Envoy'),
  intelligence: noun('Watcher'),
  commander: noun('Admiral'),
  'corporate-partnerships': noun('Buyer'),
  markets: noun('Actuary', 'Actuaries'),
  lobbyist: noun('Spy', 'Spies'),
  'government-partnerships': noun('Seller'),
  'head-of-government': noun('Elder'),
  'chief-executive': noun('Owner'),
  'foreign-minister': noun('Herald'),
  reporter: noun('archivist'),
};

const TEAMS = house.nations.concat(house.corporations).map(({ name }) => name);
/** What should be nowhere in such a world. */
export const LEFT_OVER = new RegExp(
  `.{0,40}(${RENAMEABLE}|\\b(UN|UNSC|Officers?|${TEAMS.join('|')})\\b|\\b[Aa] (enclave|outfit|impactor|Envoy|Admiral|archivist)|\\ban Watcher|Symbol\\().{0,40}`,
  'g',
);

const NAMES = 'Argyre Biblis Chryse Daedalia Elysium Fesenkov Gale Hellas Isidis Jezero Kasei Lyot'.split(' ');
const FIRMS = 'Mirror Nadir Ochre Perigee Quartz Regolith Sol Tether Umbra Vent Wadi Xenon'.split(' ');

/** The house scenario's own sentences are no concern of the glossary, so they go. */
function unworded(part) {
  if (Array.isArray(part)) return part.map(unworded);
  if (typeof part === 'object') return Object.fromEntries(Object.entries(part).map(([key, it]) => [key, unworded(it)]));
  if (typeof part !== 'string' || !/[A-Z ]/.test(part)) return part;
  return part.replace(new RegExp(`${RENAMEABLE}|\\b(UN|${TEAMS.join('|')})\\b`, 'g'), 'Thing');
}

/** The house's cards and map, with this many teams of its own and new words for everything. */
export function worldOf(nations, corporations) {
  const namesNoTeam = (item) =>
    mentionsIn(item).every(({ kind, word }) => word.startsWith('$') || (kind !== 'team' && kind !== 'storyline'));
  const world = { ...unworded(copy(house)), regions: unworded(copy(house.regions)), words: copy(WORDS) };
  for (const [index, region] of world.regions.entries()) region.countries = house.regions[index].countries;
  const profile = (name, index) => ({
    id: name.toLowerCase().split(' ')[0],
    name,
    playing: true,
    colour: `#${(((0x3d9a71 * (index + 3)) % 0x1000000) | 0x404040).toString(16)}`,
    background: `${name} was here first.`,
  });
  const quiet = { title: 'Dust', text: 'It gets everywhere.', effects: [] };
  const templates = world.nations;
  world.nations = range(nations).map((index) => ({
    ...copy(templates[index % templates.length]),
    ...profile(NAMES[index], index),
    ...(index % 2 === 1 && { logo: LOGOS[8 + index] }),
    ...{ code: NAMES[index].slice(0, 3).toUpperCase(), edge: quiet, unrest: quiet, upheaval: quiet, obligations: [] },
  }));
  world.corporations = range(corporations).map((index) => ({
    ...profile(`${FIRMS[index]} Outfit`, 12 + index),
    ...(index > 0 && { logo: LOGOS[20 + index] }),
  }));
  const [ofNations, ofCorporations] = [world.nations, world.corporations].map((kind) => kind.map(({ id }) => id));
  const aim = (goal) => ({ title: 'Grow', goal, met: 'It grew.', missed: 'It did not grow.' });
  const degrees = (type, target) => aim({ type: 'degrees', measure: { type, of: ['$self'] }, target });
  const own = (teams, rest) => teams.map((team) => ({ id: `${team}-aim`, team, public: true, ...rest }));
  const usable = (items) => items.filter(namesNoTeam);
  const futures = usable(world.epilogue.futures);
  return {
    ...world,
    cities: world.cities.map((city) => ({ ...city, nations: [] })),
    events: usable(world.events),
    resolutions: usable(world.resolutions),
    operations: usable(world.operations),
    projects: usable(world.projects),
    storylines: [],
    briefs: [...ofNations, ...ofCorporations].map((id) => ({ id, tips: ['Talk.'], legacy: '{team} leads.' })),
    objectives: [...own(ofNations, degrees('cities', 2)), ...own(ofCorporations, degrees('shares', 8))],
    pool: [
      { id: 'calm', teams: ofNations, ...degrees('stability', 3) },
      { id: 'clients', teams: ofCorporations, ...degrees('clients', 2) },
      { id: 'wager', teams: ofCorporations, ...aim({ type: 'bets', on: ['nation', 'corporation'] }) },
    ],
    epilogue: { ...world.epilogue, futures },
  };
}
