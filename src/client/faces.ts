import type { Face } from './kit/contract.ts';

const FACES = import.meta.glob<Face>('../games/*/ui/face.tsx', { eager: true, import: 'face' });

/** A game's screens. The server says which games there are, and in what order. */
export function faceOf(game: string): Face | undefined {
  return Object.values(FACES).find((face) => face.id === game);
}
