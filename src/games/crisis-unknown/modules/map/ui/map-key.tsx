import { Biohazard, Circle, Coins, Crosshair, Diamond, Flag, Hexagon, Mountain, Radiation, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Explain } from '../../../../../client/kit/explain.tsx';
import { capitalised } from '../../../../../engine/words.ts';
import { UNIT_KINDS } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Counter } from './counter.tsx';
import { SITES } from './sites.tsx';

const ON_A_PICTURE = [
  { Icon: Hexagon, meaning: 'Land. A line joins each two regions that border' },
  { Icon: Circle, meaning: 'A sea' },
  { Icon: Coins, meaning: 'A market, in the colour of its leader' },
];

export function MapKey({ owner }: { owner: string }): ReactNode {
  const { board, reference, say } = useFacts();
  const hazard = board.crisis?.hazard;
  const isEarth = !reference.mapPicture;
  const site = hazard && SITES[hazard];
  const signs = [
    ...(isEarth ? [] : ON_A_PICTURE),
    { Icon: Diamond, meaning: say`A neutral city, in the colour of the nation that controls it` },
    { Icon: Flag, meaning: 'A base' },
    { Icon: Mountain, meaning: 'Ridges are rugged ground' },
    { Icon: Swords, meaning: 'A battle this round' },
    { Icon: Crosshair, meaning: say`A warhead is aimed here: red once it can be fired` },
    { Icon: Radiation, meaning: 'A ruined city' },
    ...(hazard === 'contagion' ? [{ Icon: Biohazard, meaning: 'The outbreak' }] : []),
    ...(site ? [site] : []),
  ];
  const key = (
    <ul className="plain-list cu-key">
      <li>
        {UNIT_KINDS.map((kind) => (
          <span key={kind}>
            <Counter owner={owner} kind={kind} power={kind === 'army' ? 2 : 0} /> {capitalised(kind)}
          </span>
        ))}
      </li>
      <li>The ringed number is power: your own, or another’s when it last fought.</li>
      <li>A blue tag is somewhere that the chosen unit can go, and its cost in {say`Military`}.</li>
      <li>Strong colour is a homeland, and faint colour a city or a sea that {say`a nation`} controls.</li>
      {signs.map(({ Icon, meaning }) => (
        <li key={say(meaning)}>
          <Icon size={16} /> {say(meaning)}
        </li>
      ))}
      {isEarth && <li className="muted">Made with Natural Earth.</li>}
    </ul>
  );
  return (
    <Explain className="button" title="Key to the map" detail={key}>
      Key
    </Explain>
  );
}
