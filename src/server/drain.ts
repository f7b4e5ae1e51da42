import { EventEmitter, once } from 'node:events';
import type { WebSocket } from '@fastify/websocket';
import { Refusal } from '../engine/refusal.ts';

const WORK_TIMEOUT_MS = 5000;
const CLOSE_TIMEOUT_MS = 1000;
const GOING_AWAY = 1001;

/** Counts the work under way, so that a server that is stopping can finish it and take on no more. */
export class Drain {
  readonly #events = new EventEmitter();
  #underWay = 0;
  #draining = false;

  /** Returns what to call once the answer is sent. */
  begin(): () => void {
    if (this.#draining) throw new Refusal('unavailable', 'The server is stopping. Try again in a moment.');
    this.#underWay++;
    return () => {
      if (--this.#underWay === 0 && this.#draining) this.#events.emit('idle');
    };
  }

  async finish(): Promise<void> {
    this.#draining = true;
    if (this.#underWay > 0) await within(WORK_TIMEOUT_MS, this.#events, 'idle');
  }
}

/** A client that does not answer the closing handshake is cut off. */
export async function closeSocket(socket: WebSocket, code = GOING_AWAY): Promise<void> {
  socket.close(code);
  await within(CLOSE_TIMEOUT_MS, socket, 'close');
  socket.terminate();
}

async function within(ms: number, emitter: EventEmitter, event: string): Promise<void> {
  await once(emitter, event, { signal: AbortSignal.timeout(ms) }).catch(() => undefined);
}
