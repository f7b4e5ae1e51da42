import { at } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { cached } from './cache.ts';
import { debriefOf } from './epilogue.ts';
import { breakingRound, drawnCrisis } from './modules/crisis/module.ts';
import { undertakingsOf } from './modules/initiatives/module.ts';
import { launchers, ordersAsk, powerOf } from './modules/map/module.ts';
import { objectiveViews, ownObjectiveViews } from './modules/objectives/module.ts';
import { SIDES, suitorsOf, tableView } from './modules/partnerships/module.ts';
import type { TableView } from './modules/partnerships/public/types.ts';
import { newsdeskAt, pressOversight } from './modules/press/module.ts';
import { intentionsFor } from './modules/talk/module.ts';
import { offersOf, promisesOf } from './modules/trade/module.ts';
import { phaseOf } from './phases.ts';
import { isNation, seatFor, teamAt, teamsOf } from './public/board.ts';
import { get } from './public/lookup.ts';
import { isAtTables } from './public/stages.ts';
import { recordOf, type TeamId } from './public/terms.ts';
import type { FacilitatorView, NationView, PublicView, SeatView, TeamView } from './public/views.ts';
import { isReporter, roleFor } from './roles.ts';
import { ministryOf, officeOf } from './state.ts';
import type { Situation } from './turn.ts';

// Views share objects with the state, which keeps them cheap. They are for reading, until the next input.

export function publicView(situation: Situation): PublicView {
  const { state, board } = situation;
  // V8 gives each object that opens with a spread and then grows a shape of its own, which slows every read of it.
  return Object.assign({}, board, {
    objectives: board.sealed ? [] : state.publicObjectives,
    amendments: state.amendments.open,
    epilogue: state.epilogue.chapters.slice(0, state.epilogue.told),
    debrief: phaseOf(board).pace === 'final' ? debriefOf(state) : null,
  });
}

export function teamView(situation: Situation, id: TeamId, sealed = situation.board.sealed): TeamView {
  const { state, scenario } = situation;
  const { goods, income, pick, bid, shopping, temperament, memories } = officeOf(state, id);
  const guidance = cached(situation, `guidance of ${id}`, () => state.talk?.guided[id]?.guidance);
  return {
    id,
    tips: sealed ? [] : get(scenario.briefs, id).tips,
    objectives: sealed ? [] : cached(situation, `objectives of ${id}`, () => ownObjectiveViews(situation, id)),
    goods,
    income,
    offers: offersOf(situation, id),
    promises: promisesOf(situation, id),
    undertakings: cached(situation, `undertakings of ${id}`, () => undertakingsOf(situation, id)),
    pick,
    suitors: cached(situation, `suitors of ${id}`, () => suitorsOf(situation, id)),
    requests: state.requests.filter(({ team }) => team === id),
    nation: state.ministries[id] ? cached(situation, `nation of ${id}`, () => nationView(situation, id)) : null,
    bid,
    ...(shopping && { shopping: shopping.order }),
    temperament,
    ...(guidance && { guidance }),
    memories,
  };
}

export function seatView(situation: Situation, seat: Seat): SeatView {
  const { team, roles } = at(situation.state.seating, seat);
  if (isReporter(roles)) return { team: null, roles, table: null, ...newsdeskAt(situation.state, seat) };
  const { board } = situation;
  const view: SeatView = {
    team,
    roles,
    table: seatFor(board, team, 'table') === seat ? tableOf(situation, team) : null,
  };
  const delegated = situation.state.delegations?.[seat]?.duties;
  if (delegated) view.delegated = delegated;
  const intentions = situation.state.talk && intentionsFor(situation.state, seat);
  if (intentions) view.intentions = intentions;
  if (
    isAtTables(board) &&
    !delegated?.includes(roleFor('nation', 'orders')) &&
    isNation(board, team) &&
    seatFor(board, team, 'orders') === seat
  ) {
    view.comingOrders = cached(situation, `orders of ${team}`, () => ordersAsk(situation, team));
  }
  return view;
}

export function secretsView(situation: Situation): Pick<FacilitatorView, 'teams' | 'crisis'> {
  const { board } = situation;
  const { id, title, text } = drawnCrisis(situation);
  return {
    teams: recordOf(teamsOf(board), (team) => cached(situation, `all of ${team}`, () => openTeamView(situation, team))),
    crisis: { id, title, text, breaksIn: breakingRound(board) },
  };
}

export function facilitatorView(situation: Situation): FacilitatorView {
  const { state } = situation;
  return {
    ...secretsView(situation),
    ...pressOversight(state),
    tables: state.sittings.map((sitting, pair) => sitting && SIDES.map((side) => tableView(situation, pair, side))),
    queue: state.requests,
    launches: launchers(situation).map((nation) => ({
      nation,
      regions: ministryOf(state, nation).orders?.strikes ?? [],
    })),
    epilogue: state.epilogue.chapters,
  };
}

/** Unsealed, and with the rivals that the team itself is not told of. */
function openTeamView(situation: Situation, id: TeamId): TeamView {
  const objectives = cached(situation, `objectives and rivals of ${id}`, () => objectiveViews(situation, id));
  return { ...teamView(situation, id, false), objectives };
}

function nationView(situation: Situation, nation: TeamId): NationView {
  const {
    support,
    nextSupport,
    sheet,
    influence,
    military,
    operations,
    air,
    orders,
    attempted,
    guardedUntil,
    sealed,
    keys,
  } = ministryOf(situation.state, nation);
  const power: NationView['power'] = {};
  for (const unit of situation.board.map.units) if (unit.owner === nation) power[unit.id] = powerOf(situation, unit);
  const view: NationView = {
    support,
    nextSupport,
    sheet,
    influence,
    military,
    operations,
    power,
    air,
    orders,
    attempted,
    guardedUntil,
  };
  if (sealed) view.sealed = sealed.order;
  if (keys) view.keys = keys;
  return view;
}

function tableOf(situation: Situation, team: TeamId): TableView | null {
  for (const side of SIDES) {
    const pair = situation.board.pairs.findIndex((partners) => teamAt(partners, side) === team);
    if (pair >= 0 && situation.state.sittings[pair]) return tableView(situation, pair, side);
  }
  return null;
}
