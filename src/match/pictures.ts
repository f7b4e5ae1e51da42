import { getOrMake } from '../engine/memo.ts';
import { valueAt } from '../engine/paths.ts';
import { fileOfPicture, isWholePicture, type Picture } from '../engine/pictures.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';

type File = ReturnType<typeof fileOfPicture>;

/** A whole hall asks for the map at once, so each file is made once. */
const files = new WeakMap<Ruleset, Map<Picture, File>>();

/** The file that a token stands for. Only the reference is searched, so a picture in the secret content stays secret. */
export function pictureAt(ruleset: Ruleset, path: string): File {
  const picture = valueAt(ruleset.game.reference(ruleset.content), path);
  if (!isWholePicture(picture)) throw new Refusal('not-found', 'This table has no such picture.');
  const known = getOrMake(files, ruleset, () => new Map<Picture, File>());
  return getOrMake(known, picture, () => fileOfPicture(picture));
}
