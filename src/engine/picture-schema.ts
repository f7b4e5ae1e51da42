import { z } from 'zod';
import { checkPicture } from './pictures.ts';

/** For a field of a game's content whose name fits `PICTURE_FIELD`. Workbooks and the studio know it by its format. */
export const pictureSchema = z
  .string()
  .superRefine((picture, context) => {
    const message = checkPicture(picture);
    if (message) context.addIssue({ code: 'custom', message });
  })
  .meta({ format: 'picture' });
