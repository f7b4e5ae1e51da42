import type { Context, Input, Types } from '../engine/game.ts';
import { must } from '../engine/lists.ts';
import { parse } from '../engine/parse.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Rng } from '../engine/rng.ts';
import type { Move } from '../protocol/requests.ts';
import type { Viewer } from './access.ts';
import type { Draft } from './draft.ts';
import { secretRng } from './randomness.ts';
import type { Play } from './record.ts';

export function beginPlay(draft: Draft): void {
  const { game, config } = draft.edition;
  const play: Play = { state: null, draws: {}, deadlines: {}, outcome: null };
  draft.edit({ type: 'start' }).play = play;
  play.state = game.setup(config, contextFor(draft, play));
  settle(draft, play);
}

/** Applies an input that is known to be legal. */
export function advance(draft: Draft, input: Input<unknown>): void {
  const play = must(draft.edit(input).play);
  draft.edition.game.apply(play.state, input, contextFor(draft, play));
  settle(draft, play);
}

/** Checks a person's move and applies it. No refusal depends on anything that they may not know. */
export function makeMove(draft: Draft, viewer: Viewer, move: Move): void {
  const { game, content, reference } = draft.edition;
  const { play, chairs } = draft.record;
  if (viewer.actors.length === 0) throw new Refusal('forbidden', 'Only someone with a seat can make a move.');
  if (!play) throw new Refusal('conflict', 'The game has not started.');
  if (play.outcome) throw new Refusal('stale', 'The game is over.');
  const decision = game.decisions(play.state, content).find(({ id }) => id === move.decision);
  const theirs = viewer.actors.filter((actor) => decision?.actors.includes(actor) && (move.actor ?? actor) === actor);
  if (theirs.length === 0) throw new Refusal('stale', 'That decision is not yours to make, or has already been made.');
  const actor = theirs.find((own) => own === 'facilitator' || chairs[own]?.bot === null);
  if (actor === undefined) throw new Refusal('conflict', 'A bot is playing your seat. Take it back first.');
  const action = parse(game.schemas.action, move.action, 'action');
  const reason = game.check(game.ask(play.state, move.decision, actor, content), action, reference);
  if (reason) throw new Refusal('illegal', reason);
  advance(draft, { type: 'act', decision: move.decision, actor, action });
}

/** Gives running clocks back the time for which the match was not running. */
export function resumeClocks(draft: Draft, stoppedAt: number): void {
  if (Object.keys(draft.record.play?.deadlines ?? {}).length === 0) return;
  const { deadlines } = must(draft.edit({ type: 'resume' }).play);
  for (const deadline of Object.values(deadlines)) deadline.endsAt += Math.max(0, draft.now - stoppedAt);
}

function contextFor(draft: Draft, play: Play): Context<Types> {
  const streams = new Map<string, Rng>();
  return {
    content: draft.header.content,
    emit: (event, secret) => draft.emit({ event, secret }),
    rng(stream): Rng {
      const use = (play.draws[stream] ?? 0) + 1;
      if (!streams.has(stream)) {
        play.draws[stream] = use;
        streams.set(stream, secretRng(draft.header.secret, stream, use));
      }
      return must(streams.get(stream));
    },
  };
}

/** Records the outcome, starts the clocks that have just appeared, and drops those that have gone. */
function settle(draft: Draft, play: Play): void {
  const { game, content } = draft.edition;
  play.outcome = game.outcome(play.state, content) ?? null;
  if (draft.header.pace === 'instant') return;
  const running = play.deadlines;
  play.deadlines = {};
  for (const clock of new Set(game.decisions(play.state, content).flatMap((decision) => decision.clock ?? []))) {
    const seconds = running[clock]?.seconds ?? game.clockSeconds(play.state, clock, content);
    if (seconds > 0) play.deadlines[clock] = running[clock] ?? { endsAt: draft.now + seconds * 1000, seconds };
  }
}
