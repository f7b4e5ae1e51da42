import { best, count, groupBy, sum } from '../../../engine/lists.ts';
import type { Question } from '../../../engine/report.ts';
import { capitalised, listed, plural } from '../../../engine/words.ts';
import { describePledge } from '../modules/trade/public/terms.ts';
import { teamOf, teamsOf } from '../public/board.ts';
import type { Event, EventOf } from '../public/events.ts';
import type { Names } from '../public/names.ts';
import type { TeamId } from '../public/terms.ts';
import type { State } from '../state.ts';
import { namesAtLast, type PlayedMatch, teamOfMove } from './played.ts';

interface Evidence {
  state: State;
  names: Names;
  all<Type extends Event['type']>(type: Type): EventOf<Type>[];
  /** Whether a person moved for it. Only they can say why it did what it did, so their teams are asked about first. */
  isPlayed(team: TeamId): boolean;
}

type Finder = (evidence: Evidence) => Question | undefined;

/** A free rider gave at most this part of the mean. */
const FREE_RIDE = 1 / 3;
const MOST_NAMED = 3;

export function questionsOn(played: PlayedMatch): Question[] {
  const events = groupBy(
    played.changes.flatMap((change) => change.events),
    ({ type }) => type,
  );
  const moves = played.changes.flatMap((change) => change.moves).filter(({ person }) => person !== undefined);
  const teams = new Set(moves.map((move) => teamOfMove(played, move)));
  const evidence: Evidence = {
    state: played.state,
    names: namesAtLast(played),
    all: <Type extends Event['type']>(type: Type) => (events.get(type) ?? []) as EventOf<Type>[],
    isPlayed: (team) => teams.has(team),
  };
  const finders: Finder[] = [brokenPromise, armsRace, strike, freeRider, profiteer, reciprocity, coalition, spying];
  return finders.flatMap((find) => find(evidence) ?? []);
}

function brokenPromise({ all, names, isPlayed }: Evidence): Question | undefined {
  const broken = all('promise').filter(({ promise }) => promise.kept === false);
  const found = best(broken, ({ promise }) => 2 * Number(isPlayed(promise.by)) + Number(isPlayed(promise.to)));
  if (!found) return undefined;
  const { round, pledge } = found.promise;
  const [by, to] = [names.the.team(found.promise.by), names.the.team(found.promise.to)];
  const others = broken.length > 1 ? ` In all, ${broken.length} promises were broken.` : '';
  return {
    idea: 'Credible commitment',
    meaning: 'With nobody to enforce a promise, it holds only while keeping it pays better than breaking it.',
    happened: `In round ${round}, ${by} promised ${to} ${describePledge(pledge, names)}, and broke its word.${others}`,
    ask: `What had changed for ${by} since it promised? What could ${to} have asked for to make the promise hold?`,
  };
}

/** Two nations that both armed warheads, or else that both raised their Military from one round to the next. */
function armsRace({ all, names, isPlayed }: Evidence): Question | undefined {
  const question = (happened: string): Question => ({
    idea: 'The security dilemma',
    meaning: 'What one side does to be safe looks like a threat to the other, so both arm and neither is safer.',
    happened: capitalised(happened),
    ask: 'Was each arming to attack or to defend, and how could the other have told? What would have let both stop?',
  });
  const armed = [...new Set(all('warhead').flatMap(({ nation, status }) => (status === 'armed' ? nation : [])))];
  if (armed.length > 1) return question(names.say`${listed(armed.map(names.the.team))} each armed a warhead.`);
  const rises = [...groupBy(all('sheet'), ({ nation }) => nation).values()].flatMap((sheets) =>
    sheets.flatMap(({ nation, round, sheet: { military: to } }, index) => {
      const from = sheets[index - 1]?.sheet.military ?? to;
      return to > from ? { nation, round, from, to } : [];
    }),
  );
  const weight = ({ nation, from, to }: (typeof rises)[number]): number => (to - from) * (isPlayed(nation) ? 10 : 1);
  const races = [...groupBy(rises, ({ round }) => round).values()]
    .filter((together) => together.length > 1)
    .map((together) => together.toSorted((one, other) => weight(other) - weight(one)).slice(0, 2));
  const race = best(races, (pair) => sum(pair.map(weight)));
  const told = race?.map(({ nation, from, to }) => `${names.the.team(nation)} from ${from} to ${to}`);
  return (
    told && question(names.say`In round ${race?.[0]?.round ?? ''}, two nations raised their Military: ${listed(told)}.`)
  );
}

function strike({ all, names }: Evidence): Question | undefined {
  const [first] = all('strike');
  return (
    first && {
      idea: 'Deterrence',
      meaning: 'A threat prevents an attack only if it is believed, and costs more than the attack would gain.',
      happened: names.say`In round ${first.round}, ${names.the.team(first.nation)} fired a warhead at ${names.the.region(first.region)}.`,
      ask: 'What answer did it expect? What threat, made by whom, would have stopped it?',
    }
  );
}

function freeRider({ state: { board }, names, isPlayed }: Evidence): Question | undefined {
  const aidOf = (team: TeamId): number => teamOf(board, team).feats.aid;
  const teams = teamsOf(board);
  const total = sum(teams.map(aidOf));
  const foremost = best(teams, aidOf);
  const riders = teams.filter((team) => aidOf(team) <= (FREE_RIDE * total) / teams.length);
  const rider = best(riders, (team) => Number(isPlayed(team)) * total - aidOf(team));
  if (total === 0 || !foremost || !rider) return undefined;
  const [most, least] = [names.the.team(foremost), names.the.team(rider)];
  return {
    idea: 'The free rider',
    meaning: 'When all gain from something whoever pays for it, each does best by leaving the cost to the rest.',
    happened: `The teams gave ${total} to the crisis. Of that, ${most} gave ${aidOf(foremost)} and ${least} gave ${aidOf(rider) || 'nothing'}.`,
    ask: `Was ${least} unable to help, or wise not to? What could the others have done to make helping worth its while?`,
  };
}

function profiteer({ state, names }: Evidence): Question | undefined {
  const teams = teamsOf(state.board).filter((team) => state.offices[team]?.profiteered);
  if (teams.length === 0) return undefined;
  return {
    idea: 'Externalities',
    meaning: 'A choice that harms the group is still taken when its gain is private and its cost is shared.',
    happened: `${capitalised(listed(teams.map(names.the.team)))} profited from the crisis in secret, which made it worse for everyone.`,
    ask: 'Who paid for that gain? Would it have been taken if the name had been announced at once?',
  };
}

function reciprocity({ all, names, isPlayed }: Evidence): Question | undefined {
  const deals = all('offer').filter(({ offer }) => offer.status === 'accepted');
  const repeated = [...groupBy(deals, ({ offer }) => [offer.from, offer.to].sort().join(' ')).values()].filter(
    (between) => between.some(({ round }) => round !== between[0].round),
  );
  const between = best(repeated, (all) => all.length * (1 + count([all[0].offer.from, all[0].offer.to], isPlayed)));
  if (!between) return undefined;
  const { from, to } = between[0].offer;
  const rounds = new Set(between.map(({ round }) => round)).size;
  return {
    idea: 'The shadow of the future',
    meaning: 'Rivals cooperate when they expect to meet again, since cheating today costs tomorrow’s deals.',
    happened: `${capitalised(names.the.team(from))} and ${names.the.team(to)} struck ${between.length} trades, over ${rounds} rounds.`,
    ask: 'Why did they come back to each other? Did anything change once the last round was in sight?',
  };
}

function coalition({ all, names }: Evidence): Question | undefined {
  const joint = all('passed').filter(({ backers }) => backers.length > 1);
  const passed = best(joint, ({ backers }) => backers.length);
  if (!passed) return undefined;
  const { round, title, backers } = passed;
  const who = backers.length > MOST_NAMED ? names.say`${backers.length} nations` : listed(backers.map(names.the.team));
  return {
    idea: 'Coalitions',
    meaning:
      'A majority is built from parties who want different things, and the one that completes it can name a price.',
    happened: `In round ${round}, ${who} passed “${title}” together.`,
    ask: 'Did its backers all want it, or was a vote bought? Whose vote could not have been done without?',
  };
}

function spying({ state, names, isPlayed }: Evidence): Question | undefined {
  const campaigns = [...groupBy(state.spying, ({ by, on }) => `${by} ${on}`).values()];
  const acts = best(campaigns, (all) => all.length * (isPlayed(all[0].by) ? 10 : 1));
  if (!acts) return undefined;
  const [by, on] = [names.the.team(acts[0].by), names.the.team(acts[0].on)];
  return {
    idea: 'Hidden action',
    meaning: 'What cannot be seen cannot be punished, so agreements need a way to check on each other.',
    happened: `${capitalised(by)} aimed ${plural(acts.length, 'covert act')} at ${on}.`,
    ask: `Whom did ${on} suspect at the time? How did the two deal with each other in the open?`,
  };
}
