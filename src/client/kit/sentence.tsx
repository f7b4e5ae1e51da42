import { createContext, memo, type ReactNode, use, useMemo } from 'react';

/** Matches what comes before a name, and the name. */
const NamePattern = createContext<RegExp | undefined>(undefined);

/** Tells each `Sentence` inside it which words are people's names. */
export function NamesInUse({ names, children }: { names: readonly string[]; children: ReactNode }): ReactNode {
  const choices = [...new Set(names)]
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    .join('|');
  const pattern = useMemo(
    () => (choices ? new RegExp(`(^|[^\\p{L}\\p{N}])(${choices})(?![\\p{L}\\p{N}])`, 'u') : undefined),
    [choices],
  );
  return <NamePattern value={pattern}>{children}</NamePattern>;
}

/** Text in which people's names keep their own direction, and are left alone by a browser's Translate. */
export const Sentence = memo(function Sentence({ children: text }: { children: string }): ReactNode {
  const pattern = use(NamePattern);
  if (!pattern) return text;
  const pieces = text.split(pattern);
  return pieces.map((piece, index) => {
    if (index % 3 === 0) return piece + (pieces[index + 1] ?? '');
    return (
      index % 3 === 2 && (
        <bdi key={index} translate="no">
          {piece}
        </bdi>
      )
    );
  });
});
