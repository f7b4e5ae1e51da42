import { Crosshair, KeyRound, Siren } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Explain, Sum } from '../../../../../client/kit/explain.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { capitalised, listed, plural, signed } from '../../../../../engine/words.ts';
import { Notice, Panel } from '../../../../../megagame/ui/panel.tsx';
import { standingOf } from '../../../public/board.ts';
import { holds } from '../../../public/conditions.ts';
import { get } from '../../../public/lookup.ts';
import { figure, inForce, total } from '../../../public/numbers.ts';
import { AREA_NAMES, AREAS, type Area } from '../../../public/terms.ts';
import { Amount } from '../../../ui/parts/amount.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Meter } from '../../../ui/parts/figure.tsx';
import { AREA_ICONS } from '../../../ui/parts/icons.ts';
import { TeamPicker } from '../../../ui/parts/pickers.tsx';
import { StabilityGauge } from '../../../ui/parts/stability.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { missionsOf } from '../../operations/public/missions.ts';
import { espionageWorth, projectedStability } from '../public/sheet.ts';
import type { SheetDraft } from './draft.ts';

export interface DraftProps {
  draft: SheetDraft;
}

interface AreaPanelProps {
  area: Area;
  aside?: ReactNode;
  children: ReactNode;
}

export function AreaPanel({ area, aside, children }: AreaPanelProps): ReactNode {
  const { say } = useFacts();
  const Icon = AREA_ICONS[area];
  return (
    <div data-area={area}>
      <Panel title={say(AREA_NAMES[area])} icon={<Icon size={18} />} aside={aside}>
        {children}
      </Panel>
    </div>
  );
}

type FieldProps = DraftProps & { field: Exclude<Area, 'diplomacy'> | 'relief'; label: string; children: ReactNode };

function Field({ draft, field, label, children }: FieldProps): ReactNode {
  return (
    <Amount label={label} {...draft.amount({ field })}>
      <small>{children}</small>
    </Amount>
  );
}

export function Government({ draft }: DraftProps): ReactNode {
  const { say } = useFacts();
  const facts = useFacts();
  const { board, reference } = facts;
  const { nation, sheet } = draft;
  const unmet = get(reference.nations, nation).obligations.filter(
    ({ condition }) => !holds(facts, condition, { self: nation }),
  );
  const projected = projectedStability(board, nation, sheet, say);
  const ceiling = inForce(board, 'stabilityCeiling', nation);
  const shielded = total(projectedStability(board, nation, sheet, say, 1)) === ceiling;
  return (
    <AreaPanel area="government">
      <Field draft={draft} field="government" label={say`Government`}>
        {say`Each point adds 1 stability. Unrest starts at`} {figure(inForce(board, 'unrestAt', nation))}.
      </Field>
      <StabilityGauge nation={nation} projected={total(projected)} />
      {unmet.length > 0 && (
        <Notice tone="warn">
          Unmet obligations cost you as the round ends: {listed(unmet.map(({ title }) => `“${title}”`))}. The Team tab
          says what they ask.
        </Notice>
      )}
      {shielded && (
        <Notice>
          {say`Stability stops at`} {signed(ceiling)}. The rest only shields you from spies.
        </Notice>
      )}
    </AreaPanel>
  );
}

export function Military({ draft }: DraftProps): ReactNode {
  const { board, say } = useFacts();
  const cost = (rule: 'moveCost' | 'baseCost'): number => inForce(board, rule, draft.nation);
  return (
    <AreaPanel area="military">
      <Field draft={draft} field="military" label={say`Military`}>
        {say`Your Commander’s orders. A move costs`} {cost('moveCost')}, a base {cost('baseCost')}.
      </Field>
    </AreaPanel>
  );
}

export function Espionage({ draft }: DraftProps): ReactNode {
  const { board, names, say } = useFacts();
  const [choosing, setChoosing] = useState(false);
  const { nation, sheet } = draft;
  const worth = espionageWorth(board, nation, sheet);
  const aim = (target: string): void => {
    void draft.edit({ field: 'target', nation: target });
    setChoosing(false);
  };
  return (
    <AreaPanel area="espionage">
      <Field draft={draft} field="espionage" label={say`Espionage`}>
        {worth > 0
          ? say`${capitalised(names.the.team(sheet.target))} loses ${worth} stability, and is not told who did it.`
          : say`Each point takes 1 stability from one rival, in secret.`}
      </Field>
      <Button onClick={() => setChoosing(true)}>
        <Crosshair size={16} />{' '}
        {sheet.target ? (
          <>
            Target: <TeamBadge team={sheet.target} />
          </>
        ) : (
          'Choose a target'
        )}
      </Button>
      {choosing && (
        <Sheet title="Whom do you undermine?" onClose={() => setChoosing(false)}>
          <TeamPicker
            label="Target"
            options={draft.nations.filter((other) => other !== nation)}
            value={sheet.target}
            onChange={aim}
            note={(other) => say`Stability ${signed(standingOf(board, other).stability)}`}
          />
        </Sheet>
      )}
    </AreaPanel>
  );
}

export function Operations({ draft }: DraftProps): ReactNode {
  const { say } = useFacts();
  const open = missionsOf(useFacts(), draft.nation).map(({ operation }) => operation);
  return (
    <Panel title="Special operations" icon={<KeyRound size={18} />}>
      <p className="muted">Set aside for your {say`Intelligence Officer`} to spend in Play.</p>
      {AREAS.map((area) => {
        const prices = open
          .filter((operation) => operation.area === area)
          .map(({ title, cost }) => ({ label: title, value: cost }));
        const note = prices.length > 0 && (
          <Explain title={`What ${say(AREA_NAMES[area])} pays for`} detail={<Sum terms={prices} />}>
            {plural(prices.length, 'operation')}, from {Math.min(...prices.map((price) => price.value))}
          </Explain>
        );
        return (
          <Amount
            key={area}
            label={`${say(AREA_NAMES[area])} operations`}
            note={note}
            {...draft.amount({ field: 'operations', area })}
          >
            {say(AREA_NAMES[area])}
          </Amount>
        );
      })}
    </Panel>
  );
}

export function Relief({ draft }: DraftProps): ReactNode {
  const front = useFacts().board.crisis?.fronts.planning;
  if (!front) return null;
  return (
    <div data-area="relief">
      <Panel title={front.title} icon={<Siren size={18} />}>
        <Field draft={draft} field="relief" label="Crisis relief">
          Given to the crisis. The world has raised {front.progress} of the {front.need} that it needs.
        </Field>
        <Meter label="With your relief" value={front.progress + draft.sheet.relief} max={front.need} tone="danger" />
      </Panel>
    </div>
  );
}
