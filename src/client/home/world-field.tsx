import { type ReactNode, useCallback, useRef, useState } from 'react';
import { capitalised } from '../../engine/words.ts';
import { type ExampleInfo, PAPER_SIZES, type ScenarioPreview } from '../../protocol/files.ts';
import { ApiError, api, type Loaded, messageOf, useLoaded } from '../api.ts';
import { DownloadButton } from '../files.tsx';
import { Button } from '../kit/button.tsx';
import { ErrorAlert } from '../notices.tsx';
import { choiceOf, SettingField } from './setting-field.tsx';

/** No example has this id. */
const HOUSE = '';

interface Worlds {
  house: Omit<ExampleInfo, 'id'>;
  examples: ExampleInfo[];
}

interface WorldFieldProps {
  game: string;
  /** The server's key, if it asks for one. */
  token(): string | undefined;
  /** With nothing, the table gets the house content. Until an example has arrived, it has no `info`. */
  onChange(example: ScenarioPreview | undefined): void;
}

/** Chooses among the scenarios that come with a game. It shows only if there is a choice. */
export function WorldField({ game, token, onChange }: WorldFieldProps): ReactNode {
  const worlds = useLoaded(useCallback(() => api<Worlds>(`/games/${game}/examples`), [game])).value;
  const [{ id, value, error }, setChosen] = useState<Loaded<ScenarioPreview> & { id: string }>({ id: HOUSE });
  const choices = useRef(0);
  if (!worlds || worlds.examples.length === 0) return null;

  const choose = async (next: string): Promise<void> => {
    const choice = ++choices.current;
    setChosen({ id: next });
    onChange(next === HOUSE ? undefined : { flaws: [] });
    if (next === HOUSE) return;
    const loaded: Loaded<ScenarioPreview> = await api<ScenarioPreview>(`/games/${game}/examples/${next}`, {
      token: token(),
    }).then(
      (preview) => ({ value: preview }),
      (refusal: unknown) => ({
        error: `${messageOf(refusal)}${refusal instanceof ApiError && refusal.code === 'unauthorised' ? ' Give it at the foot of this form.' : ''}`,
      }),
    );
    if (choice !== choices.current) return;
    setChosen({ id: next, ...loaded });
    if (loaded.value) onChange(loaded.value);
  };
  const example = worlds.examples.find((world) => world.id === id);
  const titles = [{ id: HOUSE, ...worlds.house }, ...worlds.examples].map((world): [string, string] => [
    world.id,
    world.title,
  ]);
  return (
    <div className="stack">
      <SettingField setting={choiceOf('World', titles)} value={id} onChange={(next) => choose(String(next))} />
      {example && <p className="muted">{example.introduction}</p>}
      <ErrorAlert error={error} />
      {error && <Button onClick={() => choose(id)}>Try again</Button>}
      {value && (
        <div className="wrap">
          {PAPER_SIZES.map((paper) => (
            <DownloadButton
              key={paper}
              path={`/games/${game}/kit.pdf?paper=${paper}`}
              name={`${id}-${paper}.pdf`}
              token={token}
              body={new Blob([JSON.stringify(value.scenario)])}
            >
              Its print kit, {capitalised(paper)}
            </DownloadButton>
          ))}
        </div>
      )}
    </div>
  );
}
