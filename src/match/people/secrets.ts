import { SEAT_CODE_LENGTH } from '../../protocol/limits.ts';
import { codeFrom, keyFrom, secretRng } from '../randomness.ts';
import type { Header, MatchRecord, PrivateLink } from '../record.ts';

/** A record that is being changed, with the secret that its links and codes come from. */
export interface Issuer {
  header: Pick<Header, 'secret'>;
  record: MatchRecord;
}

export function newLink({ header, record }: Issuer): PrivateLink {
  return { key: keyFrom(header.secret, `link:${++record.issued}`), offeredTokenHash: null };
}

/** For a badge or a seat. It is short enough to type, so it is checked against those that there are. */
export function newSeatCode({ header, record }: Issuer): string {
  const badges = record.people.flatMap((person) => person.badges.map(({ code }) => code));
  const taken = [...badges, ...Object.values(record.hall?.seatCodes ?? {})];
  for (;;) {
    const code = codeFrom(secretRng(header.secret, 'badge', ++record.issued), SEAT_CODE_LENGTH);
    if (!taken.includes(code)) return code;
  }
}
