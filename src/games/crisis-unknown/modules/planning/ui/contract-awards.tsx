import { FileSignature } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { listed, plural } from '../../../../../engine/words.ts';
import { Panel } from '../../../../../megagame/ui/panel.tsx';
import { standingOf } from '../../../public/board.ts';
import { inForce } from '../../../public/numbers.ts';
import { AREA_NAMES, AREAS, type Area, type CorporationId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { AREA_ICONS } from '../../../ui/parts/icons.ts';
import { TeamPicker } from '../../../ui/parts/pickers.tsx';
import { useDecisions, useTeam } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { IncomingOffer, isContract } from '../../trade/ui/index.tsx';
import type { DraftProps } from './areas.tsx';

export function ContractAwards({ draft }: DraftProps): ReactNode {
  const { board, names, say } = useFacts();
  const { promises } = useTeam();
  const offers = useDecisions('offer');
  const [choosing, setChoosing] = useState<Area>();
  const { nation, sheet } = draft;
  const promisedTo = (area: Area): CorporationId[] =>
    promises.filter(({ by, pledge }) => by === nation && isContract(pledge, area)).map(({ to }) => to);
  const offersFor = (area: Area): typeof offers =>
    offers.filter(({ ask }) => ask.offer.want.pledges.some((pledge) => isContract(pledge, area)));
  const award = (area: Area, corporation: CorporationId): void => {
    void draft.edit({ field: 'contract', area, corporation });
    setChoosing(undefined);
  };
  const claim = (area: Area, corporation: CorporationId): string => {
    if (promisedTo(area).includes(corporation)) return 'You promised it to them';
    return standingOf(board, nation).contracts[area] === corporation ? 'Holds it now' : '';
  };
  return (
    <Panel title="Contracts" icon={<FileSignature size={18} />}>
      <p className="muted">
        Each must be awarded. It is free to give and worth {say`${inForce(board, 'contractCapital')} Capital`} to{' '}
        {say`a corporation`}. Make them pay for it.
      </p>
      {AREAS.map((area) => {
        const Icon = AREA_ICONS[area];
        const holder = sheet.contracts[area];
        const letDown = promisedTo(area).filter((corporation) => corporation !== holder);
        const bids = offersFor(area).length;
        return (
          <button
            key={area}
            type="button"
            className="cu-tile cu-award"
            data-area={area}
            onClick={() => setChoosing(area)}
          >
            <span className="mg-spread">
              <Icon size={16} />
              <span>
                {say(AREA_NAMES[area])} <span className="visually-hidden">contract:</span>
              </span>

              {holder ? <TeamBadge team={holder} /> : <i>By lot, unless you choose</i>}
            </span>
            {bids > 0 && <small data-tone="accent">{plural(bids, 'offer')} for it</small>}
            {letDown.length > 0 && <small data-tone="warn">Promised to {listed(letDown.map(names.team))}</small>}
          </button>
        );
      })}
      {choosing && (
        <Sheet title={`The ${say(AREA_NAMES[choosing])} contract`} onClose={() => setChoosing(undefined)} stacked>
          {offersFor(choosing).map((offer) => (
            <IncomingOffer key={offer.id} decision={offer} />
          ))}
          <TeamPicker
            label="Award it to"
            options={draft.corporations}
            value={sheet.contracts[choosing]}
            onChange={(corporation) => award(choosing, corporation)}
            note={(corporation) => claim(choosing, corporation)}
          />
        </Sheet>
      )}
    </Panel>
  );
}
