import { must } from '../engine/lists.ts';
import { visibleEvents } from '../engine/log.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import type { ChatLine, Presence, Room } from '../protocol/messages.ts';
import type { CommandOf, JoinRequest, Move, StaffRequest, TableRequest } from '../protocol/requests.ts';
import { type Credentials, credentialsOf, identify, type Viewer } from './access.ts';
import { BotCrew } from './bot-crew.ts';
import { linesFor } from './chat.ts';
import { recoverClocks } from './clocks.ts';
import { carryOut } from './commands.ts';
import { createRehearsal, createRematch } from './creation.ts';
import type { Draft } from './draft.ts';
import { Gallery, type Screen } from './gallery.ts';
import { hallOf, requireHost } from './guards.ts';
import { Lookout } from './lookout.ts';
import { Match } from './match.ts';
import { makeMove } from './play.ts';
import { hashToken, newToken } from './randomness.ts';
import { type Reading, read } from './reading.ts';
import { statusOf } from './record.ts';
import { checkpointFor, rewind } from './rewind.ts';
import { type Restored, stateIn } from './saved.ts';
import { seatWithCode } from './seat-codes.ts';
import { arrive, join, offerMove } from './seating.ts';
import { appoint } from './staff.ts';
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
  #stopped = false;

  static async resume(world: World, restored: Restored): Promise<Table> {
    const match = new Match(world, restored);
    await match.run({ change: (draft) => recoverClocks(draft, restored.lastEntryAt) });
    return new Table(world, match);
  }

  private constructor(world: World, match: Match) {
    this.#world = world;
    this.#match = match;
    const lookout = new Lookout(match, world);
    this.#gallery = new Gallery(match, ({ staff }) => this.#stopped || lookout.see(staff.length > 0));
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

  read(credentials: Credentials): Reading & { presence: Presence } {
    return { ...read(this.#match, this.#identify(credentials)), presence: this.#gallery.presence };
  }

  history(credentials: Credentials): { events: unknown[]; chat: ChatLine[] } {
    const viewer = this.#identify(credentials);
    return { events: visibleEvents(this.#match.log, viewer.actors), chat: linesFor(this.#match.chat, viewer) };
  }

  reference(credentials: Credentials): unknown {
    this.#identify(credentials);
    return this.#match.edition.reference;
  }

  seatWithCode(typed: string): Seat {
    return seatWithCode(this.#match, typed);
  }

  /** Whether the clock depends on this viewer being connected. */
  isStaff(credentials: Credentials): boolean {
    const { staff, facilitates } = this.#identify(credentials);
    return facilitates || staff !== undefined;
  }

  watch(credentials: Credentials, screen: Screen): Cancel {
    return this.#gallery.watch(credentials, screen);
  }

  async join(request: JoinRequest): Promise<{ seat: Seat; token: string }> {
    const token = newToken(this.#world);
    const taken = await this.#as(credentialsOf([], request.code), (draft) => join(draft, request, hashToken(token)));
    return { seat: must(taken), token };
  }

  async move(credentials: Credentials, move: Move): Promise<void> {
    await this.#as(credentials, (draft, viewer) => makeMove(draft, viewer, move), move.id);
  }

  async command(credentials: Credentials, { id, command }: TableRequest): Promise<void> {
    if (command.type === 'rematch') await this.#offerRematch(credentials);
    else if (command.type === 'rewind') await this.#rewind(credentials, command, id);
    else await this.#as(credentials, (draft, viewer) => carryOut(draft, viewer, command), id);
  }

  async appoint(credentials: Credentials, request: StaffRequest): Promise<{ id: number; token: string }> {
    const token = newToken(this.#world);
    const id = await this.#as(credentials, (draft, viewer) => appoint(draft, viewer, request, hashToken(token)));
    return { id: must(id), token };
  }

  async rehearse(credentials: Credentials): Promise<Room> {
    const { game, header, record } = this.#match;
    requireHost(this.#identify(credentials));
    hallOf(record);
    return createRehearsal(this.#world, game, header, record);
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
    this.#stopped = true;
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
        const { person, staff, host } = identify(header, record, credentials);
        return `${person?.id ?? staff?.id ?? (host ? 'host' : 'spectator')}:${commandId}`;
      },
      change: (draft) => change(draft, identify(header, draft.record, credentials)),
    });
  }

  async #rewind(credentials: Credentials, command: CommandOf<'rewind'>, id?: string | number): Promise<void> {
    const { game, header, record } = this.#match;
    const { seq } = checkpointFor(record, this.#identify(credentials), command.checkpoint);
    const snapshot = must(await this.#world.store.snapshot(header.id, seq), `snapshot ${seq}`);
    await this.#as(credentials, (draft, viewer) => rewind(draft, viewer, command, stateIn(snapshot, game)), id);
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
