import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const TICK_MS = 5;
const PACKET_BYTES = 1460;
/** What TCP, IP and the radio add to each packet. */
const HEADER_BYTES = 80;

/**
 * A model of one router, in front of a server on loopback. What the server sends shares so many bits a second, a packet
 * for each connection in turn. Nothing is lost, and the way up is free.
 */
export async function sharedLink(server, bitsPerSecond) {
  const flows = new Set();
  const proxy = createServer((near) => {
    const far = connect(Number(new URL(server.url).port), '127.0.0.1');
    const flow = { near, far, waiting: Buffer.alloc(0) };
    flows.add(flow);
    near.pipe(far);
    far.on('data', (bytes) => {
      flow.waiting = Buffer.concat([flow.waiting, bytes]);
    });
    for (const end of [near, far]) end.on('error', () => {});
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  let credit = 0;
  let last = performance.now();
  const ticker = setInterval(() => {
    const now = performance.now();
    credit += ((now - last) * bitsPerSecond) / 8000;
    last = now;
    // A flow that has been served goes to the back of the set, where this loop meets it again.
    for (const flow of flows) {
      if (credit <= 0) return;
      if (flow.waiting.length === 0) continue;
      const packet = flow.waiting.subarray(0, PACKET_BYTES);
      flow.waiting = flow.waiting.subarray(PACKET_BYTES);
      flow.near.write(packet);
      credit -= packet.length + HEADER_BYTES;
      flows.delete(flow);
      flows.add(flow);
    }
    credit = Math.min(credit, 0);
  }, TICK_MS);

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    stop() {
      clearInterval(ticker);
      for (const { near, far } of flows) for (const end of [near, far]) end.destroy();
      proxy.close();
    },
  };
}
