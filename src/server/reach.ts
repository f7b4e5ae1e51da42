import type { AddressInfo } from 'node:net';
import type { FastifyRequest } from 'fastify';
import type { ServerInfo } from '../protocol/messages.ts';
import { isLoopback, networkUrls } from './addresses.ts';
import { isLocal } from './door.ts';
import type { Services } from './services.ts';

/** Where other devices can reach this server. Its adapters are shown only to its own machine. */
export async function reachOf(request: FastifyRequest, { address }: Services): Promise<Omit<ServerInfo, 'asksForKey'>> {
  const bound = request.server.server.address() as AddressInfo;
  const local = isLocal(request);
  return {
    // An address that comes with its scheme is a proxy's.
    loopbackOnly: local && isLoopback(bound.address) && !address?.includes('://'),
    addresses: local || address !== undefined ? await networkUrls(bound, address) : [],
    named: address !== undefined,
  };
}
