import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Explain } from '../../../../../client/kit/explain.tsx';
import { count, range } from '../../../../../engine/lists.ts';
import { plural, signed } from '../../../../../engine/words.ts';
import { standingOf } from '../../../public/board.ts';
import { type Line, total } from '../../../public/numbers.ts';
import { AREA_NAMES, AREAS } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Figure, Lines, Stat } from '../../../ui/parts/figure.tsx';
import { useTeam } from '../../../ui/parts/seat.tsx';
import { stabilityTone } from '../../../ui/parts/stability.tsx';
import { expiring, lotWarning, projectedStability, spentByArea } from '../public/sheet.ts';
import type { SheetDraft } from './draft.ts';

/** What is left and where stability is heading. It stays in sight above the sheet. */
export function Budget({ draft }: { draft: SheetDraft }): ReactNode {
  const { board, say } = useFacts();
  const { income, nation: own } = useTeam();
  const { nation, sheet, support, left } = draft;
  const byArea = spentByArea(sheet, draft.secondVoteCost);
  const inHand = own?.support ?? 0;
  const lines: Line[] = [
    ...income,
    { label: 'Changed since income', amount: inHand - total(income) },
    { label: say`Support cards`, amount: support - inHand },
    ...AREAS.map((area) => ({ label: say(AREA_NAMES[area]), amount: -byArea[area] })),
    { label: 'The crisis', amount: -sheet.relief },
  ].filter(({ amount }) => amount !== 0);
  const projected = projectedStability(board, nation, sheet, say);
  const tokens = [
    ...AREAS.flatMap((area) => range(byArea[area]).map(() => area)),
    ...range(sheet.relief).map(() => 'relief'),
  ];
  const caveat = <p className="muted">Every point {say`of Espionage`} that rivals aim at you takes 1 from this.</p>;
  return (
    <div className="cu-budget">
      <Stat label={say`of ${support} Support left`} tone={left < 0 ? 'danger' : 'accent'}>
        <Figure title={say`Support left`} lines={lines} />
      </Stat>
      <div className="cu-tokens wrap" aria-hidden="true">
        {range(Math.max(support, tokens.length)).map((index) => (
          <i key={index} data-area={tokens[index]} />
        ))}
      </div>
      <Stat label={say`projected stability`} tone={stabilityTone(board, nation, total(projected))}>
        <Explain
          title={say`Projected stability`}
          detail={
            <>
              <Lines lines={projected} />
              {caveat}
            </>
          }
        >
          <small>{signed(standingOf(board, nation).stability)} →</small> {signed(total(projected))}
        </Explain>
      </Stat>
      <Verdict draft={draft} />
    </div>
  );
}

function Verdict({ draft }: { draft: SheetDraft }): ReactNode {
  const { say } = useFacts();
  const { promises } = useTeam();
  const broken = count(
    promises,
    ({ by, to, pledge }) =>
      by === draft.nation && pledge.type === 'contract' && draft.sheet.contracts[pledge.area] !== to,
  );
  const wasted = expiring(draft);
  const warning = (): string | undefined => {
    if (draft.left < 0) return say`The sheet is ${-draft.left} Support over. Take some back.`;
    if (!draft.planned) return say`Share out your Support. With no plan, it all goes to Government.`;
    if (wasted > draft.left) return say`${wasted} Support will expire: your Espionage has no target.`;
    if (wasted > 0) return say`${wasted} Support will expire unless you spend it.`;
    return broken > 0 ? `All spent, but your contracts break ${plural(broken, 'promise')}.` : undefined;
  };
  const byLot = lotWarning(draft.sheet);
  const text = warning();
  return (
    <p className="cu-verdict row" role="status" data-tone={text ? 'warn' : 'good'}>
      {text && <TriangleAlert size={14} />}
      {text ?? (byLot ? `All spent. ${byLot}` : 'All spent, and every contract awarded.')}
    </p>
  );
}
