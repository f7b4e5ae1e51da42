import type { Game } from '../engine/game.ts';
import { copy } from '../engine/json.ts';
import { lessonRuleset } from '../engine/lesson.ts';
import { must } from '../engine/lists.ts';
import { valueAt } from '../engine/paths.ts';
import { plannerOf } from '../engine/planning.ts';
import { Refusal } from '../engine/refusal.ts';
import { checkedContent, fittedRuleset, makeRuleset, type Ruleset } from '../engine/ruleset.ts';
import { USUAL_SCHEDULE } from '../protocol/limits.ts';
import { HOST_NAME, type MatchRef, type PlanPreview } from '../protocol/messages.ts';
import { makePatch } from '../protocol/patch.ts';
import type { CreateRequest } from '../protocol/requests.ts';
import { type Custom, sortOptions } from '../protocol/table-options.ts';
import { Chain } from '../store/chain.ts';
import { givesHints } from './bots/hints.ts';
import { runningOf } from './cast.ts';
import type { Match } from './match.ts';
import { addPerson } from './people/people.ts';
import { newLink } from './people/secrets.ts';
import type { Platform } from './platform.ts';
import { hashToken, newCode, newSecret, newToken } from './randomness.ts';
import {
  emptyLobby,
  FORMAT,
  type Header,
  type MatchRecord,
  ORGANISER_ID,
  type StoredPlan,
  statusOf,
} from './record.ts';
import { versionOf } from './saves/saved.ts';
import { previewOf } from './views/plan.ts';
import type { MatchWriter } from './writer.ts';

type Terms = Pick<Header, 'content' | 'pace' | 'facilitator' | 'hints' | 'lesson' | 'scenario' | 'secret' | 'previous'>;

/** What a request for a table comes to. The content has the host's settings in it, and none of a plan's. */
function settleOn(
  house: Game,
  { players, options = {} }: CreateRequest,
  custom?: Custom,
): { ruleset: Ruleset; content: unknown; plan?: StoredPlan } {
  const game = custom ? { ...house, content: custom.content } : house;
  const { facilitator = 'auto', pace = 'normal', lesson } = options;
  const { plan: request, settings } = sortOptions(game, options);
  const choices = { players, plan: request, facilitator, settings };
  if (!request) {
    const ruleset = lesson === undefined ? makeRuleset(game, choices) : lessonRuleset(game, lesson, choices);
    return { ruleset, content: ruleset.content };
  }
  const content = checkedContent(game, choices);
  const ownKeys = [...(custom?.ownKeys ?? []), ...Object.keys(settings)];
  const { plan, ruleset } = fittedRuleset(game, runningOf({ facilitator, pace }), content, request, ownKeys);
  return { ruleset, content, plan: copy({ ...plan, request, ownKeys }) };
}

/** The plan that the same request would make a table from. */
export function previewPlan(house: Game, request: CreateRequest, custom?: Custom): PlanPreview {
  const options = { people: plannerOf(house).usual.people, ...request.options };
  const { ruleset, plan } = settleOn(house, { ...request, options }, custom);
  return previewOf(ruleset, must(plan).request);
}

/** `custom` takes the place of the game's own content. */
export async function createMatch(
  platform: Platform,
  game: Game,
  request: CreateRequest,
  custom?: Custom,
): Promise<MatchRef & { hostToken: string }> {
  const { name = HOST_NAME, options: { pace = 'normal', facilitator = 'auto', hints = false, lesson, schedule } = {} } =
    request;
  if (schedule && pace !== 'daily') throw new Refusal('malformed', 'A schedule is only for the daily pace.');
  if (lesson !== undefined && pace === 'daily') throw new Refusal('malformed', 'A lesson is played in one go.');
  if (hints && !givesHints(game)) throw new Refusal('malformed', `${game.title} has no hints.`);
  const scenario = custom && { title: ownTitle(game, custom.content) };
  const { ruleset, content, plan } = settleOn(game, request, custom);
  const hostToken = newToken(platform);
  const terms: Terms = { content, pace, facilitator, hints, lesson, scenario, secret: newSecret(platform) };
  const record = emptyLobby(game, ruleset.places.length, plan);
  if (pace === 'daily') record.schedule = schedule ?? USUAL_SCHEDULE;
  const organiser = addPerson({ header: terms, record }, name, 'device', ORGANISER_ID);
  Object.assign(organiser, { tokenHash: hashToken(hostToken), duty: facilitator === 'human' ? 'facilitator' : null });
  return { ...(await save(platform, game, terms, record)), hostToken };
}

/** A new lobby with the same content, people and bots. Everyone's token, link and badge is good for it too. */
function createRematch({ platform, game, header, record: finished }: Match): Promise<MatchRef> {
  const { content, pace, facilitator, hints, scenario } = header;
  const { rehearsals: _rehearsals, questions: _questions, memos: _memos, removedLines: _lines, ...lasting } = finished;
  const record: MatchRecord = {
    ...lasting,
    people: finished.people.map((person) => ({ ...person, room: null })),
    admissions: [],
    chairs: finished.chairs.map(({ person, bot }) => ({ person, bot: person === null ? bot : null })),
    formerNames: [],
    play: null,
  };
  const previous = { id: header.id, code: header.code };
  const terms: Terms = { content, pace, facilitator, hints, scenario, secret: newSecret(platform), previous };
  return save(platform, game, terms, record);
}

/** An empty copy that runs at speed, for the same host and staff. It has a secret of its own, so it spoils nothing. */
export function createRehearsal({ platform, game, header, record: real }: Match): Promise<MatchRef> {
  const { content, facilitator, scenario } = header;
  const terms: Terms = { content, pace: 'rehearsal', facilitator, scenario, secret: newSecret(platform) };
  const { host, joined, hall } = real;
  const record: MatchRecord = {
    ...emptyLobby(game, real.chairs.length, real.plan, real.botLevel),
    host,
    joined,
    hall: hall && { ...hall, seatCodes: {} },
  };
  record.people = real.people
    .filter(({ id, duty }) => id === host || duty !== null)
    .map((person) => ({ ...person, links: [newLink({ header: terms, record })], badges: [], room: null }));
  return save(platform, game, terms, record);
}

function ownTitle(game: Game, custom: unknown): string | null {
  const [title, usual] = [custom, game.content].map((content) => valueAt(game.reference(content), 'title'));
  return typeof title === 'string' && title !== usual ? title : null;
}

async function save(platform: Platform, game: Game, terms: Terms, record: MatchRecord): Promise<MatchRef> {
  const version = versionOf(game);
  const header = JSON.stringify({ ...terms, version } satisfies Omit<Header, keyof MatchRef>);
  for (;;) {
    const room: MatchRef = { id: platform.newId(), code: newCode(platform) };
    const match = Chain.sealMatch({ ...room, game: game.id, format: FORMAT, created: platform.time.now(), header });
    const snapshots = [Chain.startOf(match).snapshot(version, JSON.stringify(record))];
    if (await platform.store.create({ match, entries: [], snapshots, head: 0 })) return room;
  }
}

/**
 * Makes a finished match's rematch, unless it has one. If someone changes device while that is being written, it would
 * not know them, so it is left to expire and made again.
 */
export async function offerRematch(writer: MatchWriter): Promise<void> {
  while (!writer.match.record.rematch) {
    const { header, record, platform } = writer.match;
    if (statusOf(record) !== 'finished') throw new Refusal('conflict', 'Finish this game first.');
    const next = await createRematch(writer.match);
    const { channels } = platform.store;
    if (header.pace === 'daily' && channels) {
      for (const channel of await channels.of(header.id)) await channels.set(next.id, channel);
    }
    await writer.run({
      change(tx): void {
        const { rematch, host, people } = tx.record;
        if (rematch || host !== record.host || makePatch(record.people, people)) return;
        Object.assign(tx.edit({ type: 'rematch' }), { rematch: next, admissions: [] });
      },
    });
  }
}
