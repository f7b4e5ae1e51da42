import type { ReactNode } from 'react';
import { groupBy } from '../../engine/lists.ts';
import { Confirm } from '../kit/sheet.tsx';
import type { Path } from '../kit/studio.ts';
import { useDesk } from './editing.ts';
import { removalOf } from './references.ts';

/** Says what hangs on an item before it goes. */
export function RemovalSheet({ item, onClose }: { item: Path; onClose(): void }): ReactNode {
  const { guide, content, change } = useDesk();
  const removal = removalOf(guide, content, item);
  const sections: [string, Path[]][] = [
    ['These go with it', removal.going],
    ['These will need something in its place', removal.emptied],
    ['These stay, without what mentions it', removal.trimmed],
  ];
  // What only loses a mention needs no more work, so it is named without its fields.
  const within = (path: Path): string =>
    guide.trail(content, removal.trimmed.includes(path) ? path.slice(0, 2) : path).replace(/^.+? › /, '');
  return (
    <Confirm
      title={`Remove ${guide.title(content, item)}?`}
      verb="Remove"
      onConfirm={() => change(() => removal.content)}
      onClose={onClose}
    >
      <div className="stack">
        {sections.map(
          ([heading, paths]) =>
            paths.length > 0 && (
              <section key={heading} className="st-finding" aria-label={heading}>
                <strong>{heading}</strong>
                <ul>
                  {[...groupBy(paths, ([list = '']) => list)].map(([list, own]) => (
                    <li key={list}>
                      <b>{guide.label(content, [list])}:</b> {[...new Set(own.map(within))].join('; ')}
                    </li>
                  ))}
                </ul>
              </section>
            ),
        )}
        <p className="muted">Undo brings it all back.</p>
      </div>
    </Confirm>
  );
}
