import type { Game } from '../../engine/game.ts';
import { at, groupBy } from '../../engine/lists.ts';
import { getOrMake } from '../../engine/memo.ts';
import type { Column, Credits, Question } from '../../engine/report.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Seat } from '../../engine/types.ts';
import { listed } from '../../engine/words.ts';
import type { PersonReport } from '../../protocol/report.ts';
import { rulesetFor } from '../cast.ts';
import { isPlayer } from '../people/people.ts';
import { type MatchRecord, type Person, seatsOf } from '../record.ts';
import type { ReplaySource } from '../replays/request.ts';
import { Journal, type Mark } from '../saves/journal.ts';
import { Attribution } from './attribution.ts';
import { COUNTED, presences, RESULT } from './columns.ts';
import { roundIn } from './rounds.ts';

export interface PersonFindings extends Omit<PersonReport, 'memos'> {
  /** Which rounds. It is not among the figures, since some readers may know only of those that are over. */
  attended: number[];
}

/** All that a journal says of its people, secrets included. */
export interface Findings {
  round: number;
  columns: Column[];
  people: PersonFindings[];
  questions: Question[];
}

interface Player {
  /** As last known. */
  person: Person;
  /** Every seat that they have held in play, with the latest last. */
  seats: Seat[];
  credited: Map<string, number>;
  moments: PersonReport['moments'];
}

/** Reads a match a page at a time, up to any entry. */
export async function readFindings(game: Game, end: Mark, source: ReplaySource): Promise<Findings> {
  const { header, record } = await source.ending();
  const [lifter, ruleset] = [{ game, header }, rulesetFor(game, header, record)];
  const attribution = new Attribution(ruleset, lifter);
  const players = new Map<number, Player>();
  const journal = await Journal.check(source, end);
  for await (const { before, entry, after } of journal.walk(source, lifter)) {
    const [was, is] = [before.record, after.record];
    if (is.play && (!was.play || was.chairs !== is.chairs || was.people !== is.people)) enrol(players, is, false);
    attribution.follow(before, entry, after);
  }
  enrol(players, record, true);

  const { changes } = attribution;
  const played = record.play && { changes, state: record.play.state, content: ruleset.content };
  if (played) game.report?.credit(played, creditsTo(players));
  const traces = groupBy(
    changes.flatMap((change) => change.traces),
    ({ person }) => person,
  );
  const counted = COUNTED.filter(({ onlyInAHall }) => game.hall || !onlyInAHall);
  const own = Object.entries(game.report?.columns ?? {});
  const people = [...players.values()].map((player): PersonFindings => {
    const theirs = traces.get(player.person.id) ?? [];
    const share = record.play?.outcome?.shares[player.seats.at(-1) ?? -1];
    return {
      ...describe(player, ruleset),
      attended: [...new Set(presences(theirs).map(({ round }) => round))],
      figures: [
        ...counted.map(({ count }) => count(theirs)),
        ...own.map(([key]) => player.credited.get(key) ?? 0),
        share === undefined ? null : Math.round(100 * share),
      ],
      moments: player.moments.toSorted((one, other) => one.round - other.round),
    };
  });
  return {
    round: played ? roundIn(ruleset, played.state) : 0,
    columns: [...counted, ...own.map(([, column]) => column), RESULT].map(({ title, help }) => ({ title, help })),
    people: people.sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true })),
    questions: (played && game.report?.questions(played)) ?? [],
  };
}

/** Someone who leaves is dropped from the record, but keeps their row. */
function enrol(players: Map<number, Player>, record: MatchRecord, withUnseated: boolean): void {
  for (const person of record.people) {
    const seats = seatsOf(record, person);
    if (seats.length === 0 && !players.has(person.id) && !(withUnseated && isPlayer(record, person))) continue;
    const player = getOrMake(players, person.id, () => ({ person, seats, credited: new Map(), moments: [] }));
    Object.assign(player, { person, seats: [...player.seats.filter((seat) => !seats.includes(seat)), ...seats] });
  }
}

function creditsTo(players: ReadonlyMap<number | undefined, Player>): Credits {
  return {
    add(person, column, amount): void {
      const credited = players.get(person)?.credited;
      credited?.set(column, (credited.get(column) ?? 0) + amount);
    },
    note: (person, round, text) => void players.get(person)?.moments.push({ round, text }),
  };
}

function describe(
  { person: { id, name, attends }, seats }: Player,
  { places }: Ruleset,
): Pick<PersonFindings, 'id' | 'name' | 'team' | 'roles' | 'playedOn'> {
  const held = seats.map((seat) => at(places, seat));
  const roles = held.flatMap((place) => place.roles?.map(({ title }) => title) ?? place.role ?? []);
  return {
    id,
    name,
    team: listed([...new Set(held.flatMap(({ team }) => team?.name ?? []))]),
    roles: [...new Set(roles)].join(', '),
    playedOn: attends === 'expected' ? null : attends === 'paper' ? 'paper' : 'device',
  };
}
