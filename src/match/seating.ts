import { requireLevel, tableLevelsOf } from '../bots/levels.ts';
import { at } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import type { CommandOf } from '../protocol/requests.ts';
import type { Caller, Viewer } from './access.ts';
import { giveSeat, recast } from './cast.ts';
import { chairAt, requireFree, requireHost, requireLobby, requireSteward, requireUnfinished } from './guards.ts';
import { signOut } from './people/devices.ts';
import { hasCome } from './people/people.ts';
import { fitToOneFewer, fitToPresent } from './plans/head-count.ts';
import { headCount } from './plans/recasting.ts';
import { beginPlay } from './play.ts';
import { botLevelOf, type MatchRecord, personWithId, seatsOf, sitterOf } from './record.ts';
import { isMuted } from './teaching/muting.ts';
import type { Transaction } from './transaction.ts';

/** Empties a seat in the lobby, where a plan shrinks as the host removes people. In play, it passes to a bot. */
export function vacate(tx: Transaction, viewer: Viewer, { seat, keepSeat }: CommandOf<'vacate'>): void {
  requireHostOrSitter(tx.record, viewer, seat);
  requireUnfinished(tx.record);
  // They would come back as someone new.
  if (isMuted(viewer) && !tx.record.play)
    throw new Refusal('forbidden', 'While you are muted, only the host can move you.');
  const sitter = sitterOf(tx.record, seat);
  const record = tx.edit({ type: 'vacate', seat });
  // A device that was let in on trust may not be the person's, so it can leave but cannot give their place away.
  const onTrust =
    sitter && sitter.id === viewer.self?.id && sitter.links.length > 1 && seatsOf(record, sitter).length === 1;
  const keptFor = onTrust ? personWithId(record, sitter.id) : undefined;
  if (keptFor) signOut(tx, keptFor, 'expected');
  const wasFull = headCount(record) === record.plan?.request.people;
  giveSeat(record, seat, keptFor);
  const isRemoved = sitter && sitter.id !== viewer.self?.id && seatsOf(record, sitter).length === 0;
  if (isRemoved && !keepSeat && (wasFull || !hasCome(sitter))) fitToOneFewer(tx);
  if (record.play && sitter) tx.say({ from: null, text: `${sitter.name} has left a seat, and a bot plays on.` });
}

/** In the lobby a bot fills a free seat. In play it stands in for the seat's owner until they reclaim it. */
export function setBot(tx: Transaction, caller: Caller, command: CommandOf<'set-bot'>): void {
  const { seat, level = botLevelOf(tx.record) } = command;
  const sitter = sitterOf(tx.record, seat);
  if (sitter && caller.online.isHere(sitter)) requireHostOrSitter(tx.record, caller, seat);
  else if (!caller.actors.includes(seat)) requireSteward(caller);
  chairAt(tx.record, seat);
  requireUnfinished(tx.record);
  requireLevel(tx.ruleset.game, level, tableLevelsOf(tx.ruleset.game));
  if (!tx.record.play) requireFree(tx.record, seat);
  const chair = at(tx.edit({ type: 'set-bot', seat, level }).chairs, seat);
  if (sitter && chair.bot === null) tx.say({ from: null, text: `A bot is playing for ${sitter.name}.` });
  chair.bot = level;
}

/** For every bot at the table, and any that takes a seat later. */
export function setBots(tx: Transaction, viewer: Viewer, { level }: CommandOf<'set-bots'>): void {
  if (!viewer.facilitates) requireHost(viewer);
  requireUnfinished(tx.record);
  requireLevel(tx.ruleset.game, level, tableLevelsOf(tx.ruleset.game));
  const record = tx.edit({ type: 'set-bots', level });
  if (record.play && level !== botLevelOf(record)) tx.say({ from: null, text: `The bots’ level is now ${level}.` });
  record.botLevel = level;
  for (const chair of record.chairs) chair.bot &&= level;
}

/** A facilitator may do it for a player who has no device to do it with. */
export function reclaim(tx: Transaction, viewer: Viewer, { seat }: CommandOf<'reclaim'>): void {
  const { bot } = chairAt(tx.record, seat);
  const sitter = sitterOf(tx.record, seat);
  if (!sitter || !(viewer.facilitates || sitter.id === viewer.person?.id)) {
    throw new Refusal('forbidden', 'That is not your seat.');
  }
  if (bot === null) return;
  at(tx.edit({ type: 'reclaim', seat }).chairs, seat).bot = null;
  tx.say({ from: null, text: `${sitter.name} is back.` });
}

export function resize(tx: Transaction, viewer: Viewer, { players }: CommandOf<'resize'>): void {
  requireHost(viewer);
  requireLobby(tx.record);
  if (tx.record.plan) throw new Refusal('conflict', 'This table has a plan. Change its people and minutes instead.');
  recast(tx, players, null);
}

export function start(tx: Transaction, caller: Caller, { keepSeats }: CommandOf<'start'>): void {
  requireSteward(caller);
  requireLobby(tx.record);
  const record = tx.edit({ type: 'start' });
  if (record.plan && !keepSeats) fitToPresent(tx);
  for (const [seat, chair] of record.chairs.entries()) {
    if ((sitterOf(record, seat)?.attends ?? 'expected') === 'expected') chair.bot ??= botLevelOf(record);
  }
  beginPlay(tx);
}

function requireHostOrSitter(record: MatchRecord, viewer: Viewer, seat: Seat): void {
  chairAt(record, seat);
  if (!viewer.actors.includes(seat)) requireHost(viewer);
}
