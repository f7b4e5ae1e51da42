import { ArrowLeft, CircleCheck, TriangleAlert, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'wouter';
import { plural } from '../../engine/words.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { REPEATS } from '../kit/gestures.ts';
import { openSheets, Sheet } from '../kit/sheet.tsx';
import type { Path } from '../kit/studio.ts';
import type { Draft, DraftState } from './draft.ts';
import { useDesk } from './editing.ts';
import { TRY, USE } from './pages.ts';
import { saveJson } from './play-pages.tsx';
import type { Check } from './use-problems.ts';

const SAVING = { saved: 'Saved', saving: 'Saving…', full: 'Not saved', refused: 'Not saved' };
const UNSAVED = {
  full: 'This browser’s storage is full, so your latest changes will be lost when this tab closes. Save a file now, then delete old drafts or free some disk space.',
  refused:
    'This browser will not store your work, as may happen in a private window. It will be lost when this tab closes, unless you save a file.',
};

interface TopBarProps {
  state: DraftState;
  check: Check;
  onUndo(): void;
  onRedo(): void;
  onSeek(path: Path): void;
}

export function TopBar({ state, check, onUndo, onRedo, onSeek }: TopBarProps): ReactNode {
  const { guide, content } = useDesk();
  const [isListing, setListing] = useState(false);
  const press = useEffectEvent((key: KeyboardEvent): void => {
    const letter = key.key.toLowerCase();
    if (!(key.ctrlKey || key.metaKey) || key.altKey || !['z', 'y'].includes(letter) || openSheets.size > 0) return;
    key.preventDefault();
    (letter === 'y' || key.shiftKey ? onRedo : onUndo)();
  });
  useEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
  const { problems, isCurrent, error } = check;
  const [chosen, setChosen] = useState<Path>();
  // A sheet hands the focus back just after it has closed, and the field must take it after that.
  const seek = useEffectEvent(onSeek);
  useEffect(() => {
    if (!chosen) return;
    const timer = setTimeout(() => seek(chosen), 20);
    return () => clearTimeout(timer);
  }, [chosen]);
  return (
    <header className="st-top row">
      <Link href="/studio" className="icon-button" aria-label="All scenarios" title="All scenarios">
        <ArrowLeft size={20} />
      </Link>
      <div className="st-title">
        <h1 className="ellipsis">{state.label.title}</h1>
        <p className={state.saving in UNSAVED ? 'error ellipsis' : 'muted ellipsis'}>
          {SAVING[state.saving]}
          {state.saving === 'saved' && <span> in this browser</span>}
        </p>
      </div>
      <IconButton icon={Undo2} label="Undo" disabled={!state.canUndo} onClick={onUndo} {...REPEATS} />
      <IconButton
        icon={Undo2}
        label="Redo"
        className="st-redo"
        disabled={!state.canRedo}
        onClick={onRedo}
        {...REPEATS}
      />
      <div role="status" className="st-verdict row">
        {problems.length > 0 ? (
          <Button tone="danger" onClick={() => setListing(true)}>
            <TriangleAlert size={18} /> {plural(problems.length, 'problem')}
          </Button>
        ) : isCurrent ? (
          <span className="inline-row is-sound">
            <CircleCheck size={18} /> No problems
          </span>
        ) : (
          <span className="muted">{error ? 'Not checked' : 'Checking…'}</span>
        )}
      </div>
      <Link href={`/studio/${state.label.id}/${USE}`} className="button st-try">
        Host, print and save
      </Link>
      <Link href={`/studio/${state.label.id}/${TRY}`} className="button button-primary st-try">
        Try it
      </Link>
      {isListing && (
        <Sheet title="Problems" onClose={() => setListing(false)} wide>
          <ul className="plain-list">
            {problems.map(({ path, message }, index) => (
              <li key={index}>
                <button
                  type="button"
                  className="st-link column"
                  onClick={() => {
                    setListing(false);
                    setChosen([...path]);
                  }}
                >
                  <span className="muted">{guide.trail(content, path)}</span> {message}
                </button>
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </header>
  );
}

export function Banners({ draft, state, check }: { draft: Draft; state: DraftState; check: Check }): ReactNode {
  const { saving, label, content } = state;
  return (
    <>
      {(saving === 'full' || saving === 'refused') && (
        <div className="st-banner is-grave panel stack" role="alert">
          <p>{UNSAVED[saving]}</p>
          <div className="wrap">
            <Button tone="primary" onClick={() => saveJson(label, content)}>
              Save a file
            </Button>
            <Button onClick={() => draft.save()}>Try again</Button>
          </div>
        </div>
      )}
      {check.error && (
        <p className="st-banner is-grave panel" role="alert">
          The scenario cannot be checked just now. {check.error}
        </p>
      )}
      {label.notes.length > 0 && (
        <section className="st-banner st-finding panel stack" aria-label="Notes">
          <ul>
            {label.notes.map((note, index) => (
              <li key={index}>{note}</li>
            ))}
          </ul>
          <Button className="st-add" onClick={() => draft.setNotes([])}>
            Got it
          </Button>
        </section>
      )}
    </>
  );
}
