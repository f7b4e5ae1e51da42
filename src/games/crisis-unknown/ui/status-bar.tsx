import { Check, MapPin } from 'lucide-react';
import { type ReactNode, use, useEffect, useRef, useState } from 'react';
import { Button } from '../../../client/kit/button.tsx';
import { Countdown } from '../../../client/kit/countdown.tsx';
import { Explain } from '../../../client/kit/explain.tsx';
import { Confirm } from '../../../client/kit/sheet.tsx';
import { chime } from '../../../client/kit/sound.ts';
import { count, range } from '../../../engine/lists.ts';
import { listed } from '../../../engine/words.ts';
import { phaseClock } from '../../../megagame/public/phases.ts';
import { Tag } from '../../../megagame/ui/panel.tsx';
import { PHASES, phaseOf } from '../phases.ts';
import { unspent } from '../public/modules.ts';
import { POST_NAMES, postOf } from '../public/whereabouts.ts';
import { ROLES } from '../roles.ts';
import { MODULE_UIS } from './modules.ts';
import { useFacts } from './parts/facts.tsx';
import { useDecision, useSeat } from './parts/seat.tsx';
import { Emblem } from './parts/team.tsx';
import { WaitingFor } from './parts/waiting.ts';

/** Who you are, where to be and how long is left. */
export function StatusBar(): ReactNode {
  const { board } = useFacts();
  const { view, clocks, replay } = useSeat();
  const { round, rounds, phase } = board;
  const role = view.seat?.roles[0];
  const deadline = clocks[phaseClock(board)];
  const inRound = PHASES[phase].part === 'round';
  usePhaseChime(replay ? undefined : phase);
  return (
    <div className="cu-status">
      <Identity />
      <div className="cu-status-words" role="status">
        <strong>
          {inRound && `Round ${round} of ${rounds} · `}
          {PHASES[phase].name}
        </strong>
        <span>
          <MapPin size={13} /> {role ? POST_NAMES[postOf(role, { phase })] : 'Watching from the gallery'}
        </span>
      </div>
      {inRound && (
        <span className="cu-rounds" aria-hidden="true">
          {range(rounds).map((index) => (
            <i key={index} data-when={Math.sign(index + 1 - round)} />
          ))}
        </span>
      )}
      {deadline && <Countdown deadline={deadline} />}
      <Ready key={phaseClock(board)} />
    </div>
  );
}

function usePhaseChime(phase: string | undefined): void {
  const chimedFor = useRef(phase);
  useEffect(() => {
    if (chimedFor.current !== phase) chime('phase');
    chimedFor.current = phase;
  }, [phase]);
}

function Identity(): ReactNode {
  const { names } = useFacts();
  const { seat } = useSeat().view;
  if (!seat) return null;
  const roles = listed(seat.roles.map((role) => ROLES[role].name));
  const duties = seat.roles.map((role) => <p key={role}>{ROLES[role].duty}</p>);
  return (
    <Explain className="cu-identity" title={`${names.team(seat.team)}: ${roles}`} detail={duties}>
      <Emblem team={seat.team} />
      <span>
        <bdi>{names.team(seat.team)}</bdi>
        <small>{roles}</small>
      </span>
    </Explain>
  );
}

function Ready(): ReactNode {
  const { board } = useFacts();
  const props = useSeat();
  const { seat, decisions, otherRoles } = props;
  const ready = useDecision('ready');
  const planning = useDecision('sheet') !== undefined;
  const [asking, setAsking] = useState(false);
  if (!ready) {
    if (seat === undefined || !board.ready[seat]) return null;
    const detail = `${use(WaitingFor)} The phase ends then, or when its clock runs out.`;
    return (
      <Explain title="You are ready" detail={detail}>
        <Tag tone="good">
          <Check size={14} /> {count(board.ready, Boolean)}/{board.ready.length}
        </Tag>
      </Explain>
    );
  }
  const asks = decisions.map(({ ask }) => ask);
  const left = [...unspent(board, asks), ...MODULE_UIS.flatMap(({ stillToCome }) => stillToCome?.(props) || [])];
  const finish = (): void => {
    void ready.act({ type: 'ready' });
    // Roles part ways only in Play. Until then one person is ready once.
    for (const { decisions, act } of phaseOf(board).inPlay ? [] : otherRoles) {
      const open = decisions.find(({ ask }) => ask.type === 'ready');
      if (open) void act(open.id, { type: 'ready' });
    }
  };
  return (
    <>
      <Button
        tone={planning && left.length === 0 ? 'primary' : undefined}
        onClick={left.length > 0 ? () => setAsking(true) : finish}
      >
        Ready
      </Button>
      {asking && (
        <Confirm title="Finished already?" verb="Ready anyway" onConfirm={finish} onClose={() => setAsking(false)}>
          <div className="stack">
            <ul className="mg-bullets">
              {left.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
            <p className="muted">You can still act until the phase ends, which may be as soon as everyone is ready.</p>
          </div>
        </Confirm>
      )}
    </>
  );
}
