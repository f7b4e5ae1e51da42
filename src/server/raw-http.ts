import { IncomingMessage, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { STATUS } from '../api/problems.ts';
import type { Problem } from '../protocol/messages.ts';

/**
 * Node hands every offer to upgrade to the WebSocket server, and Java's client and `curl --http2` offer HTTP/2 with
 * each request. This declines such offers, so that the request is answered as it stands.
 */
export class RawRequest extends IncomingMessage {
  declare private offered: boolean;

  get upgrade(): boolean {
    return this.offered && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offered = offered;
  }
}

/** For what never gets as far as a route. */
export function refuseUnreadable({ code }: NodeJS.ErrnoException, socket: Socket): void {
  const error: Problem =
    code === 'HPE_HEADER_OVERFLOW'
      ? { code: 'too-large', message: 'The request’s address and headers are too long.' }
      : { code: 'malformed', message: 'The request is not HTTP, or took too long to arrive.' };
  const [status, body] = [STATUS[error.code], JSON.stringify({ error })];
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'connection: close',
    'content-type: application/json; charset=utf-8',
    `content-length: ${Buffer.byteLength(body)}`,
  ];
  if (socket.writable) socket.write([...head, '', body].join('\r\n'));
  socket.destroy();
}
