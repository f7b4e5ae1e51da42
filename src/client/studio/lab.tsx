import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { copy } from '../../engine/json.ts';
import type { Finding } from '../../engine/lab.ts';
import { slotAt } from '../../engine/paths.ts';
import { capitalised, percent, plural } from '../../engine/words.ts';
import type { Problem } from '../../protocol/messages.ts';
import type { LabProgress, LabRequest } from '../../protocol/studio.ts';
import { messageOf, send } from '../api.ts';
import { Button } from '../kit/button.tsx';
import { ErrorAlert } from '../notices.tsx';
import { useDesk } from './editing.ts';
import { fileOf, serverKey } from './loading.ts';

interface LabState {
  /** What was played. */
  content?: unknown;
  request?: LabRequest;
  progress?: LabProgress;
  error?: string;
  isRunning?: boolean;
}

export interface Lab extends LabState {
  start(content: unknown, request: LabRequest): void;
  stop(): void;
}

/** A run goes on while its scenario is edited, and stops when the editor is left. */
export function useLab(game: string): Lab {
  const [state, setState] = useState<LabState>({});
  const run = useRef<AbortController>(undefined);
  useEffect(() => () => run.current?.abort(), []);
  const start = async (content: unknown, request: LabRequest): Promise<void> => {
    run.current?.abort();
    run.current = new AbortController();
    const { signal } = run.current;
    const show = (more: LabState): void => void (signal.aborted || setState((old) => ({ ...old, ...more })));
    setState({ content, request, isRunning: true });
    const query = Object.entries(request).flatMap(([key, value]) => (value === undefined ? [] : `${key}=${value}`));
    try {
      const response = await send(`/games/${game}/lab?${query.join('&')}`, {
        token: serverKey(),
        body: fileOf(content),
        signal,
      });
      for await (const line of linesOf(response)) {
        const progress: LabProgress | { error: Problem } = JSON.parse(line);
        if ('error' in progress) throw new Error(progress.error.message);
        show({ progress, isRunning: !progress.finished });
        if (progress.finished) return;
      }
      throw new Error('The server was lost before the lab had finished.');
    } catch (error) {
      show({ error: messageOf(error), isRunning: false });
    }
  };
  const stop = (): void => {
    run.current?.abort();
    setState((old) => ({ ...old, isRunning: false }));
  };
  return { ...state, start, stop };
}

/** It ends if the connection does. */
async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  for (let rest = ''; ; ) {
    const { value } = (await reader?.read().catch(() => undefined)) ?? {};
    if (!value) return;
    const lines = (rest + decoder.decode(value, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

export function LabReport({ lab }: { lab: Lab }): ReactNode {
  const { content, change } = useDesk();
  const { progress, request, isRunning, error } = lab;
  const { offer, findings = [], remarks = [], games = 0 } = progress ?? {};
  const bar = useCallback((box: HTMLElement | null) => box?.scrollIntoView({ block: 'center' }), []);
  const changes = Object.entries(offer?.changes ?? {});
  const holds = ([path, value]: [string, number]): boolean => {
    const slot = slotAt(content, path);
    return slot?.holder[slot.key] === value;
  };
  const isTaken = offer !== undefined && changes.every(holds);
  const take = (): void =>
    change((now) => {
      const changed = copy(now);
      for (const [path, value] of changes) {
        const slot = slotAt(changed, path);
        if (slot) slot.holder[slot.key] = value;
      }
      return changed;
    });
  return (
    <>
      {isRunning && (
        <div ref={bar} className="row st-progress">
          <label className="one-column">
            <span>{progress?.doing ?? 'Starting'}…</span>
            <progress aria-label="The lab’s progress" value={progress?.share ?? 0} />
          </label>
          <Button onClick={lab.stop}>Stop</Button>
        </div>
      )}
      <ErrorAlert error={error} />
      {request && !isRunning && !error && (
        <p role="status">
          {progress?.finished ? 'The lab played' : 'The lab was stopped after'} {plural(games, 'game')} for{' '}
          {plural(request.people, 'person', 'people')}.{lab.content !== content && ' The scenario has changed since.'}
        </p>
      )}
      <Findings of={findings.slice(0, 1)} />
      {offer && (
        <section className="st-offer panel stack" aria-label="Suggestion">
          <p>
            <strong>{capitalised(offer.words)}</strong> comes nearer to half. With that, the bots succeeded in{' '}
            {offer.reached} of {plural(offer.games, 'game')} ({percent(offer.reached / offer.games)}).
          </p>
          <Button
            tone="primary"
            className="st-add"
            disabled={isTaken || changes.some(([path]) => !slotAt(content, path))}
            onClick={take}
          >
            {isTaken ? 'It is in the scenario' : `Use ${offer.words}`}
          </Button>
        </section>
      )}
      {remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      <Findings of={findings.slice(1)} />
    </>
  );
}

function Findings({ of }: { of: readonly Finding[] }): ReactNode {
  return of.map(({ title, lines }) => (
    <section key={title} className="st-finding" aria-label={title}>
      <h4>{title}</h4>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </section>
  ));
}
