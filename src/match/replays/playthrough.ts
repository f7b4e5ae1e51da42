import type { Game } from '../../engine/game.ts';
import { type Logged, visibleEvents } from '../../engine/log.ts';
import { type Ruleset, viewOf } from '../../engine/ruleset.ts';
import type { Actor, View } from '../../engine/types.ts';
import type { Step, Viewpoint } from '../../protocol/replay.ts';
import { rulesetFor } from '../cast.ts';
import { playOf } from '../guards.ts';
import type { EntryOutput, Play } from '../record.ts';
import { Journal, type Mark } from '../saves/journal.ts';
import { addToLog, type Lifter } from '../saves/saved.ts';
import type { ReplaySource } from './request.ts';

/** About what a checksum and a step take in memory. */
const WEIGHT_OF_AN_ENTRY = 100;

/** The way that a match went to one of its endings, without the states along it. */
export interface Playthrough {
  end: Mark;
  lifter: Lifter;
  ruleset: Ruleset;
  last: Play;
  journal: Journal;
  log: Logged[];
  /** The entries that told of something, with the length of the whole log after each. What a rewind undid is left out. */
  steps: Step[];
  /** Roughly its size, as text. */
  weight: number;
}

export async function readPlaythrough(game: Game, end: Mark, source: ReplaySource): Promise<Playthrough> {
  const { header, record } = await source.ending();
  const lifter = { game, header };
  const log: Logged[] = [];
  let steps: Step[] = [];
  let weight = JSON.stringify([header, record]).length;
  const journal = await Journal.check(source, end, ({ seq, version, told }) => {
    const output: EntryOutput = JSON.parse(told);
    const { keptEvents, events = [] } = output;
    addToLog(log, output, version, lifter);
    if (keptEvents !== undefined) steps = steps.filter((step) => step.events <= keptEvents);
    if (events.length > 0) steps.push({ entry: seq, events: log.length });
    weight += WEIGHT_OF_AN_ENTRY + (events.length > 0 ? told.length : 0);
  });
  // The end is a step even if the game had nothing to say of it.
  steps = [...steps.slice(0, -1), { entry: end.seq, events: log.length }];
  return { end, lifter, ruleset: rulesetFor(game, header, record), last: playOf(record), journal, log, steps, weight };
}

export function actorsOf(viewpoint: Viewpoint): Actor[] {
  return viewpoint === 'public' ? [] : [viewpoint === 'open' ? 'facilitator' : viewpoint];
}

/** `places` says where each of the viewpoint's steps is among the playthrough's. */
export function seenFrom(
  viewpoint: Viewpoint,
  { steps: all, log }: Playthrough,
): { events: unknown[]; steps: Step[]; places: number[] } {
  const actors = actorsOf(viewpoint);
  const events: unknown[] = [];
  const steps: Step[] = [];
  const places: number[] = [];
  for (const [place, { entry, events: told }] of all.entries()) {
    const seen = visibleEvents(log.slice(all[place - 1]?.events ?? 0, told), actors);
    events.push(...seen);
    if (seen.length === 0 && place > 0 && place < all.length - 1) continue;
    steps.push({ entry, events: events.length });
    places.push(place);
  }
  return { events, steps, places };
}

export function viewFrom(viewpoint: Viewpoint, { ruleset, last }: Playthrough, stored: unknown): View {
  const state = ruleset.game.views.hindsight?.(stored, last.state) ?? stored;
  if (typeof viewpoint === 'number') return viewOf(ruleset, state, viewpoint);
  const secrets = viewpoint === 'open' ? ruleset.game.views.secrets?.(state, ruleset.content) : undefined;
  return { ...viewOf(ruleset, state), secrets };
}
