import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { gateway4async } from 'default-gateway';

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

/** What virtual machines, containers and tunnels call their adapters, on Linux, macOS and Windows. */
const VIRTUAL_NAME =
  /^(vboxnet|vmnet|virbr|docker|br-|veth|lx[cd]|cni|podman|bridge|u?tun|tap|wg|ppp|zt|tailscale)|virtual|vmware|vpn|wsl|zerotier/i;
/** The hardware addresses that VirtualBox and VMware give the host's side, since Windows may call it just "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:00:00)/i;

type Adapters = ReturnType<typeof networkInterfaces>;

/** The URLs for other devices, likeliest first. One that the host has named is the only one. */
export async function networkUrls({ address, port }: AddressInfo, named?: string): Promise<string[]> {
  if (named !== undefined)
    return [/^https?:|:\d+$/.test(named) && !isIPv6(named) ? withScheme(named) : urlOf(named, port)];
  if (isLoopback(address)) return [];
  if (!isWildcard(address)) return [urlOf(address, port)];
  // A hall with no internet may have no gateway.
  const gateway = await gateway4async().catch(() => undefined);
  return rankAddresses(networkInterfaces(), gateway?.int).map((ip) => urlOf(ip, port));
}

/**
 * Real adapters come first, since a VPN may hold the gateway, and of those the one that does. An address that ends in 1 is
 * usually this machine's end of a network of its own, and one in 169.254 was given by no router.
 */
export function rankAddresses(adapters: Adapters, gatewayAdapter?: string | null): string[] {
  const ranked = Object.entries(adapters).flatMap(([name, addresses = []]) =>
    addresses.flatMap(({ family, internal, address, mac }) => {
      if (family !== 'IPv4' || internal) return [];
      const doubts = [
        VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac),
        address.startsWith('169.254.'),
        name !== gatewayAdapter,
        address.endsWith('.1'),
      ];
      return { address, doubt: doubts.reduce((total, doubt) => 2 * total + Number(doubt), 0) };
    }),
  );
  return ranked.sort((a, b) => a.doubt - b.doubt).map(({ address }) => address);
}

function withScheme(named: string): string {
  return named.includes('://') ? named : `http://${named}`;
}

function isWildcard(address: string): boolean {
  return address === '0.0.0.0' || address === '::';
}

function urlOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}
