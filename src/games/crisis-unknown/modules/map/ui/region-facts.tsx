import type { ReactNode } from 'react';
import { capitalised, listed } from '../../../../../engine/words.ts';
import { Notice } from '../../../../../megagame/ui/panel.tsx';
import { cityOf } from '../../../public/board.ts';
import { markText } from '../../../public/describe-conditions.ts';
import { callSign, unitName } from '../../../public/ledger.ts';
import { get } from '../../../public/lookup.ts';
import { inForce } from '../../../public/numbers.ts';
import type { City } from '../../../public/reference.ts';
import { phrase } from '../../../public/say.ts';
import type { RegionId } from '../../../public/terms.ts';
import { theaterName } from '../../../public/theaters.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useSeat } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { JOINT_LANDING } from '../../crisis/public/hazards.ts';
import { cityIn } from '../public/combat.ts';
import type { Unit } from '../public/types.ts';
import { Counter } from './counter.tsx';
import { unitsShown } from './pieces.tsx';
import { useMapScreen } from './screen-state.ts';
import { type Claim, claimOn } from './terrain.tsx';

const CLAIMS: Record<Claim['by'], string> = {
  homeland: 'Homeland of',
  influence: 'Aligned with',
  occupation: 'Occupied by',
  control: 'Controlled by',
};

const HAZARDS = {
  stations: phrase`A station: any nation’s unit here at the end of a round helps against the crisis.`,
  contagion: phrase`Infected: any nation’s army here at the end of a round contains the outbreak.`,
  floods: phrase`The surge comes here as this round ends. Any nation’s unit here or offshore holds it back.`,
  landings: phrase`A landing site: it adds 1 as a round ends with one nation’s unit here, and ${JOINT_LANDING} with two nations’.`,
  convoys: phrase`A sea lane: the nation that controls it as a round ends helps against the crisis, and is paid.`,
  uprising: 'Rogue forces rise here, and attack any unit that shares their region.',
};

/** All that this viewer knows of a region, around the orders that can be given there. */
export function RegionFacts({ region: id, children }: { region: RegionId; children?: ReactNode }): ReactNode {
  const facts = useFacts();
  const { board, reference, names } = facts;
  const { plan } = useMapScreen();
  const region = get(reference.regions, id);
  const city = cityIn(id, reference);
  const claim = claimOn(facts, region);
  const bases = board.map.bases.filter((base) => base.region === id).map(({ nation }) => names.team(nation));
  const units = unitsShown(board.map.units, plan?.after ?? []).filter((unit) => unit.region === id);
  return (
    <>
      <p className="cu-region-facts row wrap">
        <span>
          {region.terrain === 'sea' ? 'Sea' : 'Land'} in {theaterName(reference, region.theater)}
        </span>
        {claim && !city && (
          <span>
            {CLAIMS[claim.by]} <TeamBadge team={claim.nation} />
          </span>
        )}
        {bases.length > 0 && <span>Bases: {listed(bases)}</span>}
      </p>
      {city && <CityFacts city={city} />}
      {region.rugged && (
        <Notice tone="warn">
          Rugged: it costs {names.say`${inForce(board, 'ruggedCost', plan?.nation)} Military`} to enter, and a defender
          adds {inForce(board, 'ruggedDefence', plan?.nation)}.
        </Notice>
      )}
      {board.crisis?.regions.includes(id) && <Notice tone="danger">{names.say(HAZARDS[board.crisis.hazard])}</Notice>}
      {units.length > 0 && (
        <ul className="plain-list cu-picker" aria-label="Units">
          {units.map((unit) => (
            <li key={unit.id}>
              <UnitHere unit={unit} />
            </li>
          ))}
        </ul>
      )}
      {children}
      <p className="muted">Borders {listed(region.neighbours.map(names.the.region))}.</p>
    </>
  );
}

function CityFacts({ city }: { city: City }): ReactNode {
  const { board, names, say } = useFacts();
  const influence = useSeat().view.team?.nation?.influence;
  const { holder, occupier, garrison, ruined } = cityOf(board, city.id);
  if (ruined)
    return (
      <Notice tone="danger">
        {city.name} lies in ruins. Any {say`Intelligence Officer`} can rebuild it.
      </Notice>
    );
  const marks = board.marks.filter((mark) => mark.city === city.id).map(({ mark }) => markText(mark, names));
  return (
    <p className="cu-region-facts row wrap">
      <b>{city.name}</b>
      <span>
        {holder ? (
          <>
            Aligned with <TeamBadge team={holder} />
          </>
        ) : (
          'Unaligned'
        )}
      </span>
      <span>
        {occupier ? (
          <>
            Occupied by <TeamBadge team={occupier} />
          </>
        ) : (
          `Garrison ${garrison}`
        )}
      </span>
      {influence && (
        <span>
          {say`Your influence`} {influence[city.id] ?? 0}
        </span>
      )}
      {marks.length > 0 && <span>It is {listed(marks)}</span>}
    </p>
  );
}

function UnitHere({ unit }: { unit: Unit }): ReactNode {
  const { board, names } = useFacts();
  const { plan, command, show } = useMapScreen();
  const own = unit.owner === plan?.nation;
  const known = own || !board.nations.includes(unit.owner);
  const power = unit.seen === null ? 'Power unknown' : `Power ${unit.seen}${known ? '' : ' when last seen'}`;
  const face = (
    <>
      <Counter {...unit} power={unit.seen} />
      <span>
        {own ? callSign(unit.id) : capitalised(unitName(unit.id, names))}
        <small className="cu-under">{unit.aboard ? `${power}, at sea` : power}</small>
      </span>
    </>
  );
  if (!own || !command) return <div className="cu-unit">{face}</div>;
  return (
    <button type="button" className="cu-tile cu-unit" onClick={() => show({ unit: unit.id })}>
      {face}
    </button>
  );
}
