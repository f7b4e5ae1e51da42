import type { Area } from '../../../public/terms.ts';
import type { Pledge } from '../public/types.ts';

export function isContract(pledge: Pledge, area: Area): boolean {
  return pledge.type === 'contract' && pledge.area === area;
}
