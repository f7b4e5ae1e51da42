import { expect, test } from 'vitest';
import { networkUrls, rankAddresses } from './addresses.ts';

const adapter = (address, mac = '3c:22:fb:01:02:03') => [{ family: 'IPv4', internal: false, address, mac }];

test.each([
  ['Linux', { vboxnet0: adapter('192.168.56.1'), wlp2s0: adapter('10.0.0.5') }, 'wlp2s0'],
  [
    'Windows, with no gateway',
    { 'Ethernet 2': adapter('192.168.56.7', '0a:00:27:00:00:0b'), 'Wi-Fi': adapter('10.0.0.5') },
    undefined,
  ],
  ['adapters that nothing marks', { a: adapter('192.168.56.1'), b: adapter('10.0.0.5') }, undefined],
  ['two real ones', { en5: adapter('192.168.1.9'), en0: adapter('10.0.0.5') }, 'en0'],
  ['a VPN that holds the gateway', { utun3: adapter('192.168.77.2'), en0: adapter('10.0.0.5') }, 'utun3'],
  ['a cable that leads nowhere', { eth0: adapter('169.254.3.4'), wlan0: adapter('10.0.0.5') }, undefined],
])('the Wi-Fi comes first, and the other is still offered: %s', (_case, adapters, gateway) => {
  expect(rankAddresses(adapters, gateway)).toEqual(['10.0.0.5', Object.values(adapters)[0][0].address]);
});

test.each([
  ['brink.local', 'http://brink.local:4747'],
  ['10.0.0.5:8080', 'http://10.0.0.5:8080'],
  ['fd00::5', 'http://[fd00::5]:4747'],
  ['https://games.example.org', 'https://games.example.org'],
])('a named address %s is %s', async (named, url) => {
  expect(await networkUrls({ address: '0.0.0.0', port: 4747 }, named)).toEqual([url]);
});
