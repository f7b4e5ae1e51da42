import { must } from '../../../../../engine/lists.ts';
import { useSeat } from '../../../ui/parts/seat.tsx';
import type { NewsdeskView } from '../public/types.ts';

/** For screens that only a reporter reaches. */
export function useNewsdesk(): NewsdeskView {
  return must(useSeat().view.seat?.newsdesk, 'newsdesk');
}
