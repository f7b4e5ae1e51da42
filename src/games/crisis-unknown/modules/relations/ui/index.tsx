import type { ReactNode } from 'react';
import { HouseMark, RulesSection } from '../../../../../client/kit/rules.tsx';
import type { ModuleUi } from '../../../ui/parts/module.tsx';
import { TEMPERAMENTS } from '../public/temperaments.ts';
import { BrokenPromiseAlert } from './memories.tsx';

export { Memories, Reputation } from './memories.tsx';
export { RelationsRecord } from './record.tsx';

export const relationsUi: ModuleUi = { Alert: BrokenPromiseAlert, Rules };

function Rules(): ReactNode {
  return (
    <RulesSection title="Trust and temperaments">
      <p>
        Every team remembers what it has seen: promises, attacks, votes, favours, help with the crisis and exposés. Your
        Team tab has your own memories. An autopilot goes by its own, and knows nothing that its team has not seen.
      </p>
      <p>
        A team to which a promise was broken may denounce the liar, in that round or the next. Only the truth can be
        told this way, so everyone believes it, and autopilots do it at once. A liar’s word is then worth almost
        nothing. Gifts will not mend that, but keeping promises that matter, round after round, will. <HouseMark />
      </p>
      <p>Each autopilot team has a temperament, drawn by lot and named only at the debrief.</p>
      <ul>
        {Object.values(TEMPERAMENTS).map(({ name, text }) => (
          <li key={name}>
            <strong>{name}.</strong> {text}
          </li>
        ))}
      </ul>
    </RulesSection>
  );
}
