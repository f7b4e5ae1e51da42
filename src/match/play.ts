import type { Context, Decision, Input, Types } from '../engine/game.ts';
import { copy } from '../engine/json.ts';
import { parseSent } from '../engine/parse.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Rng } from '../engine/rng.ts';
import { Overrun } from '../engine/work.ts';
import { publicId } from '../protocol/decision-ids.ts';
import type { Move } from '../protocol/requests.ts';
import { mayActAs, nameOf, type Viewer } from './access.ts';
import { syncClocks } from './clocks.ts';
import type { Draft } from './draft.ts';
import { playOf } from './guards.ts';
import { closedBy, inputOf } from './held-moves.ts';
import { secretRng } from './randomness.ts';
import { RATION } from './ration.ts';
import type { Play } from './record.ts';
import { noteTimeOuts } from './time-outs.ts';

/** By state and input. Clocks and bots try again and again, so what was too much work is not run twice. */
const overruns = new WeakMap<object, Map<string, Overrun>>();

export function beginPlay(draft: Draft): void {
  const { game, config } = draft.edition;
  const play: Play = {
    state: null,
    draws: {},
    deadlines: {},
    askedAt: {},
    held: [],
    timeOuts: {},
    pause: null,
    mendedAt: null,
    checkpoints: [],
    rewinds: 0,
    outcome: null,
  };
  draft.edit({ type: 'start' }).play = play;
  play.state = game.setup(config, contextFor(draft, play));
  settle(draft, play);
}

/** Applies an input that is known to be legal. */
export function advance(draft: Draft, input: Input<unknown>): void {
  if (draft.past.events >= RATION.events) throw new Overrun('This match has grown too long to go on.');
  const before = playOf(draft.record).state as object;
  const known = overruns.get(before)?.get(JSON.stringify(input));
  if (known) throw known;
  const play = draft.editState(input);
  try {
    draft.edition.game.apply(play.state, copy(input), contextFor(draft, play));
  } catch (error) {
    if (error instanceof Overrun) overruns.set(before, new Map(overruns.get(before)).set(JSON.stringify(input), error));
    throw error;
  }
  settle(draft, play);
}

/**
 * For an expiry or a facilitator's move, either of which may cut decisions short. The legal drafts of those that it would
 * close are played first. If they finish what it was to end, it is not needed.
 */
export function advanceAfterDrafts(draft: Draft, input: Input<unknown>): void {
  const { game, content } = draft.edition;
  const trial = playOf(draft.record).held.length > 0 ? tryOut(draft, input) : undefined;
  const threatened = trial ? closedBy(trial) : [];
  const drafts: Input<unknown>[] = [];
  if (threatened.length > 0) draft.editState({ ...input, drafts });
  const phase = game.hall?.phase(playOf(draft.record).state);
  const closing = trial !== undefined && game.hall?.phase(playOf(trial.record).state) !== phase;
  for (const held of threatened) {
    const drafted = inputOf(draft, held, closing);
    if (!drafted) continue;
    drafts.push(drafted);
    advance(draft, drafted);
  }
  const { state } = playOf(draft.record);
  const isItsOwn = ({ id, clock }: Decision): boolean =>
    input.type === 'act' ? id === input.decision : clock === input.clock;
  const stillNeeded =
    drafts.length === 0 || (game.hall?.phase(state) === phase && game.decisions(state, content).some(isItsOwn));
  if (stillNeeded) advance(draft, input);
  noteTimeOuts(draft, input, drafts);
}

function tryOut(draft: Draft, input: Input<unknown>): Draft {
  const trial = draft.scratch();
  advance(trial, input);
  return trial;
}

/** Checks a person's move and applies it. No refusal depends on anything that they may not know. */
export function makeMove(draft: Draft, viewer: Viewer, move: Move): void {
  const { game, content, reference } = draft.edition;
  const { record } = draft;
  if (viewer.actors.length === 0) throw new Refusal('forbidden', 'Only someone with a seat can make a move.');
  if (move.actor !== undefined && !mayActAs(viewer, move.actor, record)) {
    throw new Refusal('forbidden', 'That is not your seat.');
  }
  const play = playOf(record);
  if (play.outcome) throw new Refusal('stale', 'The game is over.');
  const decision = draft.decisions.find(({ id }) => publicId(play, id) === move.decision);
  const theirs = (move.actor === undefined ? viewer.actors : [move.actor]).filter((own) =>
    decision?.actors.includes(own),
  );
  if (!decision || theirs.length === 0) {
    throw new Refusal('stale', 'That decision is not yours to make, or has already been made.');
  }
  if (play.pause?.reason === 'closed' && !viewer.facilitates) {
    throw new Refusal('conflict', 'The game is closed for a break, so no move can be made.');
  }
  const actor = theirs.find((own) => own === 'facilitator' || record.chairs[own]?.bot === null);
  if (actor === undefined) throw new Refusal('conflict', 'A bot is playing this seat. Take it back first.');
  const action = parseSent(game.schemas.action, move.action, 'action');
  const ownSeat = actor !== 'facilitator' && record.chairs[actor]?.person === viewer.person?.id;
  const by = ownSeat ? undefined : nameOf(viewer);
  const reason = game.check(game.ask(play.state, decision.id, actor, content), action, reference, by);
  if (reason) throw new Refusal('illegal', reason);
  const make = actor === 'facilitator' ? advanceAfterDrafts : advance;
  draft.mover = actor;
  make(draft, { type: 'act', decision: decision.id, actor, action, ...(!ownSeat && { by }) });
  if (ownSeat) delete playOf(draft.record).timeOuts[actor];
}

/** Records what follows from a new state: the outcome, the clocks, what a facilitator is asked, and the start of a phase. */
export function settle(draft: Draft, play: Play): void {
  const { game, content } = draft.edition;
  play.outcome = game.outcome(play.state, content) ?? null;
  if (play.outcome) play.pause = null;
  const { pace, facilitator } = draft.header;
  if (pace === 'instant' && facilitator === 'auto') return;
  const decisions = game.decisions(play.state, content);
  syncClocks(draft, play, decisions);
  if (facilitator === 'auto') return;
  const asked = decisions.filter(({ actors }) => actors.includes('facilitator'));
  play.askedAt = Object.fromEntries(asked.map(({ id }) => [id, play.askedAt[id] ?? draft.now]));
  const name = game.hall?.phase(play.state);
  if (name !== undefined && name !== play.checkpoints.at(-1)?.name) {
    play.checkpoints.push({
      name,
      seq: draft.past.seq + 1,
      events: draft.past.events + (draft.told.events?.length ?? 0),
    });
  }
}

function contextFor(draft: Draft, play: Play): Context<Types> {
  const streams = new Map<string, Rng>();
  return {
    content: draft.edition.content,
    emit: (event, secret) => draft.emit({ event, secret }),
    rng(stream): Rng {
      let rng = streams.get(stream);
      if (!rng) {
        const use = (play.draws[stream] ?? 0) + 1;
        play.draws[stream] = use;
        rng = secretRng(draft.header.secret, stream, use);
        streams.set(stream, rng);
      }
      return rng;
    },
  };
}
