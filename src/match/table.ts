import { must } from '../engine/lists.ts';
import { visibleEvents } from '../engine/log.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import type { ChatLine, Presence, Room } from '../protocol/messages.ts';
import type { JoinRequest, Move, TableCommand, TableRequest } from '../protocol/requests.ts';
import { type Credentials, credentialsOf, identify, type Viewer } from './access.ts';
import { BotCrew } from './bot-crew.ts';
import { chat } from './chat.ts';
import { createRematch } from './creation.ts';
import type { Draft } from './draft.ts';
import { Gallery, type Screen } from './gallery.ts';
import { Match } from './match.ts';
import { makeMove, resumeClocks } from './play.ts';
import { hashToken, newToken } from './randomness.ts';
import { type Reading, read } from './reading.ts';
import { statusOf } from './record.ts';
import type { Restored } from './saved.ts';
import { arrive, join, offerMove, reclaim, resize, setBot, sit, start, vacate } from './seating.ts';
import { Timekeeper } from './timekeeper.ts';
import type { Cancel, World } from './world.ts';

/** A running match with its clocks, bots and watchers, and everything that can be asked of it. */
export class Table {
  readonly #world: World;
  readonly #match: Match;
  readonly #gallery: Gallery;
  readonly #timekeeper: Timekeeper;
  readonly #bots: BotCrew;
  #rematch: Promise<Room> | undefined;

  static async resume(world: World, restored: Restored): Promise<Table> {
    const match = new Match(world, restored);
    await match.run({ change: (draft) => resumeClocks(draft, restored.lastEntryAt) });
    return new Table(world, match);
  }

  private constructor(world: World, match: Match) {
    this.#world = world;
    this.#match = match;
    this.#gallery = new Gallery(match);
    this.#timekeeper = new Timekeeper(match, world);
    this.#bots = new BotCrew(match, world);
    match.onCommit(() => this.#gallery.publish());
    for (const worker of [this.#bots, this.#timekeeper]) {
      match.onCommit(() => worker.wake());
      worker.wake();
    }
  }

  /** Whether anyone is watching, or anything is due to happen. */
  get busy(): boolean {
    return this.#gallery.size > 0 || this.#timekeeper.busy || this.#bots.busy || this.#match.settling !== undefined;
  }

  read(credentials: Credentials, viewAs?: string): Reading & { presence: Presence } {
    return { ...read(this.#match, this.#identify(credentials), viewAs), presence: this.#gallery.presence };
  }

  history(credentials: Credentials): { events: unknown[]; chat: ChatLine[] } {
    return { events: visibleEvents(this.#match.log, this.#identify(credentials).actors), chat: this.#match.chat };
  }

  reference(credentials: Credentials): unknown {
    this.#identify(credentials);
    return this.#match.edition.reference;
  }

  watch(credentials: Credentials, screen: Screen): Cancel {
    return this.#gallery.watch(credentials, screen);
  }

  async join({ code, name, seat }: JoinRequest): Promise<{ seat: Seat; token: string }> {
    const token = newToken(this.#world);
    const taken = await this.#as(credentialsOf([], code), (draft) => join(draft, name, seat, hashToken(token)));
    return { seat: must(taken), token };
  }

  async move(credentials: Credentials, move: Move): Promise<void> {
    await this.#as(credentials, (draft, viewer) => makeMove(draft, viewer, move), move.id);
  }

  async command(credentials: Credentials, { id, command }: TableRequest): Promise<void> {
    if (command.type === 'rematch') await this.#offerRematch(credentials);
    else await this.#as(credentials, (draft, viewer) => carryOut(draft, viewer, command), id);
  }

  async offerMove(credentials: Credentials): Promise<{ token: string }> {
    const token = newToken(this.#world);
    await this.#as(credentials, (draft, viewer) => offerMove(draft, viewer, hashToken(token)));
    return { token };
  }

  async arrive({ tokenHashes }: Credentials): Promise<{ seats: Seat[] }> {
    return { seats: must(await this.#match.run({ change: (draft) => arrive(draft, tokenHashes[0]) })) };
  }

  async stop(): Promise<void> {
    this.#timekeeper.stop();
    this.#bots.stop();
    await this.#match.settling;
  }

  #identify(credentials: Credentials): Viewer {
    return identify(this.#match.header, this.#match.record, credentials);
  }

  /** Credentials are checked when the change takes its turn, since one ahead of it may revoke them. */
  #as<Result>(
    credentials: Credentials,
    change: (draft: Draft, viewer: Viewer) => Result,
    commandId?: string | number,
  ): Promise<Result | undefined> {
    const { header } = this.#match;
    return this.#match.run({
      command(record): string | undefined {
        if (commandId === undefined) return undefined;
        const { person, host } = identify(header, record, credentials);
        return `${person?.id ?? (host ? 'host' : 'spectator')}:${commandId}`;
      },
      change: (draft) => change(draft, identify(header, draft.record, credentials)),
    });
  }

  /** However many ask at once, there is one rematch. */
  async #offerRematch(credentials: Credentials): Promise<void> {
    const { person, host } = this.#identify(credentials);
    const { game, header, record } = this.#match;
    if (!person && !host) throw new Refusal('forbidden', 'Only the players can ask for a rematch.');
    if (statusOf(record) !== 'finished') throw new Refusal('conflict', 'Finish this game first.');
    if (record.rematch) return;
    this.#rematch ??= createRematch(this.#world, game, header, record).catch((error: unknown) => {
      this.#rematch = undefined;
      throw error;
    });
    const room = await this.#rematch;
    await this.#as(credentials, (draft) => {
      if (!draft.record.rematch) draft.edit({ type: 'rematch' }).rematch = room;
    });
  }
}

function carryOut(draft: Draft, viewer: Viewer, command: Exclude<TableCommand, { type: 'rematch' }>): void {
  switch (command.type) {
    case 'start':
      start(draft, viewer);
      break;
    case 'resize':
      resize(draft, viewer, command.players);
      break;
    case 'set-bot':
      setBot(draft, viewer, command.seat, command.level);
      break;
    case 'vacate':
      vacate(draft, viewer, command.seat);
      break;
    case 'sit':
      sit(draft, viewer, command.seat);
      break;
    case 'reclaim':
      reclaim(draft, viewer, command.seat);
      break;
    case 'chat':
      chat(draft, viewer, command.text);
      break;
  }
}
