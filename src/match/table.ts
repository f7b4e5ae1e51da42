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
import { BotCrew } from './bots/crew.ts';
import { Hints } from './bots/hints.ts';
import { linesFor } from './chat.ts';
import { recoverClocks } from './clocks.ts';
import { carryOut } from './commands.ts';
import { createRehearsal } from './creation.ts';
import type { Draft } from './draft.ts';
import { hallOf, requireFacilitator, requireHost } from './guards.ts';
import { describeCode } from './hall/badges.ts';
import { Lookout } from './hall/lookout.ts';
import { papersOf } from './hall/papers.ts';
import { checkpointFor, rewind } from './hall/rewind.ts';
import { appoint } from './hall/staff.ts';
import { join } from './joining.ts';
import { Match } from './match.ts';
import { Absences } from './people/absences.ts';
import { askToEnter } from './people/admissions.ts';
import { formerNamesFor } from './people/former-names.ts';
import { arrive, type Claim, honour, offerToken, ownLink } from './people/links.ts';
import { makeMove } from './play.ts';
import { hashToken, newToken } from './randomness.ts';
import { personWithId, seatsOf } from './record.ts';
import { offerRematch } from './rematch.ts';
import { stateAt } from './saves/journal.ts';
import type { Restored } from './saves/saved.ts';
import { Gallery, type Screen, type Watch } from './screens/gallery.ts';
import { type Reading, read } from './screens/reading.ts';
import { Replay } from './screens/replay.ts';
import { LONGEST_HANDOVER_MS, Timekeeper } from './timekeeper.ts';
import type { World } from './world.ts';

/** A running match with its clocks, bots and watchers, and everything that can be asked of it. */
export class Table {
  readonly #world: World;
  readonly #match: Match;
  readonly #gallery: Gallery;
  readonly #lookout: Lookout;
  readonly #absences: Absences;
  /** On one node only: the one that leads. */
  #crew: BotCrew | undefined;
  /** From when it is told to lead or to follow. */
  #timekeeper: Timekeeper | undefined;
  #rematch: Promise<void> | undefined;
  #replay: Replay | undefined;
  #stopped = false;
  #hints: Hints | undefined;

  /** Its clocks and bots wait until it is told to lead. */
  constructor(world: World, restored: Restored, show?: (here: Presence | undefined) => void) {
    const match = new Match(world, restored);
    this.#world = world;
    this.#match = match;
    this.#lookout = new Lookout(match, world);
    this.#absences = new Absences(match, world.time, () => this.#gallery.publish());
    this.#gallery = new Gallery(match, this.#absences, (everywhere, here, silentMs) => {
      show?.(here);
      this.#absences.see(everywhere, here !== undefined && !this.#stopped);
      if (!this.#stopped) this.#lookout.see(everywhere, silentMs);
    });
    match.onCommit(() => this.#gallery.publish());
    match.onCommit(() => this.#wake());
  }

  /** Whether anyone is watching, or anything is due to happen. */
  get busy(): boolean {
    const due = this.#crew?.busy || this.#timekeeper?.busy;
    return due || this.#gallery.size > 0 || this.#match.settling !== undefined;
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
    await this.#match.run({ change: (draft) => recoverClocks(draft, stoppedAt) });
    this.#lead();
  }

  /** Runs them under a lease. The timekeeper sees for itself how long they have gone unattended. */
  takeOver({ unattendedMs, inherited }: Lease): void {
    this.#lead();
    if (inherited && (unattendedMs ?? 0) <= LONGEST_HANDOVER_MS) this.#lookout.inherit();
  }

  /** Leaves the clocks and bots to another node. */
  follow(): void {
    this.#crew?.stop();
    this.#crew = undefined;
    this.#keepTime(false);
  }

  /** Resolves once this node knows every entry that was committed before the call. */
  async catchUp(): Promise<void> {
    await this.#match.run({ change: () => undefined, onlyCatchesUp: true });
  }

  seeElsewhere(elsewhere: readonly Presence[]): void {
    this.#gallery.seeElsewhere(elsewhere);
  }

  read(credentials: Credentials): Reading & { presence: PresenceInfo } {
    const viewer = this.#identify(credentials);
    if (viewer.self) this.#absences.hearFrom(viewer.self);
    return { ...read(this.#match, viewer), presence: this.#gallery.company };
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
    return this.#match.edition.reference;
  }

  replay(credentials: Credentials): Replay {
    this.#identify(credentials);
    this.#replay ??= new Replay(this.#match);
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

  watch(credentials: Credentials, screen: Screen): Watch {
    return this.#gallery.watch(credentials, screen);
  }

  async join(request: JoinRequest): Promise<{ seat: Seat; token: string }> {
    const { token = newToken(this.#world) } = request;
    const taken = await this.#as(credentialsOf([], request.code), (draft) => join(draft, request, hashToken(token)));
    return { seat: must(taken), token };
  }

  async askToEnter(request: AdmissionRequest): Promise<{ id: number; token: string }> {
    const { token = newToken(this.#world) } = request;
    const id = await this.#as(credentialsOf([], request.code), (draft, caller) =>
      askToEnter(draft, caller, request, hashToken(token)),
    );
    return { id: must(id), token };
  }

  async move(credentials: Credentials, move: Move): Promise<void> {
    const make = (draft: Draft, viewer: Viewer): void => {
      this.#match.ration.requireRested();
      makeMove(draft, viewer, move);
    };
    await this.#as(credentials, make, move.id);
  }

  async command(credentials: Credentials, { id, command }: TableRequest): Promise<void> {
    if (command.type === 'rematch') await this.#offerRematch(credentials);
    else if (command.type === 'rewind') await this.#rewind(credentials, command, id);
    else await this.#as(credentials, (draft, caller) => carryOut(draft, caller, command), id);
  }

  async appoint(credentials: Credentials, request: StaffRequest): Promise<{ id: number; token: string }> {
    const token = newToken(this.#world);
    const id = await this.#as(credentials, (draft, viewer) => appoint(draft, viewer, request, hashToken(token)));
    return { id: must(id), token };
  }

  async rehearse(credentials: Credentials): Promise<MatchRef> {
    const { game, header, record } = this.#match;
    requireHost(this.#identify(credentials));
    hallOf(record);
    return createRehearsal(this.#world, game, header, record);
  }

  /** `shown` is the key of a private link, or the token of the device that is to be left. */
  async offerToken(shown: string): Promise<{ token: string; person: PersonInfo }> {
    const token = newToken(this.#world);
    return {
      token,
      person: must(await this.#match.run({ change: (draft) => offerToken(draft, shown, hashToken(token)) })),
    };
  }

  async arrive(token: string): Promise<{ claim: Claim; seats: Seat[] }> {
    const change = (draft: Draft): { claim: Claim; seats: Seat[] } => {
      const claim = arrive(draft, hashToken(token));
      return { claim, seats: seatsOf(draft.record, personWithId(draft.record, claim.person)) };
    };
    return must(await this.#match.run({ change }));
  }

  /** For someone who has arrived at the table that this one is a rematch of. */
  async honour(claim: Claim): Promise<boolean> {
    return must(await this.#match.run({ change: (draft) => honour(draft, claim) }));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#absences.stop();
    this.follow();
    await this.#match.settling;
  }

  #lead(): void {
    if (this.#crew || this.#stopped) return;
    this.#crew = new BotCrew(this.#match, this.#world);
    this.#crew.wake();
    this.#keepTime(true);
  }

  #keepTime(leading: boolean): void {
    this.#timekeeper ??= new Timekeeper(this.#match, this.#world);
    this.#timekeeper.setLeading(leading);
  }

  #wake(): void {
    this.#crew?.wake();
    this.#timekeeper?.wake();
  }

  #identify(credentials: Credentials): Viewer {
    return identify(this.#match.header, this.#match.record, credentials);
  }

  /** Credentials are checked when the change takes its turn, since one ahead of it may revoke them. */
  #as<Result>(
    credentials: Credentials,
    change: (draft: Draft, caller: Caller) => Result,
    commandId?: string | number,
  ): Promise<Result | undefined> {
    const { header } = this.#match;
    return this.#match.run({
      command(record): string | undefined {
        if (commandId === undefined) return undefined;
        const { self, admission } = identify(header, record, credentials);
        return `${self?.id ?? admission ?? 'spectator'}:${commandId}`;
      },
      change: (draft) => change(draft, { ...identify(header, draft.record, credentials), turnout: this.#absences }),
    });
  }

  async #rewind(credentials: Credentials, command: CommandOf<'rewind'>, id?: string | number): Promise<void> {
    const { game, record } = this.#match;
    const { seq } = checkpointFor(record, this.#identify(credentials), command.checkpoint);
    const state = await stateAt(await this.#match.stored(), game, seq);
    await this.#as(credentials, (draft, viewer) => rewind(draft, viewer, command, copy(state)), id);
  }

  /** However many ask at once, there is one rematch. */
  async #offerRematch(credentials: Credentials): Promise<void> {
    const { person, host } = this.#identify(credentials);
    if (!person && !host) throw new Refusal('forbidden', 'Only the players can ask for a rematch.');
    this.#rematch ??= offerRematch(this.#world, this.#match).finally(() => {
      this.#rematch = undefined;
    });
    await this.#rematch;
  }
}
