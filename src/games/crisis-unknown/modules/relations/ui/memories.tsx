import { BookUser, Megaphone, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../../../client/kit/button.tsx';
import { capitalised, plural } from '../../../../../engine/words.ts';
import { Bullets, Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import type { TeamId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useKeptFor } from '../../../ui/parts/kept.ts';
import { useDecision, useSeat, useTeam } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { describeDeed } from '../public/describe.ts';
import { type Dossier, dossiersOf } from '../public/dossiers.ts';
import { memoryOf } from '../public/memories.ts';
import { opinionsOf } from '../public/opinions.ts';
import { EVEN_TRAITS } from '../public/temperaments.ts';
import { trustVerdict } from './verdicts.ts';
import './relations.css';

/** The teams that are shown before the rest are asked for. */
const FOREMOST = 4;

/** What the viewer's team has seen the others do. */
export function Memories(): ReactNode {
  const { board } = useFacts();
  const dossiers = dossiersOf(useTeam().memories, board.round, EVEN_TRAITS);
  const rest = dossiers.slice(FOREMOST);
  return (
    <Panel title="What you remember" icon={<BookUser size={18} />} className="cu-memories">
      {dossiers.length === 0 ? (
        <p className="muted">
          Nothing yet. Promises, attacks and favours will be noted here, as other teams note yours.
        </p>
      ) : (
        <Dossiers of={dossiers.slice(0, FOREMOST)} />
      )}
      {rest.length > 0 && (
        <details>
          <summary>{plural(rest.length, 'more team')}</summary>
          <Dossiers of={rest} />
        </details>
      )}
    </Panel>
  );
}

function Dossiers({ of }: { of: readonly Dossier[] }): ReactNode {
  const { say } = useFacts();
  return (
    <ul className="plain-list mg-rows">
      {of.map(({ team, memories }) => (
        <li key={team} className="one-column">
          <div className="mg-spread">
            <TeamBadge team={team} />
            <Reputation team={team} />
          </div>
          <Bullets items={memories.map((memory) => capitalised(describeDeed(memory, say)))} />
          <Denounce team={team} />
        </li>
      ))}
    </ul>
  );
}

/** What a team's word is worth by the viewer's memories, if that is more or less than a stranger's. */
export function Reputation({ team }: { team: TeamId }): ReactNode {
  const { board } = useFacts();
  const opinion = opinionsOf(useTeam().memories, board.round, EVEN_TRAITS).get(team);
  const verdict = opinion && trustVerdict(opinion.trust);
  return (
    verdict && (
      <span className="cu-reputation">
        <Tag tone={verdict.tone}>{verdict.words}</Tag>
      </span>
    )
  );
}

function Denounce({ team }: { team: TeamId }): ReactNode {
  const { names } = useFacts();
  const { sending } = useSeat();
  const desk = useDecision('desk');
  if (!desk?.ask.denounceable.includes(team)) return null;
  return (
    <Button
      aria-label={`Denounce ${names.the.team(team)}`}
      disabled={sending}
      onClick={() => desk.act({ type: 'denounce', team })}
    >
      <Megaphone size={16} /> Denounce
    </Button>
  );
}

/** Offers to tell the world of a broken promise, until it has been told or the player lets it pass. */
export function BrokenPromiseAlert(): ReactNode {
  const { names } = useFacts();
  const { view, replay } = useSeat();
  const liars = useDecision('desk')?.ask.denounceable ?? [];
  const [passed, setPassed] = useKeptFor<string[]>('game', 'lies let pass', []);
  const lieOf = (team: TeamId): string =>
    `${team} ${memoryOf(view.team?.memories ?? [], team, 'broke-promise')?.round}`;
  const liar = liars.find((team) => !passed.includes(lieOf(team)));
  if (liar === undefined || replay) return null;
  return (
    <div key={liar} className="cu-alert cu-lie row" data-tone="warn">
      <p role="alert">{capitalised(names.the.team(liar))} broke its word.</p>
      <Denounce team={liar} />
      <IconButton label="Let it pass" onClick={() => setPassed([...passed, lieOf(liar)])}>
        <X size={18} />
      </IconButton>
    </div>
  );
}
