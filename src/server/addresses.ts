import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export function isLoopback(address: string): boolean {
  return address === '::1' || /^(::ffff:)?127\./.test(address);
}

/** Whom limits are counted against. One IPv6 subscriber has a whole /64 to send from. */
export function senderOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}

/** The URL for a browser on this machine. */
export function localUrl({ address, port }: AddressInfo): string {
  return urlOf(isWildcard(address) ? '127.0.0.1' : address, port);
}

/** The URLs for other devices, home networks first, since container and VPN adapters mostly use the other ranges. */
export function networkUrls({ address, port }: AddressInfo): string[] {
  if (isLoopback(address)) return [];
  if (!isWildcard(address)) return [urlOf(address, port)];
  const rank = (ip: string): number => (ip.startsWith('192.168.') ? 0 : ip.startsWith('10.') ? 1 : 2);
  return Object.values(networkInterfaces())
    .flatMap((adapter) => adapter ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => rank(a.address) - rank(b.address))
    .map((adapter) => urlOf(adapter.address, port));
}

function isWildcard(address: string): boolean {
  return address === '0.0.0.0' || address === '::';
}

function urlOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}
