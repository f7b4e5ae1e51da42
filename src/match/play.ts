import type { Context, Decision, Input, Types } from '../engine/game.ts';
import { askedOf } from '../engine/game.ts';
import { copy, copyUnfixed } from '../engine/json.ts';
import { getOrMake } from '../engine/memo.ts';
import { parseSent } from '../engine/parse.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Rng } from '../engine/rng.ts';
import { Overrun } from '../engine/work.ts';
import { publicId } from '../protocol/decision-ids.ts';
import { isClosed } from '../protocol/messages.ts';
import type { Move } from '../protocol/requests.ts';
import { nameOf, requireActor, type Viewer } from './access.ts';
import { syncClocks } from './clocks.ts';
import { noteActive } from './days/attendance.ts';
import { playOf } from './guards.ts';
import { closedBy, inputOf } from './held-moves.ts';
import { QUOTA } from './quota.ts';
import { secretRng } from './randomness.ts';
import type { Play } from './record.ts';
import { noteTimeOuts } from './time-outs.ts';
import type { Transaction } from './transaction.ts';

/** By state and input. Clocks and bots try again and again, so what was too much work is not run twice. */
const overruns = new WeakMap<object, Map<string, Overrun>>();

export function beginPlay(tx: Transaction): void {
  const { game, config } = tx.ruleset;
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
  tx.edit({ type: 'start' }).play = play;
  play.state = copyUnfixed(game.setup(config, contextFor(tx, play)));
  settle(tx, play);
}

/** Applies an input that is known to be legal. */
export function advance(tx: Transaction, input: Input<unknown>): void {
  if (tx.past.events >= QUOTA.events) throw new Overrun('This match has grown too long to go on.');
  const before = playOf(tx.record).state as object;
  const known = overruns.get(before)?.get(JSON.stringify(input));
  if (known) throw known;
  try {
    tx.editState(input, (state, play) => tx.ruleset.game.apply(state, copy(input), contextFor(tx, play)));
  } catch (error) {
    if (error instanceof Overrun) overruns.set(before, new Map(overruns.get(before)).set(JSON.stringify(input), error));
    throw error;
  }
  settle(tx, playOf(tx.record));
}

/**
 * For an expiry or a facilitator's move, either of which may cut decisions short. The legal drafts of those that it would
 * close are played first. If they finish what it was to end, it is not needed.
 */
export function advanceAfterDrafts(tx: Transaction, input: Input<unknown>, drafts: Input<unknown>[] = []): void {
  const { game } = tx.ruleset;
  const trial = playOf(tx.record).held.length > 0 ? tx.scratch() : undefined;
  if (trial) advance(trial, input);
  const threatened = trial ? closedBy(trial) : [];
  if (threatened.length > 0) tx.editPlay({ ...input, drafts });
  const phase = game.hall?.phase(playOf(tx.record).state);
  const closing = trial !== undefined && game.hall?.phase(playOf(trial.record).state) !== phase;
  for (const held of threatened) {
    const drafted = inputOf(tx, held, closing);
    if (!drafted) continue;
    drafts.push(drafted);
    advance(tx, drafted);
  }
  const { state } = playOf(tx.record);
  const isItsOwn = ({ id, clock }: Decision): boolean =>
    input.type === 'act' ? id === input.decision : clock === input.clock;
  const stillNeeded = drafts.length === 0 || (game.hall?.phase(state) === phase && tx.decisionsNow.some(isItsOwn));
  if (stillNeeded) advance(tx, input);
  noteTimeOuts(tx, input, drafts);
}

/** Checks a person's move and applies it. No refusal depends on anything that they may not know. */
export function makeMove(tx: Transaction, viewer: Viewer, move: Move): void {
  const { game, content, reference } = tx.ruleset;
  const { record } = tx;
  if (viewer.actors.length === 0) throw new Refusal('forbidden', 'Only someone with a seat can make a move.');
  if (move.actor !== undefined) requireActor(viewer, move.actor, record);
  const play = playOf(record);
  if (play.outcome) throw new Refusal('stale', 'The game is over.');
  const decision = tx.decisions.find(({ id }) => publicId(play, id) === move.decision);
  const theirs = (move.actor === undefined ? viewer.actors : [move.actor]).filter((own) =>
    decision?.actors.includes(own),
  );
  if (!decision || theirs.length === 0) {
    throw new Refusal('stale', 'That decision is not yours to make, or has already been made.');
  }
  if (isClosed(play.pause?.reason) && !viewer.facilitates) {
    const until = play.pause?.reason === 'closed' ? 'for a break' : 'until the next sitting';
    throw new Refusal('conflict', `The game is closed ${until}, so no move can be made.`);
  }
  const played = theirs.filter((own) => own === 'facilitator' || record.chairs[own]?.bot === null);
  if (played.length === 0) throw new Refusal('conflict', 'A bot is playing this seat. Take it back first.');
  const actor = played.find((own) => askedOf(decision).includes(own));
  if (actor === undefined) throw new Refusal('conflict', 'That is left to a bot. Take it back first.');
  const action = parseSent(game.schemas.action, move.action, 'action');
  const ownSeat = actor !== 'facilitator' && record.chairs[actor]?.person === viewer.person?.id;
  const by = ownSeat ? undefined : nameOf(viewer);
  const reason = game.check(game.ask(play.state, decision.id, actor, content), action, reference, by);
  if (reason) throw new Refusal('illegal', reason);
  const make = actor === 'facilitator' ? advanceAfterDrafts : advance;
  tx.mover = actor;
  const host = viewer.host && record.hall !== null && tx.header.facilitator === 'auto';
  const input = {
    type: 'act',
    decision: decision.id,
    actor,
    action,
    ...(!ownSeat && { by }),
    ...(host && { host }),
  } as const;
  if (actor !== 'facilitator') noteActive(tx, actor, input);
  make(tx, input);
  if (ownSeat) delete playOf(tx.record).timeOuts[actor];
}

/** Records what follows from a new state: the outcome, the clocks, what a facilitator is asked, and the start of a phase. */
export function settle(tx: Transaction, play: Play): void {
  const { game, content } = tx.ruleset;
  play.outcome = game.outcome(play.state, content) ?? null;
  if (play.outcome) play.pause = null;
  const { pace, facilitator } = tx.header;
  if (pace === 'instant' && facilitator === 'auto') return;
  const decisions = tx.decisionsNow;
  syncClocks(tx, play, decisions);
  if (facilitator === 'auto') return;
  const asked = decisions.filter(({ actors }) => actors.includes('facilitator'));
  play.askedAt = Object.fromEntries(asked.map(({ id }) => [id, play.askedAt[id] ?? tx.now]));
  const name = game.hall?.phase(play.state);
  if (name !== undefined && name !== play.checkpoints.at(-1)?.name) {
    play.checkpoints.push({ name, seq: tx.past.seq + 1, events: tx.past.events + (tx.output.events?.length ?? 0) });
  }
}

function contextFor(tx: Transaction, play: Play): Context<Types> {
  const streams = new Map<string, Rng>();
  const open = (stream: string): Rng => {
    play.draws[stream] = (play.draws[stream] ?? 0) + 1;
    return secretRng(tx.header.secret, stream, play.draws[stream]);
  };
  return {
    content: tx.ruleset.content,
    emit: (event, secret) => tx.emit({ event, secret }),
    rng: (stream) => getOrMake(streams, stream, () => open(stream)),
  };
}
