import { fileURLToPath } from 'node:url';
import { BRINK, jsonFrom } from './support.js';

const PEER = fileURLToPath(new URL('peer/reducer.js', import.meta.url));

export async function simulator() {
  const ours = await jsonFrom(
    BRINK,
    'sim',
    'partnerships',
    '--bots=random',
    '--games=1000000',
    '--workers=1',
    '--json',
  );
  const peer = await jsonFrom(PEER, '8000');
  const [rate, peerRate] = [ours, peer].map(({ moves, seconds }) => moves / seconds);
  const likeness = ({ games, moves, seats }) =>
    `${(moves / games).toFixed(2)} moves a game, ${(100 * seats[0].winRate).toFixed(1)}% won`;
  return [
    {
      measure: 'Simulated moves a second, against the peer',
      value: rate / peerRate,
      unit: 'times',
      atLeast: 150,
      detail: `${Math.round(rate)} (${likeness(ours)}) against ${Math.round(peerRate)} (${likeness(peer)})`,
    },
  ];
}
