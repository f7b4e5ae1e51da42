import { at } from '../engine/lists.ts';
import { listed, plural } from '../engine/words.ts';
import { quoted } from '../organiser/files/text.ts';
import type { Player } from '../organiser/roster/player.ts';
import { titlesAt } from '../organiser/roster/vocabulary.ts';
import { CHANGE_NAMES, describeChange } from '../protocol/cast-changes.ts';
import type { CastMember, RosterPreview } from '../protocol/files.ts';
import type { SeatInfo } from '../protocol/messages.ts';

interface OutputFlags {
  json?: true;
}

type ListedPlayer = Pick<Player, 'name' | 'team' | 'roles'>;

/** Beside the notes, and in the form that `--columns` takes. */
export function showColumns<Reading extends Pick<RosterPreview, 'columns'>>(
  reading: Reading,
  { json }: OutputFlags,
): Reading {
  const uses = reading.columns.map(
    ({ column, heading, use }) => `${column}=${use}${heading && ` (${quoted(heading)})`}`,
  );
  if (!json) console.error(`columns: ${uses.join(', ')}`);
  return reading;
}

export function showChanges(
  { changes, reprint }: RosterPreview,
  seats: readonly SeatInfo[],
  printCommand: string,
): void {
  for (const change of changes)
    console.log(`${CHANGE_NAMES[change.kind]}: ${change.name}. ${describeChange(change, seats)}`);
  const names = changes.filter(({ to }) => to.length > 0).map(({ name }) => name);
  if (names.length === 0) console.log('No badge needs printing again.');
  else
    console.log(
      `Print ${plural(names.length, 'badge')}, for ${listed(names)}:\n  ${printCommand} --seats ${reprint.join(',')}`,
    );
}

export function showCast(cast: readonly CastMember[], seats: readonly SeatInfo[], flags: OutputFlags): void {
  const seated = cast.filter((member) => member.seats.length > 0);
  const lines = seated.map(({ name, seats: own }) => {
    const held = own.map((index) => at(seats, index));
    return { name, team: held[0]?.team?.name ?? null, roles: held.flatMap(titlesAt) };
  });
  const teams = new Set(lines.map(({ team }) => team)).size;
  show(lines, flags, `${plural(lines.length, 'player')} in ${plural(teams, 'team')}.`);
}

export function show(players: readonly ListedPlayer[], { json }: OutputFlags, summary: string): void {
  const width = players.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const row = ({ name, team, roles }: ListedPlayer): string =>
    `${name.padEnd(width)}  ${(team ?? 'Any team').padEnd(16)}  ${roles.join(', ') || 'Any role'}`;
  console.log(json ? JSON.stringify({ players }) : [...players.map(row), summary].join('\n'));
}
