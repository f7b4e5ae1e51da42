import './epilogue.css';
import type { ReactNode } from 'react';
import { Prompt } from '../../../../client/kit/prompt.tsx';
import { PHASES } from '../../phases.ts';
import { useFacts } from '../parts/facts.tsx';
import { ChapterPage } from './chapter.tsx';

/** The chapters as they are told, the latest first. Once all are told, they read in order. */
export function Epilogue(): ReactNode {
  const { epilogue, phase } = useFacts().board;
  const inProgress = PHASES[phase].pace !== 'final';
  const chapters = [...epilogue.entries()];
  return (
    <>
      {inProgress && (
        <Prompt title="The game is over" detail="Gather round: the facilitator is telling how it all turned out." />
      )}
      <div className="mg-page cu-story" aria-live="polite">
        {(inProgress ? chapters.toReversed() : chapters).map(([number, chapter]) => (
          <ChapterPage key={number} chapter={chapter} />
        ))}
      </div>
    </>
  );
}
