import { useEffect, useMemo, useRef, useState } from 'react';
import { picturesIn } from '../../engine/pictures.ts';
import type { DraftCheck } from '../../protocol/studio.ts';
import { ApiError, messageOf } from '../api.ts';
import { upload } from '../files.tsx';
import type { Problem } from '../kit/studio.ts';
import type { Guide } from './guide.ts';
import { serverKey } from './loading.ts';
import { valueAt } from './shape.ts';

/** Between two keys of a word. */
const PAUSE_MS = 250;
const RETRY_MS = 4000;
const PASSING = ['offline', 'too-fast', 'unavailable'];

export interface Check {
  problems: Problem[];
  /** Whether it is of the content as it now stands. */
  isCurrent: boolean;
  /** Why the content cannot be checked just now. */
  error: string | undefined;
}

/** What the server calls each picture that it had at the last check, so that typing does not send them again and again. */
let digests = new Map<unknown, string | undefined>();

async function problemsIn(game: string, content: unknown): Promise<Problem[]> {
  const file = new Blob([JSON.stringify(content, (_, value) => digests.get(value) ?? value)]);
  const answer = await upload<DraftCheck>('scenario', `/games/${game}/problems`, file, serverKey());
  const couldBeForgotten = digests.size > 0;
  digests = new Map(
    answer.digests && picturesIn(content).map(({ picture }, index) => [picture, answer.digests?.[index]]),
  );
  return !answer.digests && couldBeForgotten ? problemsIn(game, content) : answer.problems;
}

/** Has the server check the content whenever it rests, with one request under way at most. */
export function useProblems(guide: Guide, content: unknown): Check {
  const [last, setLast] = useState<{ content?: unknown; problems: Problem[]; error?: string }>({ problems: [] });
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    const check = async (): Promise<void> => {
      if (!wanted) return;
      try {
        const problems = await problemsIn(guide.game, content);
        const worded = problems.map((problem) => ({ ...problem, message: guide.reword(content, problem.message) }));
        setLast({ content, problems: worded });
      } catch (error) {
        if (!wanted) return;
        setLast({ problems: [], error: messageOf(error) });
        if (error instanceof ApiError && PASSING.includes(error.code)) timer = setTimeout(enqueue, RETRY_MS);
      }
    };
    const enqueue = (): void => {
      queue.current = queue.current.then(check);
    };
    let timer = setTimeout(enqueue, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [guide, content]);

  return useMemo(() => {
    // A word or a number that has changed since may have been mended, and an item may have gone.
    const stands = ({ path }: Problem): boolean => {
      const [before, now] = [valueAt(last.content, path), valueAt(content, path)];
      return before === now || (typeof before === 'object' && typeof now === 'object');
    };
    return { problems: last.problems.filter(stands), isCurrent: last.content === content, error: last.error };
  }, [last, content]);
}
