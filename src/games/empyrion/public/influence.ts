import { buildingOf, type Content } from './cards.ts';
import type { Holdings } from './types.ts';

export function influenceOf({ buildings, renown, traitors }: Holdings, content: Content): number {
  let influence = renown - traitors.length * content.traitor.penalty;
  for (const id of buildings) influence += buildingOf(content, id).influence;
  return influence;
}
