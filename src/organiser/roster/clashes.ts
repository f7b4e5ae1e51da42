import { quoted, squash } from '../files/text.ts';
import type { Player, Problem } from './read.ts';

/** Under "Keep with", people write each other's names. Everyone who is linked in that way gets the same group. */
export function joinFriends(players: readonly Player[]): Player[] {
  const named = new Set(players.flatMap(({ group }) => (group === null ? [] : squash(group))));
  const links = new Map<string, string>();
  const rootOf = (word: string): string => {
    let root = word;
    for (let next = links.get(squash(root)); next !== undefined; next = links.get(squash(root))) {
      // Shortens the chain for the next search.
      links.set(squash(root), links.get(squash(next)) ?? next);
      root = next;
    }
    return root;
  };
  const isNamed = (name: string): boolean => name !== '' && named.size > 0 && named.has(squash(name));
  for (const { name, group } of players) {
    if (group === null || !isNamed(name)) continue;
    const [own, other] = [squash(rootOf(name)), rootOf(group)];
    if (own !== squash(other)) links.set(own, other);
  }
  return players.map((player) => {
    const group = player.group ?? (isNamed(player.name) ? player.name : null);
    return { ...player, group: group && rootOf(group) };
  });
}

/** Two people in one seat, and one group in two teams. */
export function clashesIn(players: readonly Player[]): Problem[] {
  const [seats, groups] = [new Map<string, Player>(), new Map<string, Player>()];
  const problems: Problem[] = [];
  for (const player of players) {
    const { row, team, roles, group } = player;
    if (team === null) continue;
    for (const role of roles) {
      const holder = claim(seats, `${team}/${role}`, player);
      if (holder !== player) problems.push({ row, cause: `${mention(holder)} is already the ${role} of ${team}.` });
    }
    const leader = group ? claim(groups, squash(group), player) : player;
    if (leader.team === team) continue;
    const cause = `The group ${quoted(group ?? '')} cannot be kept together: ${mention(leader)} is in ${leader.team}.`;
    problems.push({ row, cause });
  }
  return problems;
}

export function namesakes(players: readonly Player[]): string[] {
  const firsts = new Map<string, Player>();
  return players.flatMap((player) => {
    const first = claim(firsts, player.name.toLowerCase(), player);
    if (first === player || !player.name) return [];
    return [`Rows ${first.row} and ${player.row} are both ${quoted(player.name)}, and count as two people.`];
  });
}

/** Whoever claimed it first. */
function claim(claims: Map<string, Player>, key: string, player: Player): Player {
  const first = claims.get(key) ?? player;
  claims.set(key, first);
  return first;
}

function mention({ name, row }: Player): string {
  return `${quoted(name)} in row ${row}`;
}
