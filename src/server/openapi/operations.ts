import type { ZodType } from 'zod';
import * as answers from '../../protocol/answers.ts';
import * as requests from '../../protocol/requests.ts';
import { reelSchema, viewSchema } from '../routes/replays.ts';
import { FILE_OPERATIONS } from './file-operations.ts';
import type { Operation } from './operation.ts';

const MATCH = '/api/matches/{id}';

function reading(path: string, summary: string, answer: ZodType, caller?: Operation['caller']): Operation {
  return { method: 'get', path, summary, answer, caller };
}

function withToken(route: string, summary: string, answer: ZodType, body?: ZodType): Operation {
  return { method: 'post', path: `${MATCH}/${route}`, summary, caller: 'token', body, answer };
}

/** By operation id. */
export const OPERATIONS: Record<string, Operation> = {
  listGames: reading('/api/games', 'List the games, with their settings and bots', answers.catalogueSchema),
  readGameReference: reading('/api/games/{id}/reference', 'Read a game’s public content', answers.referenceSchema),
  readServer: reading('/api/server', 'Learn where other devices can reach this server', answers.serverSchema),
  findTable: reading('/api/codes/{code}', 'Find a table by its code', answers.foundSchema),
  createMatch: {
    method: 'post',
    path: '/api/matches',
    summary: 'Make a table. Any option that is not listed is a setting of the game',
    caller: 'host',
    body: requests.createSchema,
    answer: answers.createdSchema,
  },
  takeSeat: {
    method: 'post',
    path: `${MATCH}/seats`,
    summary: 'Take a seat, and get its token',
    body: requests.joinSchema,
    answer: answers.joinedSchema,
  },
  askToEnter: {
    method: 'post',
    path: `${MATCH}/admissions`,
    summary: 'Ask to be let in. The token watches until the request is answered',
    body: requests.admissionSchema,
    answer: answers.appointedSchema,
  },
  start: withToken('start', 'Start the game, as its host. Standard bots take the empty seats', answers.doneSchema),
  readMatch: reading(MATCH, 'Read the caller’s view and open decisions', answers.readingSchema, 'watcher'),
  move: withToken(
    'commands',
    'Answer a decision. A repeat of its id changes nothing',
    answers.doneSchema,
    requests.moveSchema,
  ),
  hint: withToken(
    'hint',
    'Ask what the strong bot would do, if the host allows it',
    answers.givenHintSchema,
    requests.hintSchema,
  ),
  readHistory: reading(
    `${MATCH}/history`,
    'Read the events and chat that the caller has seen',
    answers.historySchema,
    'watcher',
  ),
  readMatchReference: reading(
    `${MATCH}/reference`,
    'Read the match’s public content',
    answers.referenceSchema,
    'watcher',
  ),
  readReplay: {
    ...reading(`${MATCH}/replay`, 'List the steps of a finished match', answers.replayIndexSchema, 'watcher'),
    query: viewSchema,
  },
  readReel: {
    ...reading(`${MATCH}/reel`, 'Read the views of some of those steps', answers.reelSchema, 'watcher'),
    query: viewSchema.extend(reelSchema.shape),
  },
  readSwing: reading(
    `${MATCH}/swing`,
    'Read how each seat stood as a finished match went on',
    answers.swingSchema,
    'watcher',
  ),
  commandTable: withToken(
    'table',
    'Change the seats, chat, or run the hall',
    answers.doneSchema,
    requests.tableRequestSchema,
  ),
  appoint: withToken('staff', 'Appoint a facilitator or a projector', answers.appointedSchema, requests.staffSchema),
  rehearse: withToken('rehearsals', 'Make an empty copy that runs at speed', answers.matchRefSchema),
  readLink: reading(`${MATCH}/link`, 'Read the key of the caller’s private link', answers.linkSchema, 'token'),
  transfer: withToken(
    'transfer',
    'Issue a token for another device. A private link’s key also serves as the bearer',
    answers.offeredSchema,
  ),
  arrive: withToken('arrive', 'Use such a token, which revokes the old one', answers.arrivedSchema),
  ...FILE_OPERATIONS,
};
