import type { Migration } from '../../../engine/game.ts';
import { isObject, type Json } from '../../../engine/json.ts';
import { subjectOf } from '../public/describe-numbers.ts';

/** An amended secret number was stored with its name in words. An objective that was dealt is not in the content, and goes unnamed. */
export const AMENDMENT_SUBJECTS: Migration = {
  event(event, content): Json {
    if (!isObject(event) || event.type !== 'amended' || !event.label) return event;
    const { label: _, ...rest } = event;
    const subject = subjectOf(String(event.path), content);
    return { ...rest, ...(subject && { subject }) } as Json;
  },
};
