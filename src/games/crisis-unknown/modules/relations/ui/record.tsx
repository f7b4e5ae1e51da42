import type { ReactNode } from 'react';
import { at, best, groupBy, must } from '../../../../../engine/lists.ts';
import { capitalised, percent } from '../../../../../engine/words.ts';
import { recall } from '../../../public/reasons.ts';
import type { Say } from '../../../public/say.ts';
import type { TeamId } from '../../../public/terms.ts';
import type { PublicFacts } from '../../../ui/parts/facts.tsx';
import { describeDeed } from '../public/describe.ts';
import { type Dossier, dossiersOf } from '../public/dossiers.ts';
import { TEMPERAMENTS } from '../public/temperaments.ts';
import { describeFeeling } from './verdicts.ts';
import './relations.css';

/** The goodwill, either way, that is worth a mention beside a team's name. */
const MARKED = 0.15;

interface Headed {
  heading: string;
  dossier: Dossier;
  grounds: string;
}

interface RecordProps {
  facts: PublicFacts;
  /** The teams that had a person on them. The game knows what they saw, and not what they thought. */
  played: readonly TeamId[];
  own?: TeamId | undefined;
}

/** What each team thought of whom, and why, in plain markup that can be saved too. */
export function RelationsRecord({ facts: { board, names }, played, own }: RecordProps): ReactNode {
  const teams = must(board.debrief).relations.map(({ team, temperament: id, memories }) => {
    const temperament = TEMPERAMENTS[id];
    const dossiers = dossiersOf(memories, board.round, temperament.traits);
    return { team, temperament, dossiers, isPlayed: played.includes(team) };
  });
  const ofOwn = teams.flatMap(({ team, temperament, dossiers, isPlayed }) => {
    const dossier = dossiers.find((one) => one.team === own);
    if (!dossier || isPlayed) return [];
    const grounds = dossier.memories.map((memory) => recall(memory, names, own)).join(' ');
    return { heading: `${names.team(team)}, ${temperament.name}`, dossier, grounds: `“${grounds}”` };
  });
  const gist = (dossiers: readonly Dossier[]): string => {
    const [friend, foe] = [1, -1].map((way) =>
      best(
        dossiers.filter(({ goodwill }) => way * goodwill >= MARKED),
        ({ goodwill }) => way * goodwill,
      ),
    );
    const parts = [
      friend && `Liked ${names.the.team(friend.team)} best.`,
      foe && `Resented ${names.the.team(foe.team)} most.`,
    ];
    return parts.filter(Boolean).join(' ') || 'Had no strong feelings.';
  };
  return (
    <>
      {ofOwn.length > 0 && (
        <section className="cu-opinions">
          <h2>What the autopilots thought of you</h2>
          <Opinions
            of={ofOwn.toSorted((one, other) => Math.abs(other.dossier.goodwill) - Math.abs(one.dossier.goodwill))}
            judged
          />
        </section>
      )}
      <section className="cu-opinions">
        <h2>Who thought what of whom</h2>
        {teams.map(({ team, temperament, dossiers, isPlayed }) => (
          <details key={team}>
            <summary>
              <b>
                <bdi>{names.team(team)}</bdi>
                {!isPlayed && `, ${temperament.name}`}
              </b>{' '}
              <small>{isPlayed ? 'Not an autopilot: this is what it saw.' : gist(dossiers)}</small>
            </summary>
            {!isPlayed && <p className="muted">{temperament.text}</p>}
            {dossiers.length === 0 ? (
              <p>It saw nothing to remember.</p>
            ) : (
              <Opinions
                of={dossiers.map((dossier) => ({
                  heading: names.team(dossier.team),
                  dossier,
                  grounds: groundsOf(dossier, names.say),
                }))}
                judged={!isPlayed}
              />
            )}
          </details>
        ))}
      </section>
    </>
  );
}

/** Opinions that have the same grounds, which are given once. */
function Entry({ alike, judged }: { alike: readonly Headed[]; judged: boolean }): ReactNode {
  return (
    <div>
      {alike.map(({ heading, dossier }) => (
        <dt key={heading}>
          <b>
            <bdi>{heading}</bdi>
          </b>{' '}
          {judged && (
            <span
              data-feeling={Math.abs(dossier.goodwill) < MARKED ? undefined : dossier.goodwill > 0 ? 'warm' : 'cold'}
            >
              {describeFeeling(dossier)}, trust {percent(dossier.trust)}
            </span>
          )}
        </dt>
      ))}
      <dd>{at(alike, 0).grounds}</dd>
    </div>
  );
}

function Opinions({ of, judged }: { of: readonly Headed[]; judged: boolean }): ReactNode {
  return (
    <dl>
      {[...groupBy(of, ({ grounds }) => grounds)].map(([grounds, alike]) => (
        <Entry key={grounds} alike={alike} judged={judged} />
      ))}
    </dl>
  );
}

function groundsOf(dossier: Dossier, say: Say): string {
  return dossier.memories.map((memory) => `${capitalised(describeDeed(memory, say))}.`).join(' ');
}
