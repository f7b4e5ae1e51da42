import { must } from '../engine/lists.ts';
import { visibleEvents } from '../engine/log.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import type { Papers } from '../protocol/files.ts';
import type { ChatLine, Hint, Presence, Room } from '../protocol/messages.ts';
import type { CommandOf, JoinRequest, Move, StaffRequest, TableRequest } from '../protocol/requests.ts';
import type { Lease } from '../store/cluster.ts';
import { type Credentials, credentialsOf, identify, type Viewer } from './access.ts';
import { BotCrew } from './bots/crew.ts';
import { Hints } from './bots/hints.ts';
import { linesFor } from './chat.ts';
import { recoverClocks } from './clocks.ts';
import { carryOut } from './commands.ts';
import { createRehearsal, createRematch } from './creation.ts';
import type { Draft } from './draft.ts';
import { hallOf, requireFacilitator, requireHost } from './guards.ts';
import { Lookout } from './hall/lookout.ts';
import { papersOf } from './hall/papers.ts';
import { checkpointFor, rewind } from './hall/rewind.ts';
import { seatWithCode } from './hall/seat-codes.ts';
import { appoint } from './hall/staff.ts';
import { Match } from './match.ts';
import { makeMove } from './play.ts';
import { hashToken, newToken } from './randomness.ts';
import { statusOf } from './record.ts';
import { type Restored, stateIn } from './saves/saved.ts';
import { Gallery, type Screen } from './screens/gallery.ts';
import { type Reading, read } from './screens/reading.ts';
import { Replay } from './screens/replay.ts';
import { arrive, join, offerMove } from './seating.ts';
import { Timekeeper } from './timekeeper.ts';
import type { Cancel, World } from './world.ts';

const LONGEST_HANDOVER_MS = 10_000;

/** A running match with its clocks, bots and watchers, and everything that can be asked of it. */
export class Table {
  readonly #world: World;
  readonly #match: Match;
  readonly #gallery: Gallery;
  readonly #lookout: Lookout;
  /** They run on one node only: the one that leads. */
  #workers: (BotCrew | Timekeeper)[] = [];
  /** When the match stopped running, until its clocks have been given that time back. */
  #stoppedAt: number | undefined;
  #recovering = false;
  #rematch: Promise<Room> | undefined;
  #replay: Replay | undefined;
  #stopped = false;
  #hints: Hints | undefined;

  /** Its clocks and bots wait until it is told to lead. */
  constructor(world: World, restored: Restored, show?: (here: Presence | undefined) => void) {
    const match = new Match(world, restored);
    this.#world = world;
    this.#match = match;
    this.#lookout = new Lookout(match, world);
    this.#gallery = new Gallery(match, ({ staff }, here) => {
      show?.(here);
      if (!this.#stopped) this.#lookout.see(staff.length > 0);
    });
    match.onCommit(() => this.#gallery.publish());
    match.onCommit(() => this.#wake());
  }

  /** Whether anyone is watching, or anything is due to happen. */
  get busy(): boolean {
    return this.#gallery.size > 0 || this.#workers.some(({ busy }) => busy) || this.#match.settling !== undefined;
  }

  get seq(): number {
    return this.#match.seq;
  }

  /** Runs the clocks and bots. `stoppedAt` is for a match that nobody has been running. */
  async lead(stoppedAt?: number): Promise<void> {
    if (this.#recovering) return;
    this.#stoppedAt ??= stoppedAt;
    if (this.#stoppedAt !== undefined) await this.#recover(this.#stoppedAt);
    if (this.#workers.length > 0 || this.#stopped) return;
    this.#workers = [new BotCrew(this.#match, this.#world), new Timekeeper(this.#match, this.#world)];
    this.#wake();
  }

  /** Leads under a lease. After a short gap play simply carries on, and a long one counts as a restart. */
  async takeOver({ unattendedMs, inherited }: Lease): Promise<void> {
    const gap = unattendedMs ?? 0;
    if (inherited && gap <= LONGEST_HANDOVER_MS) this.#lookout.inherit();
    await this.lead(gap > LONGEST_HANDOVER_MS ? this.#world.time.now() - gap : undefined);
  }

  /** Leaves the clocks and bots to another node. */
  follow(): void {
    for (const worker of this.#workers.splice(0)) worker.stop();
  }

  /** Resolves once this node knows every entry that was committed before the call. */
  async catchUp(): Promise<void> {
    await this.#match.run({ change: () => undefined });
  }

  seeElsewhere(elsewhere: readonly Presence[]): void {
    this.#gallery.seeElsewhere(elsewhere);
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

  replay(credentials: Credentials): Replay {
    this.#identify(credentials);
    this.#replay ??= new Replay(this.#match, this.#world.store);
    return this.#replay;
  }

  hint(credentials: Credentials, decision: string): Promise<Hint> {
    this.#hints ??= new Hints(this.#match, this.#world);
    return this.#hints.give(() => this.#identify(credentials), decision);
  }

  papers(credentials: Credentials, origin: string): Papers {
    requireFacilitator(this.#identify(credentials));
    return papersOf(this.#match, origin);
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
    this.follow();
    await this.#match.settling;
  }

  #wake(): void {
    for (const worker of this.#workers) worker.wake();
  }

  async #recover(stoppedAt: number): Promise<void> {
    this.follow();
    this.#recovering = true;
    try {
      await this.#match.run({ change: (draft) => recoverClocks(draft, stoppedAt) });
      this.#stoppedAt = undefined;
    } finally {
      this.#recovering = false;
    }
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
