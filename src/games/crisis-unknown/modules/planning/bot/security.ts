import { best, range } from '../../../../../engine/lists.ts';
import { angerAt, wordTo } from '../../../bots/grudges.ts';
import { stabilityWorth } from '../../../bots/holdings.ts';
import type { Mind } from '../../../bots/mind.ts';
import { hiddenLosses } from '../../../bots/spies.ts';
import { intendedStrikes } from '../../../bots/strikes.ts';
import { wanted } from '../../../bots/wants.ts';
import { standingOf } from '../../../public/board.ts';
import { measuresOf } from '../../../public/goals.ts';
import { campaignOf } from '../../map/bot/index.ts';
import { type Parcel, parcel } from './parcel.ts';

const MOST_ESPIONAGE = 9;
const REBUILDING = 0.8;
/** The Espionage that the greatest anger calls for, and what each point of it is worth. */
const REPRISAL = { points: 5, worth: 1.5 };
/** A strike that it has decided on comes before anything else. */
const STRIKE = 100;

/** What the nation might spend on Government, Espionage and Military. */
export function security(mind: Mind): Parcel[] {
  return [...government(mind), ...espionage(mind), ...military(mind)];
}

function government(mind: Mind): Parcel[] {
  const { board, id } = mind;
  const { stability } = standingOf(board, id);
  const drift = mind.number('governmentBonus') - expectedEspionage(mind);
  const points = range(Math.max(0, mind.number('stabilityCeiling') - stability - drift));
  return points.map((point) => parcel(1, stabilityWorth(mind, id, 1, drift + point), (sheet) => sheet.government++));
}

function expectedEspionage(mind: Mind): number {
  const recent = mind.reports.filter(({ round }) => round === mind.board.round - 1);
  const traced = recent.flatMap((report) => {
    if (report.secret === 'spies')
      return report.spying
        .filter(({ round, operation }) => round === report.round && !operation)
        .map(({ amount }) => amount);
    return report.secret === 'sheet' && report.sheet?.target === mind.id ? [report.sheet.espionage] : [];
  });
  const felt = Math.max(0, ...traced, ...hiddenLosses(mind).sheets);
  if (felt > 0) return felt;
  const isExposed = mind.team.objectives.some(
    ({ rival, goal }) => rival && measuresOf(goal).some(({ type }) => type === 'stability'),
  );
  return isExposed ? Math.floor(5 * mind.whim('spies')) : 0;
}

/** A target repairs some of the harm, so only a large enough blow is worth striking, unless it is owed one. */
function espionage(mind: Mind): Parcel[] {
  const bonus = mind.number('espionageBonus');
  const blows = mind.board.nations
    .filter((nation) => nation !== mind.id && (mind.caresAbout(nation) || angerAt(mind, nation) > 0))
    .flatMap((nation) => {
      const repair = Math.floor(4 * mind.whim(`repair ${nation}`));
      const owed = mind.incomesLeft > 0 ? Math.round(REPRISAL.points * angerAt(mind, nation)) : 0;
      return range(MOST_ESPIONAGE).map((point) => ({
        nation,
        cost: point + 1,
        worth:
          stabilityWorth(mind, nation, -(point + 1 + bonus), repair) +
          REPRISAL.worth * Math.min(point + 1, owed) -
          wordTo(mind, nation),
      }));
    });
  const blow = best(blows, ({ cost, worth }) => worth - cost);
  return blow
    ? [parcel(blow.cost, blow.worth, (sheet) => Object.assign(sheet, { espionage: blow.cost, target: blow.nation }))]
    : [];
}

function military(mind: Mind): Parcel[] {
  const fund = (cost: number, worth: number): Parcel =>
    parcel(cost, worth, (sheet) => Object.assign(sheet, { military: sheet.military + cost }));
  const lost = mind.board.map.units.filter(({ owner, region }) => owner === mind.id && region === null);
  const isNeeded = mind.incomesLeft > 0 && wanted(mind, 'seas').length > 0;
  const rebuilding = lost.map(({ kind }) => {
    const cost = mind.number(kind === 'carrier' ? 'carrierCost' : 'rebuildCost');
    return fund(cost, cost * REBUILDING * (isNeeded && kind !== 'army' ? 1.5 : Math.min(1, mind.incomesLeft / 4)));
  });
  const strikes = intendedStrikes(mind).map(() => fund(mind.number('strikeCost'), STRIKE));
  const missions = campaignOf(mind).map((assignment) => ({
    ...fund(assignment.cost, assignment.mission.worth),
    assignment,
  }));
  return [...strikes, ...missions, ...rebuilding];
}
