import { X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { IconButton } from '../../../client/kit/button.tsx';
import type { TableProps } from '../../../client/kit/contract.ts';
import { shownEvents } from '../../../client/kit/report.ts';
import { Confirm } from '../../../client/kit/sheet.tsx';
import { at } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { replay } from '../public/replay.ts';
import type { IncreillPublic } from '../public/types.ts';
import { Board, type Overlay } from './board.tsx';
import { Bulletin } from './bulletin.tsx';
import { Caption } from './caption.tsx';
import { fortunesOf, tellFortunes } from './fortunes.ts';
import { Parties } from './parties.tsx';
import { usePlanning } from './planning.ts';
import type { Scene } from './scenes.ts';
import { Legend } from './score-sum.tsx';
import { doubtAbout } from './second-thought.ts';
import { useTelling } from './telling.ts';
import { TileCard } from './tile-card.tsx';
import { Timeline } from './timeline.tsx';
import { DriftWarning, TurnPrompt } from './turn-prompt.tsx';

export function Table(table: TableProps<IncreillPublic>): ReactNode {
  const { view, events, reference, seat, decisions, sending, act } = table;
  const telling = useTelling(events);
  const { scene } = telling;
  const past = useMemo(() => (scene ? events.slice(0, scene.upTo) : events), [scene, events]);
  shownEvents.useReport(past.length);
  const position = useMemo(
    () => (past === events ? view.public : replay(past, view.public.parties.length, reference)),
    [past, events, view, reference],
  );
  const { world: conditions, parties } = position;
  const active = !scene ? view.public.active : scene.subject.type === 'travelled' ? scene.subject.seat : null;
  const playing = seat !== undefined && at(parties, seat).members > 0;
  const followed: Seat = playing ? seat : (active ?? view.public.active ?? seat ?? 0);
  const party = at(parties, followed);
  const turn = scene ? undefined : decisions[0]?.id;
  const planning = usePlanning({ world: conditions, party }, turn, table);
  const { plan, cursor } = planning;
  const fortunes = seat === undefined ? undefined : fortunesOf(seat, past);
  const atCamp = plan.steps.length === 0 && cursor === plan.tile;

  const [overlay, setOverlay] = useState<Overlay>();
  const [recalled, setRecalled] = useState<Scene>();
  const [doubted, setDoubted] = useState<string>();
  const shown = scene ?? (recalled?.round === conditions.round ? recalled : undefined);
  const resume = (): void => {
    telling.skip();
    setRecalled(undefined);
  };
  const recall = (wanted: Scene): void => {
    telling.skip();
    setRecalled(!scene && wanted.upTo === shown?.upTo ? undefined : wanted);
  };

  const send = (): unknown => turn && !sending && act(turn, { steps: plan.steps });
  const doubt = turn ? doubtAbout(planning, reference) : undefined;
  const end = (): unknown => (doubt ? setDoubted(turn) : send());

  return (
    <>
      <div className="inc-prompt">
        <TurnPrompt table={table} planning={planning} telling={telling} onEnd={end} />
      </div>
      <div className="inc-table">
        <Timeline conditions={conditions} content={reference} />
        <Parties table={table} position={position} active={active} onLay={setOverlay} />
        <Bulletin
          scenes={telling.scenes.filter(({ round, upTo }) => round === conditions.round && upTo <= past.length)}
          shown={shown}
          seat={seat}
          onRecall={recall}
        />
        <Board
          {...{ table, past, position, active, followed, planning, fortunes, overlay }}
          scene={shown}
          onOverlay={setOverlay}
          onTouch={resume}
          onEnd={end}
        />
        {playing && view.public.active !== null && <DriftWarning planning={planning} />}
        <section className="inc-dock" aria-label={shown ? 'What is happening' : 'The chosen tile'}>
          {shown ? (
            <Caption key={shown.upTo} scene={shown} narration={table} />
          ) : (
            <TileCard
              planning={planning}
              content={reference}
              news={fortunes && atCamp ? tellFortunes(fortunes) : undefined}
            />
          )}
          {!shown && <Legend />}
          {shown && !scene && <IconButton icon={X} size={18} label="Back to the chosen tile" onClick={resume} />}
        </section>
      </div>
      {doubt && doubted === turn && <Confirm {...doubt} onConfirm={send} onClose={() => setDoubted(undefined)} />}
    </>
  );
}
