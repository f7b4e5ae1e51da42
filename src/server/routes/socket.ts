import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../engine/refusal.ts';
import { Connection } from '../connection.ts';
import { operation } from '../schemas.ts';
import type { Services } from '../services.ts';
import type { Capacity } from '../throttle.ts';

export function socketRoute(app: FastifyInstance, services: Services, limits: Capacity): void {
  const byAddress = new Map<string, number>();
  const count = (address: string, change: number): number => {
    const sockets = (byAddress.get(address) ?? 0) + change;
    if (sockets > 0) byAddress.set(address, sockets);
    else byAddress.delete(address);
    return sockets;
  };

  app.route({
    method: 'GET',
    url: '/api/socket',
    schema: operation('openSocket', 'Upgrade to a WebSocket. Any other request is refused', {}),
    handler(): never {
      throw new Refusal('malformed', 'This route is for a WebSocket. A proxy must pass on its Upgrade header.');
    },
    wsHandler(socket, { address, raw }): void {
      const connection = new Connection(socket, raw.socket, address, services);
      socket.on('close', () => count(address, -1));
      if (count(address, 1) > limits.socketsPerAddress || app.websocketServer.clients.size > limits.sockets) {
        connection.conversation.deny(new Refusal('too-fast', 'Too many connections are open. Try again in a moment.'));
      }
    },
  });
}
