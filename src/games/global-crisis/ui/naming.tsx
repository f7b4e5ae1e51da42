import { type ReactNode, type SubmitEvent, useId, useState } from 'react';
import { Button } from '../../../client/kit/button.tsx';
import { useHalfMade } from '../../../client/kit/half-made.ts';
import { Prompt } from '../../../client/kit/prompt.tsx';
import { listed } from '../../../engine/words.ts';
import { checkCountry } from '../public/countries.ts';
import type { GlobalCrisisPublic, NameAsk } from '../public/types.ts';
import { Folder, type Props } from './folder.tsx';
import { Hand } from './hand.tsx';

/** Before the first turn, everyone opens a file on the country that they lead. */
export function Naming({ game }: { game: Props }): ReactNode {
  const { view, decisions, clocks, name, act } = game;
  const { countries } = view.public;
  const [decision] = decisions;
  const [deadline] = Object.values(clocks);
  const awaited = countries.flatMap((country, seat) => (country.name === null ? [name(seat)] : []));
  return (
    <>
      {decision ? (
        <Prompt yours title="Name your country" detail="Any will do, real or imaginary." deadline={deadline} />
      ) : (
        <Prompt title="Countries are being named" detail={`Waiting for ${listed(awaited)}.`} deadline={deadline} />
      )}
      <div className="gc-desk gc-naming column">
        {decision?.ask.type === 'name' && (
          <NameForm ask={decision.ask} game={game} onName={(country) => act(decision.id, { type: 'name', country })} />
        )}
        <div className="gc-roll one-column">
          {countries.map((country, seat) =>
            decision && seat === game.seat ? null : (
              <Folder
                key={seat}
                game={game}
                seat={seat}
                facts={<span className="gc-stamp">{country.name ? 'On file' : 'Pending'}</span>}
              />
            ),
          )}
        </div>
        {view.seat && (
          <Hand
            title="Your hand"
            captioned
            place={`hand:${view.seat.seat}`}
            cards={view.seat.hand}
            house={game.reference}
            whyNot={() => 'Play begins once every country has a name.'}
          />
        )}
      </div>
    </>
  );
}

function NameForm({ ask, game, onName }: { ask: NameAsk; game: Props; onName(country: string): unknown }): ReactNode {
  const [typed = '', hold] = useHalfMade<GlobalCrisisPublic, string>(game, game.decisions[0]);
  const setTyped = (country: string): void =>
    hold(country, checkCountry(country, ask.taken) ? undefined : { type: 'name', country });
  const [submitted, setSubmitted] = useState(false);
  const errorId = useId();
  const error = checkCountry(typed, ask.taken);
  // A name that would not count at the deadline says so at once.
  const tried = submitted || typed.trim() !== '';
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setSubmitted(true);
    if (!error) onName(typed);
  };
  return (
    <form className="gc-folder gc-form stack" onSubmit={submit}>
      <span className="gc-stamp">Top secret</span>
      <label className="field">
        <span>Your country</span>
        <input
          value={typed}
          autoComplete="off"
          aria-invalid={tried && error !== undefined}
          aria-describedby={errorId}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <p id={errorId} className="error" role="alert" hidden={!tried || !error}>
        {tried && error}
      </p>
      <div className="gc-suggestions">
        {ask.suggestions.map((country) => (
          <button key={country} type="button" onClick={() => setTyped(country)}>
            {country}
          </button>
        ))}
      </div>
      <Button type="submit" tone="primary" disabled={game.sending}>
        Take office
      </Button>
    </form>
  );
}
