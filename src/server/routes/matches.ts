import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import * as answers from '../../protocol/answers.ts';
import {
  deleteSchema,
  hintSchema,
  moveSchema,
  planRequestSchema,
  tableRequestSchema,
} from '../../protocol/requests.ts';
import { streamArchive } from '../../store/archive.ts';
import { attachment, MEDIA_TYPES } from '../files.ts';
import { callerQuery, withToken, withTokenOrCode } from '../match-scope.ts';
import type { App } from '../schemas.ts';
import { runCommand, type Services } from '../services.ts';

const DONE = { ok: true } as const;

/** Reading a match, and playing it. */
export function matchRoutes(app: App, services: Services): void {
  app.get('/api/matches/:id', {
    schema: withTokenOrCode('readMatch', 'Read the caller’s view and open decisions', {
      answer: answers.readingSchema,
    }),
    handler: ({ match, credentials }) => match.lookIn(credentials).then(() => match.read(credentials)),
  });

  app.get('/api/matches/:id/summary', {
    schema: withTokenOrCode(
      'readSummary',
      'Read whether the table waits for the caller. It does not count as a visit',
      {
        answer: answers.summarySchema,
      },
    ),
    handler: ({ match, credentials }) => match.summary(credentials),
  });

  app.get('/api/matches/:id/history', {
    schema: withTokenOrCode('readHistory', 'Read the events and chat that the caller has seen', {
      answer: answers.historySchema,
    }),
    handler: ({ match, credentials }) => match.history(credentials),
  });

  app.get('/api/matches/:id/reference', {
    schema: withTokenOrCode('readMatchReference', 'Read the match’s public content', {
      answer: answers.referenceSchema,
    }),
    handler: ({ match, credentials }) => match.reference(credentials),
  });

  app.get('/api/matches/:id/picture', {
    schema: withTokenOrCode('readPicture', 'Read a picture that the match’s reference names', {
      querystring: callerQuery.extend({ path: z.string().max(200).describe('What follows the size in its token.') }),
      answerType: 'image/*',
    }),
    handler({ match, credentials, query }, reply) {
      const { type, bytes } = match.picture(credentials, query.path);
      // A match never changes its content.
      reply.header('cache-control', 'private, max-age=31536000, immutable').type(type);
      return Buffer.from(bytes.buffer);
    },
  });

  app.post('/api/matches/:id/start', {
    schema: withToken('start', 'Start the game, as its host. Standard bots take the empty seats', {
      answer: answers.doneSchema,
    }),
    handler: ({ match, credentials }) =>
      match.command(credentials, { command: { type: 'start', keepSeats: true } }).then(() => DONE),
  });

  app.post('/api/matches/:id/commands', {
    config: { bodyName: 'command' },
    schema: withToken('move', 'Answer a decision. A repeat of its id changes nothing', {
      body: moveSchema.meta({ allOf: [{ properties: { action: answers.componentRef('action') } }] }),
      answer: answers.doneSchema,
    }),
    handler: ({ match, credentials, body }) => match.move(credentials, body).then(() => DONE),
  });

  app.post('/api/matches/:id/hint', {
    schema: withToken('hint', 'Ask what the strong bot would do, if the host allows it', {
      body: hintSchema,
      answer: answers.givenHintSchema,
    }),
    handler: ({ match, credentials, body }) => match.hint(credentials, body.decision),
  });

  app.post('/api/matches/:id/table', {
    config: { bodyName: 'command' },
    schema: withToken('commandTable', 'Change the seats, chat, or run the hall', {
      body: tableRequestSchema,
      answer: answers.doneSchema,
    }),
    handler: (request) => runCommand(services, request.address, request, request.body).then(() => DONE),
  });

  app.post('/api/matches/:id/plan', {
    schema: withToken('previewReplan', 'As the host, see what another plan would make of the lobby', {
      body: planRequestSchema,
      answer: answers.planPreviewSchema,
    }),
    async handler({ match, credentials, address, body }) {
      services.throttles.plans.spend(address);
      return match.previewReplan(credentials, body);
    },
  });

  app.post('/api/matches/:id/rehearsals', {
    schema: withToken('rehearse', 'Make an empty copy that runs at speed', { answer: answers.matchRefSchema }),
    handler({ match, credentials, address }) {
      services.admitMatch(address);
      return match.rehearse(credentials);
    },
  });

  app.post('/api/matches/:id/delete', {
    schema: withToken('deleteMatch', 'As the host, delete the match for good, with its rehearsals and backups', {
      body: deleteSchema,
      answer: answers.deletionSchema,
    }),
    handler({ match, params, credentials, address, body }) {
      // A class shares one address, so only the host's tries are counted.
      match.authoriseDeletion(credentials, body);
      services.throttles.deletions.spend(address);
      return services.registry.delete(params.id, credentials, body);
    },
  });

  /** A match as `brink export` writes it. It is made in memory, so it can be had from a server whose disk is full. */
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
