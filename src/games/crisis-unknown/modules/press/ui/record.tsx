import type { ReactNode } from 'react';
import { capitalised, percent } from '../../../../../engine/words.ts';
import type { PublicFacts } from '../../../ui/parts/facts.tsx';
import { Rows } from '../../../ui/parts/paper.tsx';
import { AIMS, completionOfAim, describeAim } from '../public/aims.ts';
import { paperName } from '../public/papers.ts';
import { describeAnswer, describeSecret, gistOf, inPrint } from '../public/stories.ts';
import type { Article, Expose } from '../public/types.ts';

/** The press in the debrief. It is also saved as a file, so it reads no context. */
export function PressRecord({ facts: { board, names } }: { facts: PublicFacts }): ReactNode {
  const desks = board.debrief?.press;
  if (!desks) return null;
  const told = (story: Article | Expose): string => {
    if (story.kind === 'article') return gistOf(story, names);
    const words = story.words === '' ? '' : ` In its own words: “${story.words}”`;
    return `${gistOf(story, names)} ${capitalised(describeAnswer(story, names))}.${words}`;
  };
  return (
    <>
      <Rows
        title={names.say`What the reporters wanted`}
        columns={['Paper', 'Objective', 'Met']}
        rows={desks.flatMap(({ paper, aims }) =>
          aims.map((aim) => [
            paperName(paper),
            `${AIMS[aim.kind].title}. ${describeAim(aim, names)}`,
            percent(completionOfAim(aim)),
          ]),
        )}
      />
      <Rows
        title="What the press knew and never printed"
        columns={['Paper', 'Leak']}
        empty="Every leak was printed."
        rows={desks.flatMap(({ paper, leaks }) =>
          leaks
            .filter(({ printed }) => !printed)
            .map(({ secret }) => [paperName(paper), describeSecret(secret, names)]),
        )}
      />
      <details>
        <summary>All that the press printed</summary>
        <Rows
          title="Every story"
          columns={['Paper', 'Mark', 'Story']}
          empty="Nothing was printed."
          rows={inPrint(board).map((story) => [
            `${paperName(story.paper)}, round ${story.round}`,
            story.kind === 'expose' ? 'Verified' : 'Unverified',
            told(story),
          ])}
        />
      </details>
    </>
  );
}
