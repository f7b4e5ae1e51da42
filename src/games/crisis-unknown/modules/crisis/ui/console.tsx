import { Radar } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { useKept } from '../../../../../client/kit/kept.ts';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { chime } from '../../../../../client/kit/sound.ts';
import { must } from '../../../../../engine/lists.ts';
import { RulingForm, submissionOf } from '../../../../../megagame/ui/fields.tsx';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { hasBegun } from '../../../phases.ts';
import { FRONTS, MODULE_NAMES } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Meter } from '../../../ui/parts/figure.tsx';
import type { ModuleConsole } from '../../../ui/parts/module.tsx';
import { Pages } from '../../../ui/parts/pages.tsx';
import { SceneRows } from '../../../ui/parts/scene-rows.tsx';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { atReckoning, frontPercent, isBeaten, response } from '../public/response.ts';
import { CrisisBulletin, CrisisSummary } from './crisis.tsx';

export const crisisConsole: ModuleConsole = {
  Summary,
  scene: { title: 'Crisis', Scene, order: 2, when: ({ crisis }) => crisis !== null },
  Overlay: Bulletin,
};

const BULLETIN_PAGE_MS = 45_000;

function Summary(): ReactNode {
  const { board } = useFacts();
  const { title, text, breaksIn } = must(useSeat().view.facilitator).crisis;
  const ruling = useDecision('console');
  const [asking, setAsking] = useKept('breaking', false);
  if (board.crisis) return <CrisisSummary crisis={board.crisis} />;
  return (
    <Panel title="The crisis" icon={<Radar size={18} />} aside={<Tag tone="danger">Secret</Tag>}>
      <details>
        <summary>It breaks in round {breaksIn}. Show what it is.</summary>
        <p>
          <b>{title}.</b> {text}
        </p>
      </details>
      {hasBegun(board) && (
        <div className="actions">
          <Button onClick={() => setAsking(true)}>Bring the crisis forward</Button>
        </div>
      )}
      {asking && (
        <Sheet title="Break the crisis now?" onClose={() => setAsking(false)}>
          <RulingForm
            name="breaking"
            verb="Break it"
            submission={(reason) => submissionOf(ruling, { type: 'break-crisis', reason })}
            onDone={() => setAsking(false)}
          >
            <p>It takes over every screen at once, and its rules apply from now on.</p>
          </RulingForm>
        </Sheet>
      )}
    </Panel>
  );
}

function Scene(): ReactNode {
  const { board, say } = useFacts();
  const crisis = atReckoning(must(board.crisis), board);
  return (
    <SceneRows>
      <li className="mg-spread">
        <h2>{crisis.title}</h2>
        <b data-tone={isBeaten(crisis) ? 'good' : 'danger'}>
          Response {response(crisis)} of {crisis.threat}
          {crisis.doubt > 0 && ` ± ${crisis.doubt}`}
        </b>
      </li>
      {FRONTS.map((module) => {
        const percent = frontPercent(crisis.fronts[module]);
        const tone = percent < crisis.leastPercent ? 'danger' : 'good';
        return (
          <li key={module} className="cu-scene-front">
            <span>{say(MODULE_NAMES[module])}</span>
            <Meter
              label={crisis.fronts[module].title}
              value={percent}
              max={100}
              mark={crisis.leastPercent}
              tone={tone}
            />
            <b data-tone={tone}>{percent}%</b>
          </li>
        );
      })}
    </SceneRows>
  );
}

/** The crisis takes over the screen for a while when it breaks. */
function Bulletin(): ReactNode {
  const { board, events } = useFacts();
  const fresh = events.findLast(({ type }) => type === 'crisis' || type === 'phase')?.type === 'crisis';
  const [over, setOver] = useState(false);
  useEffect(() => {
    if (!fresh) return undefined;
    chime('end');
    return () => setOver(false);
  }, [fresh]);
  if (!fresh || over || !board.crisis) return null;
  return (
    <div className="cu-alarm" role="alert">
      <Pages ms={BULLETIN_PAGE_MS} onDone={() => setOver(true)}>
        <div className="cu-centred column">
          <CrisisBulletin crisis={board.crisis} title={<h2>{board.crisis.title}</h2>} />
        </div>
      </Pages>
    </div>
  );
}
