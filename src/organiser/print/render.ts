import { capitalised, listed } from '../../engine/words.ts';
import { Booklet } from './booklet.ts';
import type { Kit } from './kit.ts';
import type { PrintRequest } from './request.ts';

const KITS = import.meta.glob<Kit>('../../games/*/paper/kit.tsx', { eager: true, import: 'kit' });

/** The PDF, or why the request cannot be met. */
export async function print(request: PrintRequest): Promise<Uint8Array | string> {
  const kit = KITS[`../../games/${request.game}/paper/kit.tsx`];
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
