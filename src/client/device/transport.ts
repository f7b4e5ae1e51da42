import { createEndpoint, proxy, type Remote, transfer, wrap } from 'comlink';
import type { DeviceWorker } from '../../protocol/device.ts';
import type { Transport } from '../transport.ts';

/** Starts the worker that takes a server's place, and sends it what would have gone to one. */
export function deviceTransport(script: string): Transport {
  const { remote: engine, failed } = startWorker(script);
  const openAnother = async (): Promise<MessagePort> => {
    const another = startWorker(script);
    const port = await Promise.race([another.remote[createEndpoint](), another.failed]);
    return transfer(port, [port]);
  };
  engine.start(proxy(openAnother)).catch(console.error);

  return {
    async fetch(url, { method, headers, body }) {
      const bytes = body === undefined ? body : new Uint8Array(await new Blob([body]).arrayBuffer());
      const token = headers.authorization?.replace('Bearer ', '');
      const answer = await Promise.race([engine.respond({ method, url, token, body: bytes }), failed]);
      return new Response(answer.body as BodyInit, { status: answer.status, headers: { 'content-type': answer.type } });
    },
    Socket: class extends PortSocket {
      constructor() {
        super((port) => engine.connect(transfer(port, [port])));
      }
    },
  };
}

/** One that cannot be fetched has gone with an upgrade, or with the network, like any other missing part of the page. */
function startWorker(script: string): { remote: Remote<DeviceWorker>; failed: Promise<never> } {
  const worker = new Worker(script);
  const failed = new Promise<never>((_, reject) =>
    // An error that says where it was thrown is from a worker that did load.
    worker.addEventListener('error', (event) => event instanceof ErrorEvent || reject(new Error('No engine'))),
  );
  failed.catch(() => dispatchEvent(new Event('vite:preloadError')));
  return { remote: wrap(worker), failed };
}

/** As much of a WebSocket as the client uses. */
class PortSocket extends EventTarget {
  readyState: number = WebSocket.CONNECTING;
  readonly #port: MessagePort;

  constructor(connect: (port: MessagePort) => Promise<void>) {
    super();
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    void connect(port2).then(() => {
      if (this.readyState !== WebSocket.CONNECTING) return;
      this.readyState = WebSocket.OPEN;
      this.dispatchEvent(new Event('open'));
      port1.onmessage = ({ data }): unknown =>
        data === null ? this.close() : this.dispatchEvent(new MessageEvent('message', { data }));
    });
  }

  send(text: string): void {
    this.#port.postMessage(text);
  }

  close(): void {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    this.#port.postMessage(null);
    this.#port.close();
    this.dispatchEvent(new CloseEvent('close'));
  }
}
