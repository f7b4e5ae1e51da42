import type { ReactNode } from 'react';
import { count } from '../../../../../engine/lists.ts';
import { capitalised, listed, plural } from '../../../../../engine/words.ts';
import { inForce, type Rule } from '../../../public/numbers.ts';
import type { NationId, RegionId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { cityIn } from '../public/combat.ts';

/** What a nuclear strike would do, as the board stands. */
export function StrikeToll({ nation, region }: { nation: NationId; region: RegionId }): ReactNode {
  const { board, reference, names, say } = useFacts();
  const number = (rule: Rule, team = nation): number => inForce(board, rule, team);
  const units = count(board.map.units, (unit) => unit.region === region);
  const bases = count(board.map.bases, (base) => base.region === region);
  const there = [...(units > 0 ? [plural(units, 'unit')] : []), ...(bases > 0 ? [plural(bases, 'base')] : [])];
  const city = cityIn(region, reference);
  const victim = reference.nations.find(({ id, homeland }) => homeland.includes(region) && id in board.standings);
  return (
    <ul className="mg-bullets">
      <li>
        Everything in {names.the.region(region)} after all moves is destroyed, whoever owns it. It now holds{' '}
        {listed(there) || 'no unit or base'}.
      </li>
      {city && (
        <li>
          {city.name} is ruined until somebody rebuilds it, and all {say`influence`} there is lost.
        </li>
      )}
      {victim && (
        <li>
          {capitalised(names.the.team(victim.id))} loses {say`${number('homelandHit', victim.id)} stability`}.
        </li>
      )}
      <li>
        {capitalised(names.the.team(nation))} loses {say`${number('strikeStability')} stability`}, and{' '}
        {say`${number('strikeSupport')} base Support`} for good.
      </li>
      <li>
        {say`Every nation loses`} {say`${number('fallout')} stability`}, and the threat of the crisis rises by{' '}
        {number('strikeThreat')} until the fallout is cleared.
      </li>
    </ul>
  );
}
