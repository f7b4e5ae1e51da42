import { findGame } from '../../engine/catalogue.ts';
import type { Game } from '../../engine/game.ts';
import { at, must, range } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { View } from '../../engine/types.ts';
import { makePatch, type Patch } from '../../protocol/patch.ts';
import { type Reel, type ReplayIndex, STEPS_PER_REEL, type Swing, type Viewpoint } from '../../protocol/replay.ts';
import { type Findings, readFindings } from '../report/findings.ts';
import { type Mark, type PastRecord, type Rows, stateOf } from '../saves/journal.ts';
import { BoundedCache } from './bounded-cache.ts';
import { type Playthrough, readPlaythrough, seenFrom, viewFrom } from './playthrough.ts';
import type { ReplayRequest, ReplaySource } from './request.ts';

const PLAYTHROUGHS_WEIGHT = 16_000_000;
/** The records of a stretch of steps are made together, and share most of their parts. */
const STEPS_PER_STRETCH = 200;
const STRETCHES_KEPT = 12;

/**
 * Makes the parts of replays. Every viewpoint shares a match's playthrough and its latest stretches of states. Only
 * views, events and a report's findings leave here: never a record, a state or chat.
 */
export class Replayer {
  readonly #games: readonly Game[];
  readonly #playthroughs = new BoundedCache<Playthrough>(PLAYTHROUGHS_WEIGHT, ({ weight }) => weight);
  readonly #stretches = new BoundedCache<PastRecord[]>(STRETCHES_KEPT, () => 1);

  constructor(games: readonly Game[]) {
    this.#games = games;
  }

  async answer(
    { game: id, end, part }: ReplayRequest,
    source: ReplaySource,
  ): Promise<ReplayIndex | Reel | Swing | Findings | null> {
    if (part.type === 'forget') {
      for (const cache of [this.#playthroughs, this.#stretches]) cache.drop(`${end.id} `);
      return null;
    }
    const game = findGame(this.#games, id);
    if (part.type === 'findings') return readFindings(game, end, source);
    if (part.type === 'swing' && !game.standing) return { lines: [] };
    const playthrough = await this.#playthroughs.get(keyOf(end), () => readPlaythrough(game, end, source));
    if (part.type === 'swing') return this.#swing(playthrough, source);
    if (part.type === 'reel') return this.#reel(playthrough, source, part.viewpoint, part.number);
    const { table, formerNames } = part;
    const { events, steps } = seenFrom(part.viewpoint, playthrough);
    const { ruleset, last } = playthrough;
    return { table, reference: ruleset.reference, events, steps, formerNames, rewinds: last.rewinds };
  }

  async #reel(playthrough: Playthrough, rows: Rows, viewpoint: Viewpoint, number: number): Promise<Reel> {
    const first = number * STEPS_PER_REEL;
    const places = seenFrom(viewpoint, playthrough).places.slice(first, first + STEPS_PER_REEL);
    if (places.length === 0) throw new Refusal('malformed', 'The replay is not that long.');
    const views: Patch[] = [];
    let before: View | undefined;
    for (const place of places) {
      const view = viewFrom(viewpoint, playthrough, await this.#stateAt(playthrough, rows, place));
      views.push(makePatch(before, view) ?? []);
      before = view;
    }
    return { views, rewinds: playthrough.last.rewinds };
  }

  /** A move counts toward the round that it was made in, though it may have begun the next. */
  async #swing(playthrough: Playthrough, rows: Rows): Promise<Swing> {
    const { game, content, places } = playthrough.ruleset;
    const rounds: number[][] = [];
    let round = 0;
    for (const place of playthrough.steps.keys()) {
      const now = must(game.standing?.(await this.#stateAt(playthrough, rows, place), content));
      while (rounds.length < round) rounds.push(rounds.at(-1) ?? now.scores);
      if (round > 0) rounds[round - 1] = now.scores;
      round = now.round;
    }
    return { lines: range(places.length).map((seat) => rounds.map((scores) => must(scores[seat]))) };
  }

  async #stateAt({ end, journal, lifter, steps }: Playthrough, rows: Rows, place: number): Promise<unknown> {
    const first = place - (place % STEPS_PER_STRETCH);
    const stretch = await this.#stretches.get(`${keyOf(end)} ${first}`, () => {
      const seqs = steps.slice(first, first + STEPS_PER_STRETCH).map(({ entry }) => entry);
      const earlier = this.#stretches.peek(`${keyOf(end)} ${first - STEPS_PER_STRETCH}`)?.at(-1);
      return journal.recordsAt(rows, seqs, lifter, earlier);
    });
    return stateOf(at(stretch, place - first), lifter);
  }
}

function keyOf({ id, checksum }: Mark): string {
  return `${id} ${checksum}`;
}
