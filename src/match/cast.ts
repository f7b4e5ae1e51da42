import type { Game } from '../engine/game.ts';
import { inLesson, lessonOf } from '../engine/lesson.ts';
import { at } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { plannedRuleset, type Ruleset, type Running, rulesetOf } from '../engine/ruleset.ts';
import type { Place, Seat } from '../engine/types.ts';
import { listed } from '../engine/words.ts';
import { botLevelOf, chairFor, emptyChair, type Header, type MatchRecord, type Person, seatsOf } from './record.ts';
import type { Transaction } from './transaction.ts';

/** The game as a match plays it. */
export function rulesetFor(game: Game, header: Header, { chairs, hall, plan }: MatchRecord): Ruleset {
  if (plan) return plannedRuleset(game, runningOf(header), header.content, plan);
  return sizedRuleset(game, header, chairs.length, hall?.teams ?? null);
}

export function runningOf({ facilitator, pace }: Pick<Header, 'facilitator' | 'pace'>): Running {
  return { facilitator, ...(pace === 'daily' && { daily: true }) };
}

/** With no plan it has this many seats, and perhaps only some of its teams. */
function sizedRuleset(game: Game, header: Header, players: number, teams: readonly string[] | null): Ruleset {
  const rest = (teams && game.hall?.keepOnly(header.content, teams)) || header;
  if (typeof rest === 'string') throw new Refusal('conflict', rest);
  const played = header.lesson === undefined ? game : inLesson(game, lessonOf(game, header.lesson));
  return rulesetOf(played, { players, ...runningOf(header) }, rest.content);
}

export function idOf({ id }: Place, seat: Seat): string {
  return id ?? String(seat);
}

/** Changes the cast in the lobby. Everyone keeps their place, and one that goes stays kept for whoever is expected. */
export function recast(tx: Transaction, players: number, teams: string[] | null): void {
  const before = tx.ruleset.places.map(idOf);
  const after = sizedRuleset(tx.ruleset.game, tx.header, players, teams).places.map(idOf);
  const record = tx.edit({ type: 'recast', players, teams });
  for (const person of record.people) {
    const lost = seatsOf(record, person).flatMap((seat) => (after.includes(at(before, seat)) ? [] : at(before, seat)));
    if (person.attends === 'expected') person.kept.push(...lost);
    else if (lost.length > 0)
      throw new Refusal('conflict', `${person.name} is in a seat that would go. Move them first.`);
  }
  record.chairs = after.map((id) => record.chairs[before.indexOf(id)] ?? emptyChair());
  if (record.hall) record.hall.teams = teams;
}

/** Gives a seat to a person or to nobody. In play a bot takes any seat that has no one there to play it. */
export function giveSeat(record: MatchRecord, seat: Seat, person: Person | undefined): void {
  const absent = !person || person.attends === 'expected';
  const bot = record.play && absent ? (record.chairs[seat]?.bot ?? botLevelOf(record)) : null;
  record.chairs[seat] = person || bot ? { person: person?.id ?? null, bot } : chairFor(record, record.plan?.cast[seat]);
}

/** One place, or several in one team. */
export function describePlace(...places: Place[]): string {
  return [listed(places.flatMap(({ role }) => role ?? [])), places[0]?.team?.name].filter(Boolean).join(', ');
}
