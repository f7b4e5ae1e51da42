import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { FastifyInstance } from 'fastify';
import { streamArchive } from '../../store/archive.ts';
import { MEDIA_TYPES } from '../openapi/file-operations.ts';
import type { Services } from '../services.ts';
import { atTableOf } from './matches.ts';

/** A match as `brink export` writes it. It is made in memory, so it can be had from a server whose disk is full. */
export function backupRoute(app: FastifyInstance, services: Services): void {
  const archive = atTableOf(services)(async (table, credentials, { address }) => {
    const read = table.backup(credentials);
    services.throttles.files.spend(address);
    const whole = await read();
    const file = new PassThrough();
    const [bytes] = await Promise.all([buffer(file), streamArchive([whole], file)]);
    return { code: whole.match.code, bytes };
  });
  app.get<{ Params: { id: string } }>('/api/matches/:id/backup.brink', async (request, reply) => {
    const { code, bytes } = await archive(request);
    return reply
      .header('content-disposition', `attachment; filename="${code}.brink"`)
      .type(MEDIA_TYPES.brink)
      .send(bytes);
  });
}
