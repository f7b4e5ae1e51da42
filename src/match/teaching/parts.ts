import type { Moderating } from '../../protocol/messages.ts';
import type { Viewer } from '../access.ts';
import type { Match } from '../match.ts';
import { currentQuestion, memoPadOf } from './memos.ts';
import { isMuted } from './muting.ts';

/** Only the host is told who is muted, and only its writer of a memo. */
export function addTeachingParts(parts: Map<string, () => unknown>, match: Match, viewer: Viewer): void {
  const { play, questions } = match.record;
  const { host, person } = viewer;
  if (host) parts.set('moderating', () => moderating(match));
  if (isMuted(viewer)) parts.set('muted', () => true);
  if (person && play && questions) parts.set(`memos:${person.id}`, () => memoPadOf(match, person.id));
}

export function moderating(match: Match): Moderating {
  const { header, record, game } = match;
  return {
    muted: record.people.flatMap(({ id, muted }) => (muted ? id : [])),
    question: currentQuestion(match),
    posts: (record.play && game.posts?.list(record.play.state)) ?? [],
    inSeries: header.previous !== undefined || record.rematch !== null,
  };
}
