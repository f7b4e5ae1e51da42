import { isObject } from '../engine/json.ts';
import { Refusal } from '../engine/refusal.ts';
import { type Credentials, credentialsOf } from '../match/access.ts';
import { hashToken } from '../match/randomness.ts';
import type { MatchRegistry } from '../match/registry.ts';
import type { MatchService } from '../match/service.ts';
import type { Subscriber, Subscription } from '../match/views/broadcaster.ts';
import type { Problem, ServerMessage } from '../protocol/messages.ts';
import { type ClientMessage, commandIdSchema } from '../protocol/requests.ts';
import { limitGuesses, runCommand } from './commands.ts';
import { problemFor } from './problems.ts';
import type { Limits } from './route.ts';

/** What carries a conversation: a socket to a server, or a port to a worker. */
export interface Line {
  readonly isOpen: boolean;
  send(text: string): void;
  /** After a denial. */
  close(): void;
  /** It has begun to watch a match, as one of its staff. */
  onStaff?(id: string): void;
}

interface Session {
  match: MatchService;
  credentials: Credentials;
  limits: Limits;
}

/** One screen's talk with a match. It says hello once, and every command after that gets an acknowledgement or a reason. */
export class Conversation implements Subscriber {
  readonly #line: Line;
  readonly #registry: MatchRegistry;
  readonly #limits: Limits;
  #session: Promise<Session> | undefined;
  #watching: Subscription | undefined;
  #hidden = false;

  constructor(line: Line, registry: MatchRegistry, limits: Limits) {
    this.#line = line;
    this.#registry = registry;
    this.#limits = limits;
  }

  get hasBegun(): boolean {
    return this.#session !== undefined;
  }

  send(text: string): void {
    this.#line.send(text);
  }

  reply(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  deny(error: unknown): void {
    this.reply({ type: 'denied', error: problemFor(error, this.#registry.platform.report) });
    this.#line.close();
  }

  /** Answers a message that failed, however little of it could be read. */
  refuse(sent: unknown, error: unknown): Problem {
    const id = commandIdSchema.safeParse(isObject(sent) ? sent.id : undefined).data;
    const problem = problemFor(error, this.#registry.platform.report);
    this.reply({ type: 'refused', id, error: problem });
    return problem;
  }

  setSilent(silent: boolean, forMs?: number): void {
    this.#withWatch((watch) => watch.setSilent(silent || this.#hidden, forMs));
  }

  end(): void {
    this.#withWatch((watch) => watch.stop());
  }

  async handle(message: ClientMessage): Promise<void> {
    if (message.type === 'ping') {
      this.reply({ type: 'pong', now: this.#registry.platform.time.now() });
    } else if (message.type === 'hello') {
      if (this.#session) throw new Refusal('conflict', 'This socket has already said hello.');
      this.#session = this.#enter(message);
      await this.#session.catch((error: unknown) => this.deny(error));
    } else {
      if (!this.#session) throw new Refusal('unauthorised', 'Say hello first.');
      const session = await this.#session;
      if (message.type === 'earlier') {
        this.reply({ type: 'earlier', list: message.list, ...this.#watching?.earlier(message.list) });
        return;
      }
      if (message.type === 'hide') {
        if (!session.match.mindsAttention) return;
        this.#hidden = message.hidden;
        this.#watching?.setSilent(message.hidden);
        if (!message.hidden) await session.match.lookIn(session.credentials);
        return;
      }
      if (message.type === 'move') await session.match.move(session.credentials, message);
      else await runCommand(session, message);
      this.reply({ type: 'ack', id: message.id });
    }
  }

  #enter(hello: ClientMessage & { type: 'hello' }): Promise<Session> {
    const { match: id, code, tokens = [], as, beside, hidden = false, recent, holds, reference } = hello;
    const credentials = { ...credentialsOf(tokens, code, as), besideHashes: beside?.map(hashToken) };
    return limitGuesses(credentials, this.#limits, async () => {
      const match = await this.#registry.get(id);
      this.#hidden = hidden && match.mindsAttention;
      if (!this.#hidden) await match.lookIn(credentials);
      if (beside) await match.noteSharing(credentials);
      if (this.#line.isOpen) {
        this.#watching = match.watch(credentials, this, { recent, holds, reference });
        this.#watching.setSilent(this.#hidden);
        if (match.isStaff(credentials)) this.#line.onStaff?.(id);
      }
      return { match, credentials, limits: this.#limits };
    });
  }

  #withWatch(use: (watch: Subscription) => void): void {
    try {
      if (this.#watching) use(this.#watching);
    } catch (error) {
      this.#registry.platform.report(error);
    }
  }
}
