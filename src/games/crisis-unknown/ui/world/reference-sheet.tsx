import { PHASES, type Phase } from '../../phases.ts';
import { describeCause } from '../../public/causes.ts';
import './world.css';
import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKept } from '../../../../client/kit/kept.ts';
import { signed } from '../../../../engine/words.ts';
import { Panel } from '../../../../megagame/ui/panel.tsx';
import { phaseSeconds } from '../../public/clocks.ts';
import { describePlace } from '../../public/describe-effects.ts';
import { explain, inForce, RULE_KEYS, RULES, type Rule } from '../../public/numbers.ts';
import { FRONTS, MODULE_NAMES, type TeamId } from '../../public/terms.ts';
import { useFacts } from '../parts/facts.tsx';
import { Figure } from '../parts/figure.tsx';
import { MODULE_ICONS } from '../parts/icons.ts';
import { useSeat } from '../parts/seat.tsx';
import { ThisGame } from './this-game.tsx';

/** Every house number as it stands for this viewer's team. */
export function ReferenceSheet(): ReactNode {
  const { board, names, say } = useFacts();
  const { view, reference } = useSeat();
  const team = view.team?.id;
  const [sought, setSought] = useKept('number sought', '');
  const modifiersOf = (rule: Rule): typeof board.modifiers =>
    board.modifiers.filter((modifier) => modifier.rule === rule && (!team || [null, team].includes(modifier.team)));
  // A bonus that is zero for everyone is no part of the game yet.
  const matters = (rule: Rule): boolean =>
    board.numbers[rule] !== 0 || reference.numbers[rule] !== 0 || modifiersOf(rule).length > 0;
  const rules = RULE_KEYS.filter(
    (rule) => matters(rule) && say(RULES[rule].label).toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <div className="mg-page">
      <div className="mg-columns cu-reference-head">
        <p className="muted">
          The numbers in force{team && ` for ${names.the.team(team)}`}. Those in amber differ from the standard; tap one
          to see why.
        </p>
        <input
          type="search"
          aria-label="Find a number"
          placeholder="Find a number"
          value={sought}
          onChange={(event) => setSought(event.target.value)}
        />
      </div>
      {rules.length === 0 && <p className="cu-sealed">No number goes by that name.</p>}
      <div className="cu-masonry">
        {FRONTS.map((module) => {
          const Icon = MODULE_ICONS[module];
          const own = rules.filter((rule) => RULES[rule].module === module);
          if (own.length === 0) return null;
          return (
            <Panel key={module} title={say(MODULE_NAMES[module])} icon={<Icon size={18} />}>
              <ul className="plain-list mg-rows cu-numbers">
                {own.map((rule) => (
                  <li key={rule} className="mg-spread">
                    <div>
                      {say(RULES[rule].label)}
                      {board.numbers[rule] !== reference.numbers[rule] && (
                        <small>{signed(board.numbers[rule] - reference.numbers[rule])}: changed by a facilitator</small>
                      )}
                      {modifiersOf(rule).map(({ amount, team: whose, place, until, cause }, index) => (
                        <small key={index}>
                          {signed(amount)}
                          {place && ` in ${describePlace(place, names)}`}
                          {whose && !team && ` for ${names.the.team(whose)}`}: {describeCause(cause, names)}
                          {until !== null && `, to the end of round ${until}`}
                        </small>
                      ))}
                    </div>
                    <Value rule={rule} team={team} standard={reference.numbers[rule]} />
                  </li>
                ))}
              </ul>
            </Panel>
          );
        })}
        {sought.trim() === '' && <ThisGame />}
        {sought.trim() === '' && !board.daily && <Clocks />}
      </div>
    </div>
  );
}

function Clocks(): ReactNode {
  const { board, reference } = useFacts();
  const { clocks } = reference;
  const timed = (Object.keys(PHASES) as Phase[]).filter((phase) => PHASES[phase].pace === 'timed');
  const lengths = {
    ...Object.fromEntries(
      timed.map((phase) => [
        `${PHASES[phase].name}, this round`,
        phaseSeconds(clocks, phase, board.round, board.rounds),
      ]),
    ),
    'A pulse of orders': clocks.pulse,
    'A bid for turn order': clocks.bid,
    'A place in the queue': clocks.place,
    'A turn at the markets': clocks.purchase,
    'Choosing a project': clocks.project,
    'A Partnerships turn': clocks.partnershipTurn,
  };
  return (
    <Panel title="Clocks" icon={<Timer size={18} />}>
      <ul className="plain-list mg-rows cu-numbers">
        {Object.entries(lengths).map(([label, seconds]) => (
          <li key={label} className="mg-spread">
            {label} <b>{seconds === 0 ? 'Off' : seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`}</b>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Value({ rule, team, standard }: { rule: Rule; team: TeamId | undefined; standard: number }): ReactNode {
  const { board, say } = useFacts();
  const amendment = board.numbers[rule] - standard;
  const lines = [
    { label: 'Standard', amount: standard },
    ...(amendment === 0 ? [] : [{ label: 'Changed by a facilitator', amount: amendment }]),
    ...explain(board, rule, team).slice(board.numbers[rule] === 0 ? 0 : 1),
  ];
  return (
    <b data-tone={inForce(board, rule, team) === standard ? undefined : 'warn'}>
      <Figure title={say(RULES[rule].label)} lines={lines} />
    </b>
  );
}
