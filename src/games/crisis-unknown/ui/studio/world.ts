import type { Path } from '../../../../client/kit/studio.ts';
import type { Reference } from '../../public/reference.ts';
import type { TeamId } from '../../public/terms.ts';

/** As much of a scenario as the studio's own code reads. The forms take the rest from the schema. */
export interface World extends Reference {
  briefs: { id: TeamId; tips: string[]; legacy: string }[];
  objectives: { id: string; team: TeamId; public: boolean }[];
  pool: { teams: TeamId[] }[];
}

/** The values along a path, the outermost first. */
export function valuesAlong(world: World, path: Path): (Record<string, unknown> | undefined)[] {
  let value: Record<string, unknown> | undefined = { ...world };
  return path.map((step) => {
    value = value?.[step] as typeof value;
    return value;
  });
}
