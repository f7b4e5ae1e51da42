import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { pageOf, printPage, savePage } from '../../../../client/kit/documents.tsx';
import { must } from '../../../../engine/lists.ts';
import { Panel } from '../../../../megagame/ui/panel.tsx';
import { phaseName } from '../../public/clocks.ts';
import type { FacilitatorView } from '../../public/views.ts';
import { type PublicFacts, useFacts } from '../parts/facts.tsx';
import css from '../parts/paper.css?inline';
import { useSeat } from '../parts/seat.tsx';
import { SnapshotPage } from './snapshot-page.tsx';

/** It is made in the browser from what the console already holds, so it still works when the server has gone. */
export function SnapshotDesk(): ReactNode {
  const facts = useFacts();
  const { say } = facts;
  const secrets = must(useSeat().view.facilitator);
  const name = `Crisis Unknown, ${phaseName(facts.board)}`;
  return (
    <Panel title="A snapshot on paper" icon={<Printer size={18} />}>
      <p>
        Every team’s numbers, cards and objectives, the map, the markets, the {say`Council`} and the crisis, as they
        stand now. Print one as each round begins, and the game can finish on paper whatever happens to the network.
      </p>
      <p className="muted">It holds every secret. This page can still make one after the server has stopped.</p>
      <div className="mg-wrap">
        <Button tone="primary" onClick={() => printPage(snapshotOf(name, facts, secrets))}>
          <Printer size={18} /> Print {phaseName(facts.board)}
        </Button>
        <Button onClick={() => savePage(name, snapshotOf(name, facts, secrets))}>
          <Download size={18} /> Save as a file
        </Button>
      </div>
    </Panel>
  );
}

function snapshotOf(name: string, facts: PublicFacts, secrets: FacilitatorView): string {
  return pageOf(name, css, <SnapshotPage facts={facts} secrets={secrets} />);
}
