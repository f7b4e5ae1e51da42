import { capitalised, listed } from '../../engine/words.ts';
import { Booklet } from './booklet.ts';
import { crisisUnknownKit } from './crisis-unknown/kit.tsx';
import { empyrionKit } from './empyrion.tsx';
import { globalCrisisKit } from './global-crisis.tsx';
import { increillKit } from './increill.tsx';
import type { Kit } from './kit.ts';
import type { Order } from './order.ts';
import { partnershipsKit } from './partnerships.tsx';

const KITS: Kit[] = [crisisUnknownKit, globalCrisisKit, empyrionKit, increillKit, partnershipsKit];

/** The PDF, or why the order cannot be met. */
export async function print(order: Order): Promise<Uint8Array | string> {
  const kit = KITS.find(({ manifest }) => manifest.id === order.game);
  if (!kit) return 'This game has no print kit.';
  const booklet = new Booklet(kit, order.paper);
  const parts = kit.parts(booklet, order.content as never, order);
  const names = Object.keys(parts);
  const unknown = order.only?.find((name) => !names.includes(name));
  if (unknown !== undefined) return `This kit has no part "${unknown.slice(0, 40)}". Choose from ${listed(names)}.`;
  for (const [name, draw] of Object.entries(parts)) {
    if (order.only ? !order.only.includes(name) : kit.extras?.includes(name)) continue;
    booklet.bookmark(capitalised(name));
    draw();
  }
  return booklet.finish();
}
