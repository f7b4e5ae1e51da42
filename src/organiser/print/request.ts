import { Refusal } from '../../engine/refusal.ts';
import type { PaperSize, PrintData } from '../../protocol/files.ts';

/** Without a match, it has no badges and no view. */
export interface PrintRequest extends Omit<PrintData, 'people' | 'keptBadges'> {
  paper: PaperSize;
  /** Whether briefs hold their teams' secrets, and the crises may be asked for. */
  secrets: boolean;
  /** The parts that are wanted, if not all. */
  only?: string[] | undefined;
}

/** The kits share their rules and pictures with the screens, so Vite bundles them as it does the client. */
const BUNDLE = new URL('../../../dist/paper/render.js', import.meta.url);

export async function printKit(request: PrintRequest): Promise<Uint8Array> {
  const { print }: { print(request: PrintRequest): Promise<Uint8Array | string> } = await import(BUNDLE.href);
  const kit = await print(request);
  if (typeof kit === 'string') throw new Refusal('malformed', kit);
  return kit;
}
