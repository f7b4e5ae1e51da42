import { at } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/types.ts';
import { normaliseCode, SEAT_CODE_LENGTH } from '../../protocol/limits.ts';
import { keyOf } from '../cast.ts';
import type { Draft } from '../draft.ts';
import { hallOf } from '../guards.ts';
import { codeFrom, secretRng } from '../randomness.ts';

type Seated = Pick<Draft, 'header' | 'record' | 'edition'>;

/** Each seat's private code. They are worked out from the match's secret, so none is stored. */
export function seatCodes({ header, record, edition }: Seated): string[] {
  const { codesUsed } = hallOf(record);
  return edition.places.map(keyOf).map((key) => {
    return codeFrom(secretRng(header.secret, `seat-code:${key}`, codesUsed[key] ?? 0), SEAT_CODE_LENGTH);
  });
}

export function seatWithCode(match: Seated, typed: string): Seat {
  const seat = match.record.hall ? seatCodes(match).indexOf(normaliseCode(typed)) : -1;
  if (seat < 0) throw new Refusal('unauthorised', 'That seat code is wrong or has been used. Ask the organiser.');
  return seat;
}

/** A badge is worn in plain sight, so its code works once. */
export function spendCode(draft: Draft, seat: Seat): void {
  const key = keyOf(at(draft.edition.places, seat), seat);
  const { codesUsed } = hallOf(draft.edit({ type: 'use-code', seat }));
  codesUsed[key] = (codesUsed[key] ?? 0) + 1;
}
