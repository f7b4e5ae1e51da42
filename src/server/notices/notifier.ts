import { generateVAPIDKeys } from 'web-push';
import { must } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { TableNotice } from '../../match/days/notices.ts';
import type { Platform } from '../../match/platform.ts';
import type { ChannelChange, Channels } from '../../protocol/notices.ts';
import type { ChannelRow, ChannelStore } from '../../store/channels.ts';
import { type Destination, Destinations } from './destinations.ts';
import { Outbox } from './outbox.ts';
import { type Post, type PushKeys, postFor, QUOTES } from './posts.ts';
import { httpTransport, type Transport } from './transport.ts';
import { wordsFor, wordsForTable } from './wording.ts';

/** The owner of a table's own channel. */
const TABLE = -1;

/** Someone at a table, as they set up their notices. */
export interface Subscriber {
  match: string;
  /** The game's. */
  title: string;
  person: number;
  host: boolean;
}

export interface NotifierOptions {
  otherHosts?: readonly string[] | undefined;
  transport?: Transport;
}

/** Keeps where people want their notices, and sends each there. Play never waits for it. */
export class Notifier {
  readonly #channels: ChannelStore;
  readonly #platform: Pick<Platform, 'time' | 'report'>;
  readonly #destinations: Destinations;
  readonly #outbox: Outbox;
  #pushKeys: PushKeys | undefined;
  /** Notices are worded in the order in which they came. */
  #working: Promise<void> = Promise.resolve();

  constructor(platform: Pick<Platform, 'store' | 'time' | 'report'>, options: NotifierOptions = {}) {
    this.#channels = must(platform.store.channels);
    this.#platform = platform;
    this.#destinations = new Destinations(options.otherHosts ?? []);
    this.#outbox = new Outbox(options.transport ?? httpTransport, platform.time);
  }

  readonly notify = (notice: TableNotice): void => {
    this.#inTurn(async () => {
      const now = this.#platform.time.now();
      for (const { owner, target, trouble } of await this.#channels.of(notice.id)) {
        const destination: Destination = JSON.parse(target);
        const body =
          owner === TABLE ? wordsForTable(notice, now, QUOTES[destination.service]) : wordsFor(owner, notice, now);
        if (!body || trouble !== null) continue;
        try {
          this.#destinations.requireAllowed(destination);
          this.#send(notice.id, destination, await this.#post(notice.id, destination, notice.title, body));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          await this.#channels.giveUp(notice.id, target, error.message);
        }
      }
    });
  };

  async channelsOf({ match, person }: Subscriber): Promise<Channels> {
    const rows = await this.#channels.of(match);
    const shown = (owner: number, kind: ChannelRow['kind']): Channels['own'] => {
      const row = rows.find((one) => one.owner === owner && one.kind === kind);
      return row ? { service: (JSON.parse(row.target) as Destination).service, trouble: row.trouble } : null;
    };
    return {
      push: shown(person, 'push'),
      own: shown(person, 'webhook'),
      table: shown(TABLE, 'webhook'),
      pushKey: (await this.#keys()).publicKey,
      otherHosts: [...this.#destinations.otherHosts],
    };
  }

  /** Nothing changes unless all of it is allowed. A new channel is sent a first notice, so that its owner sees it work. */
  async change(
    { match, title, person, host }: Subscriber,
    { push, own, table }: ChannelChange,
    origin: string,
  ): Promise<void> {
    if (table !== undefined && !host) throw new Refusal('forbidden', 'Only the host can set the table’s webhook.');
    const wanted = [
      { owner: person, kind: 'push', to: push && this.#destinations.ofPush(push, origin) },
      { owner: person, kind: 'webhook', to: own && this.#destinations.ofWebhook(own, origin) },
      { owner: TABLE, kind: 'webhook', to: table && this.#destinations.ofWebhook(table, origin) },
    ] as const;
    const greetings = await Promise.all(
      wanted.map(({ to }) => to && this.#post(match, to, title, 'Notices will come here.')),
    );
    for (const [index, { to, ...name }] of wanted.entries()) {
      const greeting = greetings[index];
      if (to === null) await this.#channels.remove(match, name);
      if (!to || !greeting) continue;
      await this.#channels.set(match, { ...name, target: JSON.stringify(to), trouble: null });
      this.#send(match, to, greeting);
    }
  }

  async stop(): Promise<void> {
    this.#outbox.stop();
    await this.#working;
  }

  /** The link holds the match's id, which grants nothing, and not its code, which would let anyone watch. */
  async #post(match: string, destination: Destination, title: string, body: string): Promise<Post> {
    const keys = await this.#keys();
    try {
      return postFor(destination, { title, body, link: `${destination.origin}/m/${match}` }, match, keys);
    } catch {
      throw new Refusal('malformed', 'Those are not the keys of a push subscription.');
    }
  }

  #send(match: string, destination: Destination, post: Post): void {
    const onRefused = (status: number): void => {
      const trouble = `The service answered ${status}, so nothing more is sent there. Set it up again.`;
      this.#inTurn(() => this.#channels.giveUp(match, JSON.stringify(destination), trouble));
    };
    this.#outbox.send({ service: destination.service, post, onRefused });
  }

  #inTurn(task: () => Promise<void>): void {
    this.#working = this.#working.then(task).catch(this.#platform.report);
  }

  async #keys(): Promise<PushKeys> {
    const keys: PushKeys =
      this.#pushKeys ?? JSON.parse(await this.#channels.key('push', JSON.stringify(generateVAPIDKeys())));
    this.#pushKeys = keys;
    return keys;
  }
}
