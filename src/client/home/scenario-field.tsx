import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { capitalised } from '../../engine/words.ts';
import { PAPER_SIZES, type ScenarioPreview } from '../../protocol/files.ts';
import { type Loaded, messageOf } from '../api.ts';
import { DownloadButton, FileButton, Flaws, Notes, upload } from '../files.tsx';
import { Button } from '../kit/button.tsx';
import { readStored } from '../kit/storage.ts';
import { ErrorAlert } from '../notices.tsx';
import { Waiting } from '../waiting.tsx';

interface ScenarioFieldProps {
  game: string;
  /** With nothing, the table gets the house content. */
  onChange(scenario: ScenarioPreview | undefined): void;
}

/** Takes a scenario from a file, or from the studio's `draft` that the address names. It belongs in a form that has a `KeyField`. */
export function ScenarioField({ game, onChange }: ScenarioFieldProps): ReactNode {
  const box = useRef<HTMLDetailsElement>(null);
  const [{ name, value, error }, setFile] = useState<Loaded<ScenarioPreview> & { name?: string }>({});
  const token = (): string | undefined =>
    new FormData(box.current?.closest('form') ?? undefined).get('key')?.toString() ?? readStored('server-key');
  const show = (file: Loaded<ScenarioPreview> & { name?: string }): void => {
    setFile(file);
    onChange(file.name === undefined ? undefined : (file.value ?? { flaws: [] }));
  };
  const read = async (file: File): Promise<void> => {
    show({ name: file.name });
    try {
      show({ name: file.name, value: await upload('scenario', `/games/${game}/scenario`, file, token()) });
    } catch (refusal) {
      show({ name: file.name, error: messageOf(refusal) });
    }
  };
  const [query, setQuery] = useSearchParams();
  const draft = query.get('draft');
  const readDraft = useEffectEvent(async (id: string): Promise<void> => {
    show({ name: 'your draft' });
    try {
      const { label, content } = (await (await import('../studio/draft.ts')).openDraft(id)).state;
      await read(new File([JSON.stringify(content)], label.title));
    } catch (refusal) {
      show({ name: 'your draft', error: messageOf(refusal) });
    }
  });
  useEffect(() => {
    if (draft) void readDraft(draft);
  }, [draft]);
  const reset = (): void => {
    show({});
    setQuery({}, { replace: true });
  };
  return (
    <details className="house-values" ref={box} open={draft !== null || undefined}>
      <summary>Scenario: {name ?? 'the house one'}</summary>
      <div className="stack">
        <p className="muted">
          <Link href={draft ? `/studio/${encodeURIComponent(draft)}` : `/studio?game=${game}`}>
            {draft ? 'Edit it in the studio' : 'Make your own in the studio'}
          </Link>
          {draft
            ? ', where it can also be saved as a file.'
            : ', or export the house one, change it in Excel or LibreOffice, and import it. It holds the game’s secrets, so reading it may spoil them.'}
        </p>
        <div className="wrap">
          {/* Beside a draft's name, the house scenario's files would pass for its own. */}
          {(draft ? [] : ['xlsx', 'json']).map((format) => (
            <DownloadButton
              key={format}
              path={`/games/${game}/scenario.${format}`}
              name={`${game}.${format}`}
              token={token}
            >
              {format === 'xlsx' ? 'Workbook' : 'JSON'}
            </DownloadButton>
          ))}
          <FileButton accept=".xlsx,.json" onFile={read}>
            Import a scenario
          </FileButton>
          {name !== undefined && <Button onClick={reset}>Use the house scenario</Button>}
        </div>
        {name !== undefined && !value && !error && <Waiting />}
        <ErrorAlert error={error} />
        <Notes notes={value?.notes} />
        {value &&
          (value.info ? (
            <>
              <p role="status">It can be played, and the settings above are now its own.</p>
              <div className="wrap">
                {PAPER_SIZES.map((paper) => (
                  <DownloadButton
                    key={paper}
                    path={`/games/${game}/kit.pdf?paper=${paper}`}
                    name={`${game}-${paper}.pdf`}
                    token={token}
                    body={new Blob([JSON.stringify(value.scenario)])}
                  >
                    Its print kit, {capitalised(paper)}
                  </DownloadButton>
                ))}
              </div>
            </>
          ) : (
            <Flaws flaws={value.flaws} />
          ))}
      </div>
    </details>
  );
}
