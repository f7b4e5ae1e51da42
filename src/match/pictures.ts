import { valueAt } from '../engine/paths.ts';
import { fileOfPicture, isWholePicture } from '../engine/pictures.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';

/** The file that a token stands for. Only the reference is searched, so a picture in the secret content stays secret. */
export function pictureAt({ game, content }: Ruleset, path: string): ReturnType<typeof fileOfPicture> {
  const picture = valueAt(game.reference(content), path);
  if (!isWholePicture(picture)) throw new Refusal('not-found', 'This table has no such picture.');
  return fileOfPicture(picture);
}
