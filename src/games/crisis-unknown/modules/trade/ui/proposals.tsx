import { Crosshair, HeartHandshake, type LucideIcon, Vote } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { Notice } from '../../../../../megagame/ui/panel.tsx';
import { describeTargets } from '../../../public/describe-effects.ts';
import { get } from '../../../public/lookup.ts';
import type { TeamId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useOpened } from '../../../ui/parts/kept.ts';
import { Picker, TeamPicker } from '../../../ui/parts/pickers.tsx';
import { type Open, useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { Pacts } from '../../map/ui/index.tsx';
import { HOSTILE_ACTS } from '../public/hostility.ts';
import { lastRoundOf, thirdTeams } from '../public/pledges.ts';
import { termsOf } from '../public/terms.ts';
import type { Pledge, TradeAction } from '../public/types.ts';

type Kind = 'peace' | 'vote' | 'target';

interface FormProps {
  desk: Open<'desk'>;
  onClose(): void;
}

const MENU: Record<Kind, { label: string; title: string; Icon: LucideIcon; Form(props: FormProps): ReactNode }> = {
  peace: { label: 'Peace', title: 'Propose peace', Icon: HeartHandshake, Form: PeaceForm },
  vote: { label: 'A vote', title: 'Ask for a vote', Icon: Vote, Form: VoteForm },
  target: { label: 'A common target', title: 'Propose a common target', Icon: Crosshair, Form: TargetForm },
};

/** The usual proposals, each of which makes an ordinary offer. */
export function Proposals(): ReactNode {
  const desk = useDecision('desk');
  const [kind, setKind] = useOpened<Kind>('proposal');
  if (!desk) return null;
  const chosen = kind && MENU[kind];
  const onClose = (): void => setKind(undefined);
  return (
    <>
      <fieldset className="cu-picker cu-proposals">
        <legend className="eyebrow">Propose</legend>
        {Object.entries(MENU).map(([id, { label, Icon }]) => (
          <button key={id} type="button" className="cu-tile" onClick={() => setKind(id as Kind)}>
            <Icon size={18} /> {label}
          </button>
        ))}
      </fieldset>
      {chosen && (
        <Sheet title={chosen.title} onClose={onClose} wide stacked>
          <chosen.Form desk={desk} onClose={onClose} />
        </Sheet>
      )}
    </>
  );
}

function PeaceForm(props: FormProps): ReactNode {
  const { board, say } = useFacts();
  const isCommander = useDecision('pacts') !== undefined;
  return (
    <>
      <p className="muted">
        Until round {lastRoundOf(board, board)} ends, each of you promises the other no hostile act: {say(HOSTILE_ACTS)}
        .
      </p>
      <Recipients {...props} pledge={{ type: 'peace' }} mutual />
      {isCommander ? (
        <Pacts />
      ) : (
        board.nations.includes(props.desk.ask.team) && (
          <Notice>
            For an alliance that the rules enforce, ask your {say`Military Commander`} to offer a pact on the map.
          </Notice>
        )
      )}
    </>
  );
}

function VoteForm(props: FormProps): ReactNode {
  const { board, names, say } = useFacts();
  const { motions } = props.desk.ask;
  const [motion, setMotion] = useState<string>();
  if (motions.length === 0) return <p className="muted">{say`No motion is open in the Council.`}</p>;
  const titleOf = (id: string): string => {
    const { title, targets } = get(board.council.motions, id);
    return `${title} ${describeTargets(targets, names)}`;
  };
  return (
    <>
      <p className="muted">
        {say`A nation`} promises to have a card on the motion when Play ends. It may name its price.
      </p>
      <Picker label="The motion" options={motions} value={motion} onChange={setMotion}>
        {titleOf}
      </Picker>
      {motion && motions.includes(motion) && <Recipients {...props} pledge={{ type: 'vote', motion }} />}
    </>
  );
}

function TargetForm(props: FormProps): ReactNode {
  const { board, names, say } = useFacts();
  const { team: own } = props.desk.ask;
  const [team, setTeam] = useState<TeamId>();
  return (
    <>
      <p className="muted">
        By the end of round {lastRoundOf(board, board)}, each of you promises one hostile act against{' '}
        {team ? names.the.team(team) : 'a third team'}: {say(HOSTILE_ACTS)}.
      </p>
      <TeamPicker
        label="The target"
        options={team ? [team] : thirdTeams(board, own, own)}
        value={team}
        onChange={(choice) => setTeam(team ? undefined : choice)}
        note={team ? () => 'Tap to choose another' : undefined}
      />
      {team && <Recipients {...props} pledge={{ type: 'target', team }} mutual />}
    </>
  );
}

/** The teams to which the proposal can go. */
function Recipients({ desk, pledge, mutual, onClose }: FormProps & { pledge: Pledge; mutual?: true }): ReactNode {
  const { sending, view } = useSeat();
  const { team } = desk.ask;
  const offerTo = (to: TeamId): TradeAction => ({
    type: 'offer',
    to,
    give: termsOf({}, mutual ? [pledge] : []),
    want: termsOf({}, [pledge]),
  });
  const { nations, corporations } = view.public;
  const teams = nations.includes(team) ? [...nations, ...corporations] : [...corporations, ...nations];
  const others = teams.filter((other) => other !== team);
  const options = others.filter((other) => !desk.refusal(offerTo(other)));
  const send = async (to: TeamId): Promise<void> => {
    if (!sending && (await desk.act(offerTo(to)))) onClose();
  };
  if (options.length === 0) return <Notice tone="warn">{desk.refusal(offerTo(others[0] ?? team))}</Notice>;
  return <TeamPicker label="Tap a team to send it" options={options} value={null} onChange={send} />;
}
