import { copy } from '../engine/json.ts';
import { must } from '../engine/lists.ts';
import { visibleEvents } from '../engine/log.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import type { Papers } from '../protocol/files.ts';
import type {
  ChatLine,
  FormerName,
  Found,
  Hint,
  MatchRef,
  PersonInfo,
  Presence,
  PresenceInfo,
} from '../protocol/messages.ts';
import type {
  AdmissionRequest,
  CommandOf,
  JoinRequest,
  Move,
  StaffRequest,
  TableRequest,
} from '../protocol/requests.ts';
import type { Lease } from '../store/cluster.ts';
import type { WholeMatch } from '../store/store.ts';
import { type Caller, type Credentials, credentialsOf, identify, type Viewer } from './access.ts';
import { Hints } from './bots/hints.ts';
import { BotRunner } from './bots/runner.ts';
import { linesFor } from './chat.ts';
import { ClockScheduler, LONGEST_HANDOVER_MS } from './clock-scheduler.ts';
import { recoverClocks } from './clocks.ts';
import { carryOut } from './commands.ts';
import { createRehearsal } from './creation.ts';
import { hallOf, requireFacilitator, requireHost } from './guards.ts';
import { describeCode } from './hall/badges.ts';
import { OutageDetector } from './hall/outage-detector.ts';
import { papersOf } from './hall/papers.ts';
import { checkpointFor, rewind } from './hall/rewind.ts';
import { appoint } from './hall/staff.ts';
import { join } from './joining.ts';
import { Match } from './match.ts';
import { Absences } from './people/absences.ts';
import { askToEnter } from './people/admissions.ts';
import { formerNamesFor } from './people/former-names.ts';
import { arrive, type Claim, honour, offerToken, ownLink } from './people/links.ts';
import type { Platform } from './platform.ts';
import { makeMove } from './play.ts';
import { hashToken, newToken } from './randomness.ts';
import { personWithId, seatsOf } from './record.ts';
import { offerRematch } from './rematch.ts';
import { stateAt } from './saves/journal.ts';
import type { Restored } from './saves/saved.ts';
import type { Transaction } from './transaction.ts';
import { Broadcaster, type Subscriber, type Subscription } from './views/broadcaster.ts';
import { type Reading, read } from './views/reading.ts';
import { Replay } from './views/replay.ts';

/** A running match with its clocks, bots and watchers, and everything that can be asked of it. */
export class MatchService {
  readonly #platform: Platform;
  readonly #match: Match;
  readonly #broadcaster: Broadcaster;
  readonly #outageDetector: OutageDetector;
  readonly #absences: Absences;
  /** On one node only: the one that leads. */
  #bots: BotRunner | undefined;
  /** From when it is told to lead or to follow. */
  #scheduler: ClockScheduler | undefined;
  #rematch: Promise<void> | undefined;
  #replay: Replay | undefined;
  #stopped = false;
  #hints: Hints | undefined;

  /** Its clocks and bots wait until it is told to lead. */
  constructor(platform: Platform, restored: Restored, show?: (here: Presence | undefined) => void) {
    const match = new Match(platform, restored);
    this.#platform = platform;
    this.#match = match;
    this.#outageDetector = new OutageDetector(match, platform);
    this.#absences = new Absences(match, platform.time, () => this.#broadcaster.publish());
    this.#broadcaster = new Broadcaster(match, this.#absences, (everywhere, here, silentMs) => {
      show?.(here);
      this.#absences.see(everywhere, here !== undefined && !this.#stopped);
      if (!this.#stopped) this.#outageDetector.see(everywhere, silentMs);
    });
    match.onCommit(() => this.#broadcaster.publish());
    match.onCommit(() => this.#wake());
  }

  /** Whether anyone is watching, or anything is due to happen. */
  get busy(): boolean {
    const due = this.#bots?.busy || this.#scheduler?.busy;
    return due || this.#broadcaster.size > 0 || this.#match.settling !== undefined;
  }

  get seq(): number {
    return this.#match.seq;
  }

  /** Whether it is a game of many teams that is played in earnest. */
  get isHall(): boolean {
    return this.#match.record.hall !== null && this.#match.header.pace !== 'rehearsal';
  }

  /** The same people's games before and after this one. */
  get neighbours(): Record<'previous' | 'rematch', MatchRef | null> {
    return { previous: this.#match.header.previous ?? null, rematch: this.#match.record.rematch };
  }

  /** Runs the clocks and bots of a match that nobody has been running since some moment. */
  async restart(stoppedAt: number): Promise<void> {
    await this.#match.run({ change: (tx) => recoverClocks(tx, stoppedAt) });
    this.#lead();
  }

  /** Runs them under a lease. The timekeeper sees for itself how long they have gone unattended. */
  takeOver({ unattendedMs, inherited }: Lease): void {
    this.#lead();
    if (inherited && (unattendedMs ?? 0) <= LONGEST_HANDOVER_MS) this.#outageDetector.inherit();
  }

  /** Leaves the clocks and bots to another node. */
  follow(): void {
    this.#bots?.stop();
    this.#bots = undefined;
    this.#keepTime(false);
  }

  /** Resolves once this node knows every entry that was committed before the call. */
  async catchUp(): Promise<void> {
    await this.#match.run({ change: () => undefined, onlyCatchesUp: true });
  }

  seeElsewhere(elsewhere: readonly Presence[]): void {
    this.#broadcaster.seeElsewhere(elsewhere);
  }

  read(credentials: Credentials): Reading & { presence: PresenceInfo } {
    const viewer = this.#identify(credentials);
    if (viewer.self) this.#absences.hearFrom(viewer.self);
    return { ...read(this.#match, viewer), presence: this.#broadcaster.company };
  }

  history(credentials: Credentials): { events: unknown[]; chat: ChatLine[]; formerNames: FormerName[] } {
    const viewer = this.#identify(credentials);
    return {
      events: visibleEvents(this.#match.log, viewer.actors),
      chat: linesFor(this.#match.chat, viewer),
      formerNames: formerNamesFor(this.#match, viewer.actors),
    };
  }

  reference(credentials: Credentials): unknown {
    this.#identify(credentials);
    return this.#match.ruleset.reference;
  }

  replay(credentials: Credentials): Replay {
    this.#identify(credentials);
    this.#replay ??= new Replay(this.#match);
    return this.#replay;
  }

  hint(credentials: Credentials, decision: string): Promise<Hint> {
    this.#hints ??= new Hints(this.#match, this.#platform);
    return this.#hints.give(() => this.#identify(credentials), decision);
  }

  papers(credentials: Credentials, origin: string): Papers {
    requireFacilitator(this.#identify(credentials));
    return papersOf(this.#match, origin);
  }

  /** Reads the whole match, with every secret. */
  backup(credentials: Credentials): () => Promise<WholeMatch> {
    requireFacilitator(this.#identify(credentials));
    return () => this.#match.stored();
  }

  describeCode(typed: string): Pick<Found, 'seat' | 'badge'> {
    return describeCode(this.#match, typed);
  }

  link(credentials: Credentials): { key: string } {
    return { key: ownLink(this.#identify(credentials)) };
  }

  /** Whether the clock depends on this viewer being connected. */
  isStaff(credentials: Credentials): boolean {
    const { staff, facilitates } = this.#identify(credentials);
    return facilitates || staff !== undefined;
  }

  watch(credentials: Credentials, subscriber: Subscriber): Subscription {
    return this.#broadcaster.watch(credentials, subscriber);
  }

  async join(request: JoinRequest): Promise<{ seat: Seat; token: string }> {
    const { token = newToken(this.#platform) } = request;
    const taken = await this.#as(credentialsOf([], request.code), (tx) => join(tx, request, hashToken(token)));
    return { seat: must(taken), token };
  }

  async askToEnter(request: AdmissionRequest): Promise<{ id: number; token: string }> {
    const { token = newToken(this.#platform) } = request;
    const id = await this.#as(credentialsOf([], request.code), (tx, caller) =>
      askToEnter(tx, caller, request, hashToken(token)),
    );
    return { id: must(id), token };
  }

  async move(credentials: Credentials, move: Move): Promise<void> {
    const make = (tx: Transaction, viewer: Viewer): void => {
      this.#match.quota.requireRested();
      makeMove(tx, viewer, move);
    };
    await this.#as(credentials, make, move.id);
  }

  async command(credentials: Credentials, { id, command }: TableRequest): Promise<void> {
    if (command.type === 'rematch') await this.#offerRematch(credentials);
    else if (command.type === 'rewind') await this.#rewind(credentials, command, id);
    else await this.#as(credentials, (tx, caller) => carryOut(tx, caller, command), id);
  }

  async appoint(credentials: Credentials, request: StaffRequest): Promise<{ id: number; token: string }> {
    const token = newToken(this.#platform);
    const id = await this.#as(credentials, (tx, viewer) => appoint(tx, viewer, request, hashToken(token)));
    return { id: must(id), token };
  }

  async rehearse(credentials: Credentials): Promise<MatchRef> {
    const { game, header, record } = this.#match;
    requireHost(this.#identify(credentials));
    hallOf(record);
    return createRehearsal(this.#platform, game, header, record);
  }

  /** `shown` is the key of a private link, or the token of the device that is to be left. */
  async offerToken(shown: string): Promise<{ token: string; person: PersonInfo }> {
    const token = newToken(this.#platform);
    return {
      token,
      person: must(await this.#match.run({ change: (tx) => offerToken(tx, shown, hashToken(token)) })),
    };
  }

  async arrive(token: string): Promise<{ claim: Claim; seats: Seat[] }> {
    const change = (tx: Transaction): { claim: Claim; seats: Seat[] } => {
      const claim = arrive(tx, hashToken(token));
      return { claim, seats: seatsOf(tx.record, personWithId(tx.record, claim.person)) };
    };
    return must(await this.#match.run({ change }));
  }

  /** For someone who has arrived at the table that this one is a rematch of. */
  async honour(claim: Claim): Promise<boolean> {
    return must(await this.#match.run({ change: (tx) => honour(tx, claim) }));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#absences.stop();
    this.follow();
    await this.#match.settling;
  }

  #lead(): void {
    if (this.#bots || this.#stopped) return;
    this.#bots = new BotRunner(this.#match, this.#platform);
    this.#bots.wake();
    this.#keepTime(true);
  }

  #keepTime(leading: boolean): void {
    this.#scheduler ??= new ClockScheduler(this.#match, this.#platform);
    this.#scheduler.setLeading(leading);
  }

  #wake(): void {
    this.#bots?.wake();
    this.#scheduler?.wake();
  }

  #identify(credentials: Credentials): Viewer {
    return identify(this.#match.header, this.#match.record, credentials);
  }

  /** Credentials are checked when the change takes its turn, since one ahead of it may revoke them. */
  #as<Result>(
    credentials: Credentials,
    change: (tx: Transaction, caller: Caller) => Result,
    commandId?: string | number,
  ): Promise<Result | undefined> {
    const { header } = this.#match;
    return this.#match.run({
      command(record): string | undefined {
        if (commandId === undefined) return undefined;
        const { self, admission } = identify(header, record, credentials);
        return `${self?.id ?? admission ?? 'spectator'}:${commandId}`;
      },
      change: (tx) => change(tx, { ...identify(header, tx.record, credentials), onlineStatus: this.#absences }),
    });
  }

  async #rewind(credentials: Credentials, command: CommandOf<'rewind'>, id?: string | number): Promise<void> {
    const { game, record } = this.#match;
    const { seq } = checkpointFor(record, this.#identify(credentials), command.checkpoint);
    const state = await stateAt(await this.#match.stored(), game, seq);
    await this.#as(credentials, (tx, viewer) => rewind(tx, viewer, command, copy(state)), id);
  }

  /** However many ask at once, there is one rematch. */
  async #offerRematch(credentials: Credentials): Promise<void> {
    const { person, host } = this.#identify(credentials);
    if (!person && !host) throw new Refusal('forbidden', 'Only the players can ask for a rematch.');
    this.#rematch ??= offerRematch(this.#platform, this.#match).finally(() => {
      this.#rematch = undefined;
    });
    await this.#rematch;
  }
}
