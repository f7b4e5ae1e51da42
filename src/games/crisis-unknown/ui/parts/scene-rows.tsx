import { Children, type CSSProperties, type ReactNode } from 'react';

/** On the projector, a few rows share out the height. */
export function SceneRows({ children }: { children: ReactNode }): ReactNode {
  return (
    <ul className="plain-list cu-scene-rows" style={{ '--rows': Children.count(children) } as CSSProperties}>
      {children}
    </ul>
  );
}
