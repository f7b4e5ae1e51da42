import { capitalised, listed } from '../../../engine/words.ts';
import type { Action, Ask, TileId } from './types.ts';

export function advise({ steps }: Action, { party }: Ask): string {
  if (steps.length === 0) return `Stay at ${party.tile}.`;
  const phrases: string[] = [];
  let tile = party.tile;
  let walk: TileId[] = [];
  for (const [index, step] of steps.entries()) {
    const arrived = steps[index - 1]?.type === 'move';
    if (step.type !== 'move') {
      const deed = step.type === 'map' ? `map ${arrived ? 'it' : tile}` : 'rescue the shelter';
      phrases.push(arrived ? `${phrases.pop()} and ${deed}` : deed);
      continue;
    }
    tile = step.to;
    if (steps[index + 1]?.type === 'move') walk.push(tile);
    else {
      phrases.push(`go to ${tile}${walk.length > 0 ? ` by ${listed(walk)}` : ''}`);
      walk = [];
    }
  }
  return `${capitalised(phrases.join(', then '))}.`;
}
