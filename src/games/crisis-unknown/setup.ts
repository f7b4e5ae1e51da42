import type { Config } from '../../engine/game.ts';
import { fixed } from '../../engine/json.ts';
import { range } from '../../engine/lists.ts';
import { enterPhase } from '../../megagame/round.ts';
import { seatingFor } from './cast.ts';
import { deal } from './deal/deal.ts';
import { scenarioInPlay } from './deal/in-play.ts';
import { objectivesOf } from './modules/objectives/module.ts';
import { TEMPERAMENT_IDS } from './modules/relations/public/temperaments.ts';
import { goodsOf } from './modules/trade/public/terms.ts';
import { type Board, type Standing, type Team, teamsOf } from './public/board.ts';
import { startingShares } from './public/bounds.ts';
import { withCitiesFor } from './public/cities.ts';
import { find, get, idsOf } from './public/lookup.ts';
import type { Nation } from './public/reference.ts';
import { AREAS, FEATS, FRONTS, recordOf, type TeamId } from './public/terms.ts';
import type { Temperament } from './public/views.ts';
import { isReporter } from './roles.ts';
import type { GameRules } from './rules.ts';
import { BY_LOT, type Scenario, SELF_INTEREST } from './scenario/types.ts';
import { freshMinistry, type Ministry, type Office, type State } from './state.ts';
import { type RulesContext, turnOf } from './turn.ts';

const QUIRKS = 2 ** 31;

export function setup(rules: GameRules, config: Config, context: RulesContext): State {
  const { content: scenario } = context;
  const seating = seatingFor(config.players, scenario, config.cast);
  if (typeof seating === 'string') throw new Error(seating);
  const board = newBoard(scenario, seating, config.facilitator === 'human');
  if (config.daily) board.daily = true;
  const dealt = fixed(deal(withCitiesFor(scenario, board.nations), board, context.rng('objectives')));
  const inPlay = scenarioInPlay(scenario, board, dealt);
  const temperamentOf = drawTemperaments(scenario, teamsOf(board), context);
  const crisis = scenario.crisis === BY_LOT ? context.rng('crisis').pick(scenario.crises).id : scenario.crisis;
  const state: State = {
    board,
    publicObjectives: [],
    deal: dealt,
    seating: fixed(seating),
    offices: recordOf(teamsOf(board), (team) => newOffice(inPlay, seating, team, temperamentOf(team))),
    ministries: recordOf(board.nations, () => newMinistry(context.content)),
    power: {},
    deck: [],
    docket: [],
    councilNews: 0,
    offers: [],
    promises: [],
    judged: [],
    sittings: [],
    spying: [],
    undertakings: [],
    looming: { crisis, threat: 0, progress: recordOf(FRONTS, () => 0), readers: [], omens: [] },
    requests: [],
    amendments: { open: {}, secret: {} },
    held: null,
    history: [],
    epilogue: { chapters: [], told: 0 },
  };
  enterPhase(turnOf(rules, state, context), board.phase);
  return state;
}

function newBoard(scenario: Scenario, seating: State['seating'], facilitated: boolean): Board {
  const teams = [...new Set(seating.flatMap(({ team, roles }) => (isReporter(roles) ? [] : team)))];
  const nations = teams.filter((team) => find(scenario.nations, team));
  const corporations = teams.filter((team) => !nations.includes(team));
  const storylines = scenario.storylines.filter((storyline) => storyline.nations.every((id) => nations.includes(id)));
  return {
    numbers: { ...scenario.numbers },
    modifiers: [],
    round: 1,
    rounds: scenario.rounds,
    phase: 'briefing',
    facilitated,
    sealed: facilitated,
    ready: seating.map(() => false),
    nations,
    corporations,
    teams: recordOf(teams, (team) => newTeam(scenario, seating, team)),
    standings: recordOf(nations, (nation) => newStanding(get(scenario.nations, nation))),
    cities: recordOf(idsOf(withCitiesFor(scenario, nations).cities), (city) => {
      return { holder: null, occupier: null, garrison: get(scenario.cities, city).start.garrison, ruined: false };
    }),
    council: { cards: 0, motions: [], passed: [] },
    map: {
      pulse: 0,
      waiting: [],
      units: [],
      bases: nations.flatMap((nation) =>
        get(scenario.nations, nation).start.bases.map((region) => ({ nation, region })),
      ),
      control: {},
      pacts: [],
      armed: [],
      fallout: 0,
    },
    markets: recordOf(idsOf(scenario.markets), (market) => {
      return range(startingShares(get(scenario.markets, market), corporations.length)).map(() => null);
    }),
    auction: { stage: 'closed', waiting: [], queue: [] },
    pairs: [],
    ventures: [],
    tracks: recordOf(idsOf(storylines), () => 0),
    marks: [],
    omens: [],
    crisis: null,
  };
}

function newTeam(scenario: Scenario, seating: State['seating'], id: TeamId): Team {
  const nation = find(scenario.nations, id);
  const seats = seating.flatMap(({ team, roles }, seat) => (team === id ? roles.map((role) => [role, seat]) : []));
  return {
    kind: nation ? 'nation' : 'corporation',
    name: (nation ?? get(scenario.corporations, id)).name,
    seats: Object.fromEntries(seats),
    feats: recordOf(FEATS, () => 0),
    projects: [],
  };
}

function newStanding({ start: { stability, baseSupport, warheads, air } }: Nation): Standing {
  return {
    stability,
    baseSupport,
    warheads,
    air,
    votes: 0,
    securityVotes: 0,
    contracts: recordOf(AREAS, () => null),
    inUnrest: false,
    lowRounds: 0,
    hadUpheaval: false,
  };
}

function newOffice(scenario: Scenario, seating: State['seating'], id: TeamId, temperament: Temperament): Office {
  return {
    seats: seating.flatMap(({ team }, seat) => (team === id ? [seat] : [])),
    goods: goodsOf(),
    income: [],
    pick: null,
    bid: null,
    pursuits: recordOf(idsOf(objectivesOf(scenario, id)), () => ({ declared: null, bets: [], roundsHeld: 0 })),
    learned: [],
    requestsMade: 0,
    temperament,
    memories: [],
    news: 0,
  };
}

function newMinistry(scenario: Scenario): Ministry {
  const operations = recordOf(AREAS, () => 0);
  return {
    support: 0,
    nextSupport: 0,
    military: 0,
    influence: {},
    operations,
    guardedUntil: 0,
    ...freshMinistry(scenario),
  };
}

function drawTemperaments(
  { autopilot }: Scenario,
  teams: TeamId[],
  context: RulesContext,
): (team: TeamId) => Temperament {
  const rng = context.rng('temperaments');
  const { helpers: share } = autopilot;
  const helpers = share === SELF_INTEREST ? null : rng.shuffle(teams).slice(0, Math.round(share * teams.length));
  return (team) => ({
    id: context.rng('natures').pick(TEMPERAMENT_IDS),
    crisis: helpers === null ? 'self-interest' : helpers.includes(team) ? 'helps' : 'refuses',
    quirk: rng.int(QUIRKS),
  });
}
