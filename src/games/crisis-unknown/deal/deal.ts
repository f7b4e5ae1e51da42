import { best, must } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import { measuresOf } from '../public/goals.ts';
import { find, get } from '../public/lookup.ts';
import { mentionsIn } from '../public/mentions.ts';
import type { Reference } from '../public/reference.ts';
import type { TeamId } from '../public/terms.ts';
import { RULEBOOK } from '../public/variants.ts';
import type { Scenario, Template } from '../scenario/types.ts';
import { type List, listsIn, type Setting } from './lists.ts';

/** With fewer of a contest's teams playing, each that was dealt it would know who the other is. */
const FEWEST_CONTENDERS = 3;

/** A secret objective as it fell to a team. */
export interface Dealt {
  team: TeamId;
  /** Its id in the pool. */
  template: string;
  rival: TeamId | null;
  /** What the lot drew from its lists, in order. */
  drawn: string[];
}

interface Dealing extends Setting {
  rng: Rng;
  pool: Template[];
  dealt: Dealt[];
}

/** Every team gets a contest with another, and then the rest of its hand, no two of a kind. */
export function deal(scenario: Scenario, board: Setting['board'] & { facilitated?: boolean }, rng: Rng): Dealt[] {
  const teams = [...board.nations, ...board.corporations];
  // Words alone need somebody to rule on them.
  const pool = poolFor(scenario, board).filter(({ goal }) => goal.type !== 'words' || board.facilitated);
  const dealing: Dealing = { board, reference: scenario, rng, pool, dealt: [] };
  const size = board.rounds < RULEBOOK.fewestRounds ? scenario.hand.short : scenario.hand.long;
  for (const team of size > 0 ? rng.shuffle([...teams]) : []) dealContest(dealing, team);
  for (const team of teams) fillHand(dealing, team, size);
  return teams.flatMap((team) => handOf(dealing, team));
}

/** The templates that can be met in this game, each with those of its teams and rivals that are playing. */
export function poolFor(scenario: Scenario, board: Setting['board']): Template[] {
  const playing = (named: TeamId[]): TeamId[] =>
    named.filter((team) => board.nations.includes(team) || board.corporations.includes(team));
  return scenario.pool
    .map(({ teams, rivals, ...rest }) => ({
      ...rest,
      teams: playing(teams),
      ...(rivals && { rivals: playing(rivals) }),
    }))
    .filter((template) => suits(template, { board, reference: scenario }));
}

/** Whether the teams, the storylines and enough of the places that it names are in the game. */
function suits(template: Template, setting: Setting): boolean {
  const { teams, rivals, contest, draw } = template;
  const { board, reference } = setting;
  const needed = teamsNeeded(template, reference);
  const isLongEnough = ({ written, inPlay }: List): boolean =>
    inPlay.length >= Math.min(draw ?? written.length, written.length) / (contest ? 1 : 2);
  return (
    teams.length >= (contest ? FEWEST_CONTENDERS : 1) &&
    rivals?.length !== 0 &&
    needed.every((team) => board.nations.includes(team) || board.corporations.includes(team)) &&
    listsOf(template, setting).every(isLongEnough)
  );
}

/** The teams that a goal names, or whose storyline it follows. A list of nations to draw from needs none of them. */
export function teamsNeeded({ goal, storyline }: Pick<Template, 'goal' | 'storyline'>, reference: Reference): TeamId[] {
  return mentionsIn({ goal, storyline }).flatMap(({ kind, word, path }) => {
    if (kind === 'storyline') return get(reference.storylines, word).nations;
    return kind === 'team' && !word.startsWith('$') && !path.includes('nations') ? [word] : [];
  });
}

/** An odd team out contends with one that has a contest already. */
function dealContest(dealing: Dealing, team: TeamId): void {
  const { rng, pool, dealt } = dealing;
  if (handOf(dealing, team).length > 0) return;
  const options = pool
    .filter(({ contest, teams }) => contest && teams.includes(team))
    .flatMap((template) => template.teams.map((rival) => ({ template, rival, hand: handOf(dealing, rival) })))
    .filter(({ template, rival, hand }) => rival !== team && hand.every((one) => one.template !== template.id));
  if (options.length === 0) return;
  const fewest = Math.min(...options.map(({ hand }) => hand.length));
  const open = options.filter(({ hand }) => hand.length === fewest);
  const template = rng.pick([...new Set(open.map((option) => option.template))]);
  const rivals = open.filter((option) => option.template === template).map((option) => option.rival);
  const rival = fairerOf([rng.pick(rivals), rng.pick(rivals)], team, dealing.reference);
  const taken = dealt.flatMap(({ drawn }) => drawn);
  const drawn = drawLots(dealing, template, taken);
  dealt.push({ team, template: template.id, rival, drawn }, { team: rival, template: template.id, rival: team, drawn });
}

/** The nearer to the team in Support, since the poorest nation seldom outbids the richest. */
function fairerOf(rivals: TeamId[], team: TeamId, { nations }: Reference): TeamId {
  const means = (id: TeamId): number => find(nations, id)?.start.baseSupport ?? 0;
  return must(best(rivals, (rival) => -Math.abs(means(rival) - means(team))));
}

function fillHand(dealing: Dealing, team: TeamId, size: number): void {
  const { rng, pool, dealt } = dealing;
  const kinds = new Set<string>();
  for (const template of rng.shuffle(pool.filter(({ contest, teams }) => !contest && teams.includes(team)))) {
    // A team has one book of bets, whatever kinds the scenario gives them.
    const kind = template.goal.type === 'bets' ? '$bets' : (template.kind ?? template.id);
    const rivals = template.rivals?.filter((other) => other !== team) ?? [];
    if (handOf(dealing, team).length >= size) return;
    if (kinds.has(kind) || (template.rivals && rivals.length === 0)) continue;
    kinds.add(kind);
    const rival = rivals.length > 0 ? rng.pick(rivals) : null;
    dealt.push({ team, template: template.id, rival, drawn: drawLots(dealing, template, []) });
  }
}

/** So many from each list, and what is `taken` only when nothing else is left. */
function drawLots(dealing: Dealing, template: Template, taken: readonly string[]): string[] {
  const { draw } = template;
  if (draw === undefined) return [];
  const lists = listsOf(template, dealing).map(({ inPlay }) => inPlay);
  const order = dealing.rng
    .shuffle([...new Set(lists.flat())])
    .sort((one, other) => Number(taken.includes(one)) - Number(taken.includes(other)));
  const kept = lists.flatMap((list) => order.filter((word) => list.includes(word)).slice(0, draw));
  return order.filter((word) => kept.includes(word));
}

function listsOf({ goal }: Template, setting: Setting): List[] {
  return measuresOf(goal).flatMap((measure) => listsIn(measure, setting));
}

function handOf({ dealt }: Dealing, team: TeamId): Dealt[] {
  return dealt.filter((one) => one.team === team);
}
