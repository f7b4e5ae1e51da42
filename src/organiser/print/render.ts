import { capitalised, listed } from '../../engine/words.ts';
import { printBadges } from './badges.ts';
import { Booklet, INK } from './booklet.ts';
import type { Kit } from './kit.ts';
import type { PrintRequest } from './request.ts';

const KITS = import.meta.glob<Kit>('../../games/*/paper/kit.tsx', { eager: true, import: 'kit' });

/** What a match prints when its game has no kit. */
const BADGES_ONLY: Kit = {
  manifest: { title: 'Brink', tagline: '', credit: '' },
  accent: INK,
  parts: (booklet, _, { badges }) => ({ badges: () => printBadges(booklet, badges) }),
};

/** The PDF, or why the request cannot be met. */
export async function print(request: PrintRequest): Promise<Uint8Array | string> {
  const kit = KITS[`../../games/${request.game}/paper/kit.tsx`] ?? (request.badges[0] && BADGES_ONLY);
  if (!kit) return 'This game has no print kit.';
  const booklet = new Booklet(kit, request.paper);
  const parts = kit.parts(booklet, request.content as never, request);
  const names = Object.keys(parts);
  const unknown = request.only?.find((name) => !names.includes(name));
  if (unknown !== undefined) return `This kit has no part "${unknown.slice(0, 40)}". Choose from ${listed(names)}.`;
  for (const [name, draw] of Object.entries(parts)) {
    if (request.only ? !request.only.includes(name) : kit.extras?.includes(name)) continue;
    booklet.bookmark(capitalised(name));
    draw();
  }
  return booklet.finish();
}
