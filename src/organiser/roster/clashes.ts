import { getOrMake } from '../../engine/memo.ts';
import { spellingOf } from '../../protocol/names.ts';
import { quoted, squash } from '../files/text.ts';
import { demandsOf, type Player, type Problem } from './player.ts';
import { isPool, type Vocabulary } from './vocabulary.ts';

/** Two people in one seat, and one group in two teams. */
export function clashesIn(players: readonly Player[], { teams }: Vocabulary): Problem[] {
  const [seats, groups] = [new Map<string, Player>(), new Map<string, Player>()];
  const problems: Problem[] = [];
  for (const player of players) {
    const [{ row, group }, { team, roles }] = [player, demandsOf(player)];
    if (team === null) continue;
    for (const role of teams.some((one) => one.name === team && isPool(one.roles)) ? [] : roles) {
      const holder = getOrMake(seats, `${team}/${role}`, () => player);
      if (holder !== player) problems.push({ row, cause: `${mention(holder)} is already the ${role} of ${team}.` });
    }
    const leader = group ? getOrMake(groups, squash(group), () => player) : player;
    if (leader.team === team) continue;
    const cause = `The group ${quoted(group ?? '')} cannot be kept together: ${mention(leader)} is in ${leader.team}.`;
    problems.push({ row, cause });
  }
  return problems;
}

export function namesakes(players: readonly Player[]): string[] {
  const firsts = new Map<string, Player>();
  return players.flatMap((player) => {
    const first = getOrMake(firsts, spellingOf(player.name), () => player);
    if (first === player || !player.name) return [];
    return [`Rows ${first.row} and ${player.row} are both ${quoted(player.name)}, and count as two people.`];
  });
}

function mention({ name, row }: Player): string {
  return `${quoted(name)} in row ${row}`;
}
