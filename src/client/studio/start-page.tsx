import { Trash2 } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import type { ExampleInfo, ScenarioPreview } from '../../protocol/files.ts';
import type { GameInfo } from '../../protocol/messages.ts';
import type { OpenedFile } from '../../protocol/studio.ts';
import { api, loadGames, messageOf, useLoaded } from '../api.ts';
import { FileButton, upload } from '../files.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { Segmented } from '../kit/controls.tsx';
import { Confirm } from '../kit/sheet.tsx';
import { watchStored } from '../kit/storage.ts';
import { manifestOf } from '../manifests.ts';
import { ErrorAlert } from '../notices.tsx';
import { Page, usePage } from '../page.tsx';
import { toast } from '../toasts.tsx';
import { Waiting } from '../waiting.tsx';
import { mended } from './blanks.ts';
import { createDraft, type Draft, deleteDraft, listDrafts } from './draft.ts';
import { loadGuide, serverKey } from './loading.ts';
import type { Label } from './shelf.ts';

const MOST_NOTES = 20;

export function StartPage(): ReactNode {
  usePage('Studio');
  const [, navigate] = useLocation();
  const [query, setQuery] = useSearchParams();
  const games = useLoaded(loadGames);
  const game = games.value?.find(({ id }) => id === query.get('game')) ?? games.value?.[0];
  const [opening, setOpening] = useState<{ isBusy?: true; error?: string }>({});
  const [tries, setTries] = useState(0);
  const begin = async (make: () => Promise<Draft>): Promise<void> => {
    setOpening({ isBusy: true });
    try {
      navigate(`/studio/${(await make()).state.label.id}`);
    } catch (error) {
      setOpening({ error: messageOf(error) });
    }
  };
  return (
    <Page>
      <div className="stack st-start">
        <h1>The studio</h1>
        <p>Make a world of your own, or change a game’s cards and numbers. Then try it, print it and host it.</p>
        <Drafts />
        <h2>Start a scenario</h2>
        <fieldset className="st-gate stack" disabled={opening.isBusy}>
          {game && (
            <div>
              <Segmented
                label="Game"
                value={game.id}
                choices={(games.value ?? []).map(({ id, title }) => ({ value: id, label: title }))}
                onChange={(id) => setQuery({ game: id }, { replace: true })}
              />
            </div>
          )}
          {game && (
            <Beginnings key={`${game.id} ${tries}`} game={game} onChoose={begin} onRetry={() => setTries(tries + 1)} />
          )}
          <div className="row wrap">
            <FileButton accept=".xlsx,.json" onFile={(file) => begin(() => fromFile(file))}>
              Open a file
            </FileButton>
            <span className="muted">JSON or a workbook, for any of the games.</span>
          </div>
        </fieldset>
        {opening.isBusy && <Waiting />}
        <ErrorAlert error={opening.error ?? games.error} />
      </div>
    </Page>
  );
}

interface BeginningsProps {
  game: GameInfo;
  onChoose(make: () => Promise<Draft>): void;
  onRetry(): void;
}

function Beginnings({ game, onChoose, onRetry }: BeginningsProps): ReactNode {
  const { id, title, planner } = game;
  const { value, error } = useLoaded(
    useCallback(() => Promise.all([loadGuide(id), api<{ examples: ExampleInfo[] }>(`/games/${id}/examples`)]), [id]),
  );
  if (error) {
    return (
      <div className="row wrap">
        <ErrorAlert error={error} />
        <Button onClick={onRetry}>Try again</Button>
      </div>
    );
  }
  if (!value) return <Waiting />;
  const [{ form }, { examples }] = value;
  const get = <Answer,>(path: string): Promise<Answer> => api(`/games/${id}/${path}`, { token: serverKey() });
  const beginning = (name: string, about: string, load: () => Promise<unknown>): ReactNode => (
    <button
      key={name}
      type="button"
      className="panel one-column"
      onClick={() => onChoose(async () => createDraft(id, `Our ${title}`, await load()))}
    >
      <strong>{name}</strong> <span className="muted">{about}</span>
    </button>
  );
  const house = planner
    ? 'All of it, to change as you like. It shows the game’s secrets.'
    : 'The game as it is usually played.';
  return (
    <div className="st-beginnings">
      {form.template !== undefined &&
        beginning(
          'A small template',
          'The least that makes a game, and the shortest road to a new world.',
          async () => form.template,
        )}
      {beginning('The house scenario', house, () => get('scenario.json'))}
      {examples.map((example) =>
        beginning(
          example.title,
          'An example to build on. It shows its secrets.',
          async () => (await get<ScenarioPreview>(`examples/${example.id}`)).scenario,
        ),
      )}
    </div>
  );
}

/** A file with problems opens with all that a form can show, and says what that leaves out. */
async function fromFile(file: File): Promise<Draft> {
  const { game, content, flaws, notes } = await upload<OpenedFile>('scenario', '/scenarios', file, serverKey());
  const title = file.name.replace(/\.\w+$/, '');
  if (flaws.length === 0) return createDraft(game, title, content, notes);
  if (content === undefined) throw new Error(flaws.map(({ where, cause }) => `${where}: ${cause}`).join(' '));
  const lost: string[] = [];
  const whole = mended((await loadGuide(game)).shape, content, (path) => lost.push(path.join('.').slice(0, 80)));
  const told = [
    ...flaws.map(({ where, cause }) => `${where}: ${cause}`),
    ...lost.map((path) => `What the file has at ${path} could not be read, and is left out.`),
  ];
  const more = told.length > MOST_NOTES ? [`There are ${told.length - MOST_NOTES} more.`] : [];
  const opening = `${file.name} has problems, and is opened as far as it could be read. The file itself is unchanged.`;
  return createDraft(game, title, whole, [opening, ...told.slice(0, MOST_NOTES), ...more, ...notes]);
}

function Drafts(): ReactNode {
  const [labels, setLabels] = useState<Label[]>([]);
  const [doomed, setDoomed] = useState<Label>();
  const refresh = useCallback((): void => void listDrafts().then(setLabels), []);
  useEffect(() => {
    refresh();
    return watchStored(refresh);
  }, [refresh]);
  if (labels.length === 0) return null;
  return (
    <>
      <h2>Your drafts</h2>
      <ul className="plain-list st-beginnings" aria-label="Your drafts">
        {labels.map((label) => (
          <li key={label.id} className="framed spread">
            <Link href={`/studio/${label.id}`} className="st-link column">
              <strong>{label.title}</strong>
              <span className="muted">
                {manifestOf(label.game)?.title} ·{' '}
                {new Date(label.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
              </span>
            </Link>
            <IconButton icon={Trash2} size={18} label={`Delete ${label.title}`} onClick={() => setDoomed(label)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={`Delete ${doomed.title}?`}
          verb="Delete"
          onConfirm={() => deleteDraft(doomed.id).then(refresh, (error) => toast(messageOf(error)))}
          onClose={() => setDoomed(undefined)}
        >
          This cannot be undone. Files that you saved from it, and tables that play it, stay as they are.
        </Confirm>
      )}
    </>
  );
}
