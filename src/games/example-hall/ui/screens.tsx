import type { ReactNode } from 'react';
import type { Screens } from '../../../client/kit/contract.ts';
import { Stepper } from '../../../client/kit/controls.tsx';
import { Prompt } from '../../../client/kit/prompt.tsx';
import { RulesSection } from '../../../client/kit/rules.tsx';
import { TextForm } from '../../../client/kit/text-form.tsx';
import { phaseClock, phaseTitle } from '../../../megagame/public/phases.ts';
import { LONGEST_TEXT } from '../../../megagame/public/requests.ts';
import { Bullets, Panel } from '../../../megagame/ui/panel.tsx';
import { ReadyButton } from '../../../megagame/ui/ready-button.tsx';
import { useOpenDecisions, useTable } from '../../../megagame/ui/table-context.tsx';
import { narrate } from '../public/narrate.ts';
import { type FloodPlainPublic, PHASES } from '../public/types.ts';
import { Towns, withTable } from './parts.tsx';

export const screens: Screens<FloodPlainPublic> = {
  Table: withTable(Table),
  Final: withTable(Towns),
  Rules: () => (
    <RulesSection title="Three floods">
      In each Council a town earns 4 coins, its Mayor gives to the levee in secret, and its Envoy may plead for 2 more.
      If the river then tops the levee, every town loses half of what it kept. The richest wins.
    </RulesSection>
  ),
  narrate,
  loadHall: async () => (await import('./console.tsx')).hallScreens,
};

function Table(): ReactNode {
  const { view, events, clocks } = useTable<FloodPlainPublic>();
  const board = view.public;
  const [gift] = useOpenDecisions<{ coins: number }>('gift');
  const [plea] = useOpenDecisions('plea');
  const give = (coins: number): void => void gift?.act({ type: 'give', coins });
  const plead = async (text: string): Promise<boolean> => (await plea?.act({ type: 'plead', text })) ?? false;
  return (
    <>
      <Prompt title={phaseTitle(PHASES[board.phase], board.round)} deadline={clocks[phaseClock(board)]}>
        <ReadyButton waitingFor="Waiting for the other towns." />
      </Prompt>
      <div className="mg-columns mg-page">
        {gift && (
          <Panel title="Your gift to the levee">
            <Stepper label="Gift" value={view.team?.gift ?? 0} min={0} max={gift.ask.coins} onChange={give} />
          </Panel>
        )}
        {plea && <TextForm label="Plead for relief" verb="Plead" longest={LONGEST_TEXT} onSubmit={plead} />}
        <Towns />
        <Panel title="News">
          <Bullets items={events.map(narrate).toReversed()} />
        </Panel>
      </div>
    </>
  );
}
