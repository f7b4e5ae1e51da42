import { gunzipSync, strFromU8 } from 'fflate';
import { count } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Report } from '../../protocol/report.ts';
import type { Viewer } from '../access.ts';
import type { Match } from '../match.ts';
import { type MatchRecord, statusOf } from '../record.ts';
import { type Mark, rowsOf } from '../saves/journal.ts';
import { memosFor } from '../teaching/memos.ts';
import { ROUNDS_ATTENDED } from './columns.ts';
import type { Findings } from './findings.ts';

/** A match's report, as each reader may have it. The platform reads the journal, away from live play. */
export class Reports {
  readonly #match: Match;
  #latest: { end: Mark; record: MatchRecord } | undefined;

  constructor(match: Match) {
    this.#match = match;
  }

  /**
   * Whoever runs the table gets every row, and a player their own. The viewer is asked for again once it is ready, since
   * they may have been shut out meanwhile, or the game reopened by a rewind.
   */
  async read(identify: () => Viewer): Promise<Report> {
    const { game, header, platform } = this.#match;
    requireReader(this.#match.record, identify());
    const { end, record } = this.#end();
    const source = { ...rowsOf(this.#match), ending: async () => ({ header, record }) };
    const { bytes, gzipped } = await platform.replay({ game: game.id, end, part: { type: 'findings' } }, source);
    const viewer = identify();
    requireReader(this.#match.record, viewer);
    const findings: Findings = JSON.parse(strFromU8(gzipped ? gunzipSync(bytes) : bytes));
    const isOver = [record, this.#match.record].every((one) => statusOf(one) === 'finished');
    const withheld = !viewer.facilitates && !isOver;
    const isBetweenRounds = record.play?.pause?.reason === 'adjourned';
    // Attendance in the round under way would tell who has made a secret move in it.
    const rounds = withheld || isBetweenRounds ? Math.max(0, findings.round - 1) : findings.round;
    const rows = findings.people.filter(({ id }) => viewer.host || id === viewer.self?.id);
    return {
      title: game.title,
      code: header.code,
      rounds,
      withheld,
      columns: [ROUNDS_ATTENDED, ...findings.columns],
      people: rows.map(({ attended, figures, moments, ...person }) => ({
        ...person,
        figures: [count(attended, (round) => round <= rounds), ...figures.map((figure) => (withheld ? null : figure))],
        moments: withheld ? [] : moments,
        memos: memosFor(this.#match.record, viewer, person.id),
      })),
      questions: withheld ? [] : findings.questions,
    };
  }

  /** Chat and memos leave it where it is, so that a class that opens its pages together has the journal read once. */
  #end(): { end: Mark; record: MatchRecord } {
    const { record, committed } = this.#match;
    const latest = this.#latest;
    if (latest && (['play', 'people', 'chairs'] as const).every((part) => latest.record[part] === record[part]))
      return latest;
    const { id, seq, checksum } = committed.chain;
    this.#latest = { end: { id, seq, checksum }, record };
    return this.#latest;
  }
}

function requireReader(record: MatchRecord, { host, person }: Viewer): void {
  if (host) return;
  if (!person)
    throw new Refusal('forbidden', 'The report is for the host and facilitators, and a page for its player.');
  if (statusOf(record) !== 'finished') throw new Refusal('conflict', 'Your page opens when the game is over.');
}
