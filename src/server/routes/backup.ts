import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { streamArchive } from '../../store/archive.ts';
import { attachment, MEDIA_TYPES } from '../files.ts';
import { withToken } from '../match-scope.ts';
import type { App } from '../schemas.ts';
import type { Services } from '../services.ts';

/** A match as `brink export` writes it. It is made in memory, so it can be had from a server whose disk is full. */
export function backupRoute(app: App, services: Services): void {
  app.get('/api/matches/:id/backup.brink', {
    schema: withToken('backUpMatch', 'As a facilitator, download the whole match for `brink import`', {
      answerType: MEDIA_TYPES.brink,
    }),
    async handler({ match, credentials, address }, reply) {
      const read = match.backup(credentials);
      services.throttles.files.spend(address);
      const whole = await read();
      const file = new PassThrough();
      const [bytes] = await Promise.all([buffer(file), streamArchive([whole], file)]);
      return attachment(reply, whole.match.code, 'brink', bytes);
    },
  });
}
