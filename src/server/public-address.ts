import type { AddressInfo } from 'node:net';
import type { FastifyRequest } from 'fastify';
import type { ServerInfo } from '../protocol/messages.ts';
import { isLoopback, networkUrls } from './addresses.ts';
import { isLocal } from './auth.ts';
import type { Services } from './services.ts';

/** Where other devices can reach this server. Its adapters are shown only to its own machine. */
export async function publicAddresses(
  request: FastifyRequest,
  { address }: Services,
): Promise<Omit<ServerInfo, 'asksForKey'>> {
  const bound = request.server.server.address() as AddressInfo;
  const local = isLocal(request);
  return {
    // An address that comes with its scheme is a proxy's.
    loopbackOnly: local && isLoopback(bound.address) && !address?.includes('://'),
    addresses: local || address !== undefined ? await networkUrls(bound, address) : [],
    named: address !== undefined,
  };
}

/** The address for links that are made on the server. It is the one that was asked for, unless that is only for this machine. */
export async function originFor(request: FastifyRequest, services: Services): Promise<string> {
  const { addresses, named } = await publicAddresses(request, services);
  const ownOnly = request.hostname === 'localhost' || isLoopback(request.hostname.replace(/^\[|\]$/g, ''));
  return ((named || ownOnly) && addresses[0]) || `${request.protocol}://${request.host}`;
}
