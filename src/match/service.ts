import { copy } from '../engine/json.ts';
import { must } from '../engine/lists.ts';
import { visibleEvents } from '../engine/log.ts';
import type { PlanRequest } from '../engine/plan.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import type { PrintData, RosterTable } from '../protocol/files.ts';
import { normaliseCode } from '../protocol/limits.ts';
import type {
  ChatLine,
  FormerName,
  Found,
  Hint,
  MatchRef,
  PersonInfo,
  PlanPreview,
  PresenceInfo,
  TableSummary,
} from '../protocol/messages.ts';
import type { Report } from '../protocol/report.ts';
import type {
  AdmissionRequest,
  CommandOf,
  DeleteRequest,
  JoinRequest,
  Move,
  StaffRequest,
  TableRequest,
} from '../protocol/requests.ts';
import type { WholeMatch } from '../store/store.ts';
import { type Caller, type Credentials, credentialsOf, identify, type Viewer } from './access.ts';
import { Hints } from './bots/hints.ts';
import { linesFor } from './chat.ts';
import { carryOut } from './commands.ts';
import { createRehearsal, offerRematch } from './creation.ts';
import { seatsMissedBy, welcomeBack } from './days/attendance.ts';
import { hallOf, requireFacilitator, requireHost } from './guards.ts';
import { describeCode } from './hall/badges.ts';
import { printDataOf } from './hall/print-data.ts';
import { checkpointFor, rewind } from './hall/rewind.ts';
import { appoint } from './hall/staff.ts';
import { join } from './joining.ts';
import type { Match } from './match.ts';
import { askToEnter } from './people/admissions.ts';
import { formerNamesFor } from './people/former-names.ts';
import { arrive, type Claim, honour, offerToken, ownLink } from './people/links.ts';
import { noteSharing, signInEveryone } from './people/sharing.ts';
import { pictureAt } from './pictures.ts';
import { previewReplan, tableForRoster } from './plans/previews.ts';
import { makeMove } from './play.ts';
import { hashToken, newToken } from './randomness.ts';
import { hostOf, personWithId, seatsOf } from './record.ts';
import { Replay } from './replays/replay.ts';
import { Reports } from './report/reports.ts';
import type { MatchRunner } from './runner.ts';
import { Journal, rowsOf, stateOf } from './saves/journal.ts';
import { requireVoiceFor } from './teaching/muting.ts';
import { removeLine } from './teaching/removal.ts';
import type { Transaction } from './transaction.ts';
import type { Subscriber, Subscription } from './views/broadcaster.ts';
import { type Reading, read, summarise } from './views/reading.ts';
import type { WatchOptions } from './views/updates.ts';

/** What a client can ask of an open match. Each call finds out who is asking, and hands on to the part that answers. */
export class MatchService {
  readonly runner: MatchRunner;
  readonly #match: Match;
  readonly #replay: Replay;
  readonly #reports: Reports;
  readonly #hints: Hints;
  #rematch: Promise<void> | undefined;

  constructor(runner: MatchRunner) {
    this.runner = runner;
    this.#match = runner.match;
    this.#replay = new Replay(runner.match);
    this.#reports = new Reports(runner.match);
    this.#hints = new Hints(runner.match);
  }

  read(credentials: Credentials): Reading & { presence: PresenceInfo } {
    const viewer = this.#identify(credentials);
    if (viewer.self) this.runner.absences.hearFrom(viewer.self);
    return { ...read(this.#match, viewer), presence: this.runner.broadcaster.presenceInfo };
  }

  /** For someone who is looking at the table, and not only at whether it waits for them. */
  async lookIn(credentials: Credentials): Promise<void> {
    const { person } = this.#identify(credentials);
    if (!person || seatsMissedBy(this.#match.record, person).length === 0) return;
    await this.#as(credentials, (tx, caller) => caller.person && welcomeBack(tx, caller.person));
  }

  /** Whether it matters that a screen is connected but not looked at. */
  get mindsAttention(): boolean {
    return this.#match.header.pace === 'daily' || this.#match.platform.waitsForScreens === true;
  }

  /** For a screen that several people pass between them. */
  async noteSharing(credentials: Credentials): Promise<void> {
    await this.#as(credentials, noteSharing);
  }

  /** For a match that has come to a device in a file. */
  takeIn(): Promise<(PersonInfo & { token: string })[]> {
    return this.#change((tx) => signInEveryone(tx, () => newToken(this.#match.platform)));
  }

  summary(credentials: Credentials): TableSummary {
    return summarise(this.#match, this.#identify(credentials));
  }

  /** Who someone is, for their notices. */
  subscriber(credentials: Credentials): { match: string; title: string; person: number; host: boolean } {
    const { header, game } = this.#match;
    const { self, host, staff } = this.#identify(credentials);
    if (!self || staff?.kind === 'projector') throw new Refusal('forbidden', 'Only players and the host get notices.');
    if (header.pace !== 'daily') throw new Refusal('conflict', 'Only a table that is played over days sends notices.');
    return { match: header.id, title: game.title, person: self.id, host };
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

  picture(credentials: Credentials, path: string): ReturnType<typeof pictureAt> {
    this.#identify(credentials);
    return pictureAt(this.#match.ruleset, path);
  }

  replay(credentials: Credentials): Replay {
    this.#identify(credentials);

    return this.#replay;
  }

  report(credentials: Credentials): Promise<Report> {
    return this.#reports.read(() => this.#identify(credentials));
  }

  /** Refuses at once anyone who may not have every row. */
  wholeReport(credentials: Credentials): () => Promise<Report> {
    requireHost(this.#identify(credentials));
    return () => this.report(credentials);
  }

  /** Gives the id of the host, who alone may delete a match, and must name it. */
  authoriseDeletion(credentials: Credentials, { confirm }: DeleteRequest): number {
    const { header, record } = this.#match;
    this.#identify(credentials);
    if (!credentials.tokenHashes.includes(hostOf(record).tokenHash ?? ''))
      throw new Refusal('forbidden', 'Only the host can delete a table.');
    if (normaliseCode(confirm) !== header.code)
      throw new Refusal('malformed', 'That is not this table’s code, so nothing was deleted.');
    return record.host;
  }

  hint(credentials: Credentials, decision: string): Promise<Hint> {
    return this.#hints.give(() => this.#identify(credentials), decision);
  }

  printData(credentials: Credentials, origin: string): PrintData {
    requireFacilitator(this.#identify(credentials));
    return printDataOf(this.#match, origin);
  }

  previewReplan(credentials: Credentials, request: PlanRequest): PlanPreview {
    requireHost(this.#identify(credentials));
    return previewReplan(this.#match, request);
  }

  tableForRoster(credentials: Credentials, needsAt: Parameters<typeof tableForRoster>[1]): Promise<RosterTable> {
    requireFacilitator(this.#identify(credentials));
    return tableForRoster(this.#match, needsAt);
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

  watch(credentials: Credentials, subscriber: Subscriber, options?: WatchOptions): Subscription {
    return this.runner.broadcaster.watch(credentials, subscriber, options);
  }

  async join(request: JoinRequest): Promise<{ seat: Seat; token: string }> {
    const { token = newToken(this.#match.platform) } = request;
    const taken = await this.#as(credentialsOf([], request.code), (tx) => join(tx, request, hashToken(token)));
    return { seat: must(taken), token };
  }

  async askToEnter(request: AdmissionRequest): Promise<{ id: number; token: string }> {
    const { token = newToken(this.#match.platform) } = request;
    const id = await this.#as(credentialsOf([], request.code), (tx, caller) =>
      askToEnter(tx, caller, request, hashToken(token)),
    );
    return { id: must(id), token };
  }

  async move(credentials: Credentials, move: Move): Promise<void> {
    const make = (tx: Transaction, viewer: Viewer): void => {
      this.#match.quota.requireRested();
      requireVoiceFor(this.#match.game, viewer, move.action);
      makeMove(tx, viewer, move);
    };
    await this.#as(credentials, make, move.id);
  }

  async command(credentials: Credentials, { id, command }: TableRequest): Promise<void> {
    if (command.type === 'rematch') await this.#offerRematch(credentials);
    else if (command.type === 'rewind') await this.#rewind(credentials, command, id);
    else if (command.type === 'remove-line')
      await this.#as(credentials, (tx, caller) => removeLine(tx, caller, command, this.#match.chat), id);
    else await this.#as(credentials, (tx, caller) => carryOut(tx, caller, command), id);
  }

  async appoint(credentials: Credentials, request: StaffRequest): Promise<{ id: number; token: string }> {
    const token = newToken(this.#match.platform);
    const id = await this.#as(credentials, (tx, viewer) => appoint(tx, viewer, request, hashToken(token)));
    return { id: must(id), token };
  }

  async rehearse(credentials: Credentials): Promise<MatchRef> {
    requireHost(this.#identify(credentials));
    hallOf(this.#match.record);
    const made = await createRehearsal(this.#match);
    return this.#change((tx) => {
      tx.edit({ type: 'rehearse' }).rehearsals = [...(tx.record.rehearsals ?? []), made];
      return made;
    });
  }

  /** `shown` is the key of a private link, or the token of the device that is to be left. */
  async offerToken(shown: string): Promise<{ token: string; person: PersonInfo }> {
    const token = newToken(this.#match.platform);
    return { token, person: await this.#change((tx) => offerToken(tx, shown, hashToken(token))) };
  }

  arrive(token: string): Promise<{ claim: Claim; seats: Seat[] }> {
    return this.#change((tx) => {
      const claim = arrive(tx, hashToken(token));
      return { claim, seats: seatsOf(tx.record, personWithId(tx.record, claim.person)) };
    });
  }

  /** For someone who has arrived at the table that this one is a rematch of. */
  honour(claim: Claim): Promise<boolean> {
    return this.#change((tx) => honour(tx, claim));
  }

  async #change<Result>(change: (tx: Transaction) => Result): Promise<Result> {
    return must(await this.runner.writer.run({ change }));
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
    return this.runner.writer.run({
      command(record): string | undefined {
        if (commandId === undefined) return undefined;
        const { self, admission } = identify(header, record, credentials);
        return `${self?.id ?? admission ?? 'spectator'}:${commandId}`;
      },
      change: (tx) => change(tx, { ...identify(header, tx.record, credentials), online: this.runner.absences }),
    });
  }

  async #rewind(credentials: Credentials, command: CommandOf<'rewind'>, id?: string | number): Promise<void> {
    const { seq } = checkpointFor(this.#match.record, this.#identify(credentials), command.checkpoint);
    const rows = rowsOf(this.#match);
    const journal = await Journal.check(rows, this.#match.committed.chain);
    const state = stateOf(await journal.recordAt(rows, seq, this.#match), this.#match);
    const goBack = (tx: Transaction, viewer: Viewer): void => {
      const earlier = copy(state);
      this.#match.game.posts?.keepRemoved(earlier, tx.state);
      rewind(tx, viewer, command, earlier);
    };
    await this.#as(credentials, goBack, id);
  }

  /** However many ask at once, there is one rematch. */
  async #offerRematch(credentials: Credentials): Promise<void> {
    const { person, host } = this.#identify(credentials);
    if (!person && !host) throw new Refusal('forbidden', 'Only the players can ask for a rematch.');
    this.#rematch ??= offerRematch(this.runner.writer).finally(() => {
      this.#rematch = undefined;
    });
    await this.#rematch;
  }
}
