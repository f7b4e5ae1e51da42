import { type ReactNode, useState } from 'react';
import type { LessonInfo } from '../../engine/types.ts';
import { useGameInfo } from '../api.ts';
import { Button } from '../kit/button.tsx';
import type { GameManifest, Solo } from '../kit/contract.ts';
import { Sheet } from '../kit/sheet.tsx';
import { PlayNow } from './play-now.tsx';

/** Starts a game's lesson, or offers the choice when it has several. */
export function Learn({ manifest, children }: { manifest: GameManifest; children?: string }): ReactNode {
  const [choosing, setChoosing] = useState(false);
  const lessons = useGameInfo(manifest.id)?.lessons;
  const [words, label] = children ? [children] : ['Learn', `Learn ${manifest.title}`];
  if (lessons?.length === 0) return null;
  if (lessons?.length === 1 && lessons[0]) {
    return (
      <PlayNow game={manifest.id} solo={soloOf(lessons[0])} aria-label={label}>
        {words}
      </PlayNow>
    );
  }
  return (
    <>
      <Button aria-label={label} disabled={!lessons} onClick={() => setChoosing(true)}>
        {words}
      </Button>
      {choosing && (
        <Sheet title="Practise a role" onClose={() => setChoosing(false)}>
          <div className="lessons one-column">
            <p className="muted">Each takes about a minute. If you have no role yet, start with the first.</p>
            {lessons?.map((lesson) => (
              <PlayNow key={lesson.id} game={manifest.id} solo={soloOf(lesson)}>
                {lesson.title} <span className="muted">{lesson.summary}</span>
              </PlayNow>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}

function soloOf({ id, seat }: LessonInfo): Solo {
  return { seat, options: { lesson: id } };
}
