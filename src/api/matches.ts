import { z } from 'zod';
import * as answers from '../protocol/answers.ts';
import { deleteSchema, hintSchema, moveSchema, planRequestSchema, tableRequestSchema } from '../protocol/requests.ts';
import { runCommand } from './commands.ts';
import { callerQuery, type MatchRoute, matchRoute, Ready } from './route.ts';

const DONE = { ok: true } as const;

/** Reading a match, and playing it. */
export const matchRoutes: MatchRoute[] = [
  matchRoute({
    method: 'GET',
    path: '/api/matches/:id',
    access: 'token-or-code',
    operationId: 'readMatch',
    summary: 'Read the caller’s view and open decisions',
    answer: answers.readingSchema,
    handle: ({ match, credentials }) => match.lookIn(credentials).then(() => match.read(credentials)),
  }),

  matchRoute({
    method: 'GET',
    path: '/api/matches/:id/summary',
    access: 'token-or-code',
    operationId: 'readSummary',
    summary: 'Read whether the table waits for the caller. It does not count as a visit',
    answer: answers.summarySchema,
    handle: ({ match, credentials }) => match.summary(credentials),
  }),

  matchRoute({
    method: 'GET',
    path: '/api/matches/:id/history',
    access: 'token-or-code',
    operationId: 'readHistory',
    summary: 'Read the events and chat that the caller has seen',
    answer: answers.historySchema,
    handle: ({ match, credentials }) => match.history(credentials),
  }),

  matchRoute({
    method: 'GET',
    path: '/api/matches/:id/reference',
    access: 'token-or-code',
    operationId: 'readMatchReference',
    summary: 'Read the match’s public content',
    answer: answers.referenceSchema,
    handle: ({ match, credentials }) => match.reference(credentials),
  }),

  matchRoute({
    method: 'GET',
    path: '/api/matches/:id/picture',
    access: 'token-or-code',
    operationId: 'readPicture',
    summary: 'Read a picture that the match’s reference names',
    query: callerQuery.extend({ path: z.string().max(200).describe('What follows the size in its token.') }),
    answerType: 'image/*',
    lasts: true,
    handle({ match, credentials, query }) {
      const { type, bytes } = match.picture(credentials, query.path);
      return new Ready({ bytes, gzipped: false }, type);
    },
  }),

  matchRoute({
    method: 'POST',
    path: '/api/matches/:id/start',
    access: 'token',
    operationId: 'start',
    summary: 'Start the game, as its host. Standard bots take the empty seats',
    answer: answers.doneSchema,
    handle: ({ match, credentials }) =>
      match.command(credentials, { command: { type: 'start', keepSeats: true } }).then(() => DONE),
  }),

  matchRoute({
    method: 'POST',
    path: '/api/matches/:id/commands',
    access: 'token',
    operationId: 'move',
    summary: 'Answer a decision. A repeat of its id changes nothing',
    body: moveSchema.meta({ allOf: [{ properties: { action: answers.componentRef('action') } }] }),
    bodyName: 'command',
    answer: answers.doneSchema,
    handle: ({ match, credentials, body }) => match.move(credentials, body).then(() => DONE),
  }),

  matchRoute({
    method: 'POST',
    path: '/api/matches/:id/hint',
    access: 'token',
    operationId: 'hint',
    summary: 'Ask what the strong bot would do, if the host allows it',
    body: hintSchema,
    answer: answers.givenHintSchema,
    handle: ({ match, credentials, body }) => match.hint(credentials, body.decision),
  }),

  matchRoute({
    method: 'POST',
    path: '/api/matches/:id/table',
    access: 'token',
    operationId: 'commandTable',
    summary: 'Change the seats, chat, or run the hall',
    body: tableRequestSchema,
    bodyName: 'command',
    answer: answers.doneSchema,
    handle: (call) => runCommand(call, call.body).then(() => DONE),
  }),

  matchRoute({
    method: 'POST',
    path: '/api/matches/:id/plan',
    access: 'token',
    operationId: 'previewReplan',
    summary: 'As the host, see what another plan would make of the lobby',
    body: planRequestSchema,
    answer: answers.planPreviewSchema,
    handle({ match, credentials, limits, body }) {
      limits.spend('plans');
      return match.previewReplan(credentials, body);
    },
  }),

  matchRoute({
    method: 'POST',
    path: '/api/matches/:id/rehearsals',
    access: 'token',
    operationId: 'rehearse',
    summary: 'Make an empty copy that runs at speed',
    answer: answers.matchRefSchema,
    handle({ match, credentials, limits }) {
      limits.admitMatch();
      return match.rehearse(credentials);
    },
  }),

  matchRoute({
    method: 'POST',
    path: '/api/matches/:id/delete',
    access: 'token',
    operationId: 'deleteMatch',
    summary: 'As the host, delete the match for good, with its rehearsals and backups',
    body: deleteSchema,
    answer: answers.deletionSchema,
    handle({ registry, match, params, credentials, limits, body }) {
      // A class shares one address, so only the host's tries are counted.
      const host = match.authoriseDeletion(credentials, body);
      limits.spend('deletions');
      return registry.delete(params.id, { series: body.series === true, host });
    },
  }),
];
