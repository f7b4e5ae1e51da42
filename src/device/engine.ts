import { Conversation } from '../api/conversation.ts';
import { parseJson } from '../api/json-body.ts';
import type { SearchTask } from '../bots/searcher.ts';
import type { Game } from '../engine/game.ts';
import { parseSent } from '../engine/parse.ts';
import { MatchRegistry } from '../match/registry.ts';
import type { DeviceRequest, DeviceResponse } from '../protocol/device.ts';
import { clientMessageSchema } from '../protocol/requests.ts';
import { StoreFailure } from '../store/store.ts';
import { BrowserStore } from './browser-store.ts';
import { devicePlatform } from './platform.ts';
import { NO_LIMITS, respond } from './router.ts';

/** Of the database, and of the channel on which a tab tells the others what it has written. */
const NAME = 'brink';

/** What a server is to a phone, for one tab. */
export class Engine {
  readonly #registry: MatchRegistry;
  readonly #conversations = new Set<Conversation>();
  #trouble: string | null = null;

  constructor(games: readonly Game[], search: (task: SearchTask) => Promise<unknown>) {
    const tabs = new BroadcastChannel(NAME);
    const store = new BrowserStore(NAME, (id) => {
      tabs.postMessage(id);
      this.#tell(null);
    });
    const report = (error: unknown): void =>
      error instanceof StoreFailure ? this.#tell(error.advice) : console.error(error);
    this.#registry = new MatchRegistry(games, devicePlatform(games, store, search, report));
    tabs.onmessage = ({ data: id }: MessageEvent<string>): void =>
      void this.#registry.catchUp(id).catch(this.#registry.platform.report);
  }

  respond(request: DeviceRequest): Promise<DeviceResponse> {
    return respond(this.#registry, request);
  }

  /** The port carries what a socket would, and then null from whichever end closes it. */
  connect(port: MessagePort): void {
    const line = {
      isOpen: true,
      send: (text: string): void => port.postMessage(text),
      close: (): void => {
        line.isOpen = false;
        conversation.end();
        this.#conversations.delete(conversation);
        port.postMessage(null);
        port.close();
      },
    };
    const conversation: Conversation = new Conversation(line, this.#registry, NO_LIMITS);
    this.#conversations.add(conversation);
    if (this.#trouble) conversation.reply({ type: 'trouble', trouble: this.#trouble });
    port.onmessage = async ({ data }: MessageEvent<string | null>): Promise<void> => {
      if (data === null) return line.close();
      let json: unknown;
      try {
        json = parseJson(new TextEncoder().encode(data));
        await conversation.handle(parseSent(clientMessageSchema, json, 'message'));
      } catch (error) {
        conversation.refuse(json, error);
      }
    };
  }

  /** A bot's move that cannot be saved has nobody to refuse, so every screen is told. */
  #tell(trouble: string | null): void {
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    for (const conversation of this.#conversations) conversation.reply({ type: 'trouble', trouble });
  }
}
