import type { ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import { signed } from '../../../../engine/words.ts';
import type { Tone } from '../../../../megagame/ui/panel.tsx';
import { type Board, standingOf } from '../../public/board.ts';
import { inForce } from '../../public/numbers.ts';
import type { NationId } from '../../public/terms.ts';
import { useFacts } from './facts.tsx';

export function stabilityTone(board: Board, nation: NationId, stability: number): Tone {
  if (stability <= inForce(board, 'unrestAt', nation)) return 'danger';
  return stability < 0 ? 'warn' : 'good';
}

/** The stability track, with a cell lit for where the nation stands and a trail to where it is heading. */
export function StabilityGauge({ nation, projected }: { nation: NationId; projected?: number }): ReactNode {
  const { board, say } = useFacts();
  const { stability } = standingOf(board, nation);
  const [floor, ceiling] = [inForce(board, 'stabilityFloor', nation), inForce(board, 'stabilityCeiling', nation)];
  const next = projected ?? stability;
  return (
    <span
      className="cu-gauge row"
      role="img"
      aria-label={say`Stability ${signed(stability)}, on a track from ${signed(floor)} to ${signed(ceiling)}`}
    >
      {range(ceiling - floor + 1).map((step) => {
        const level = floor + step;
        const onTheWay = level >= Math.min(stability, next) && level <= Math.max(stability, next);
        return (
          <i
            key={level}
            data-tone={stabilityTone(board, nation, level)}
            data-lit={level === next ? 'full' : onTheWay ? 'half' : undefined}
          />
        );
      })}
    </span>
  );
}
