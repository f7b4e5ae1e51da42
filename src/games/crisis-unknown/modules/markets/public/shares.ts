import { count } from '../../../../../engine/lists.ts';
import type { CorporationId } from '../../../public/terms.ts';

type Shares = (CorporationId | null)[];

/** Takes empty shares, or gives shares up, until the corporation holds this many. */
export function setShares(shares: Shares, corporation: CorporationId, held: number): void {
  let now = count(shares, (holder) => holder === corporation);
  for (; now < held; now++) shares[shares.indexOf(null)] = corporation;
  for (; now > held; now--) shares[shares.lastIndexOf(corporation)] = null;
}

/** Adds or removes empty shares. */
export function resizeMarket(shares: Shares, size: number): void {
  while (shares.length < size) shares.push(null);
  while (shares.length > size) shares.splice(shares.lastIndexOf(null), 1);
}
