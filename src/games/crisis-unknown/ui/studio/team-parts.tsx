import { type ReactNode, useId } from 'react';
import { Glyph } from '../../../../client/kit/glyph.tsx';
import type { EditorProps } from '../../../../client/kit/studio.ts';
import { capitalised } from '../../../../engine/words.ts';
import { LOGOS } from '../../public/reference.ts';
import { LOGO_GLYPHS } from '../parts/logos.ts';
import type { World } from './world.ts';

export function LogoPicker({ path, value, label, set }: EditorProps<World>): ReactNode {
  const group = useId();
  return (
    <div className="cu-logos segmented control" role="radiogroup" aria-label={label}>
      {[undefined, ...LOGOS].map((logo) => (
        <label key={logo ?? ''} title={capitalised(logo ?? 'its letters')}>
          <input
            type="radio"
            name={group}
            aria-label={capitalised(logo ?? 'its letters')}
            checked={value === logo}
            onChange={() => set(path, logo, true)}
          />
          <span className="centred">{logo ? <Glyph of={LOGO_GLYPHS[logo]} /> : 'AB'}</span>
        </label>
      ))}
    </div>
  );
}

/** A team's brief is kept apart from it, since it is secret, but is written with it. */
export function TeamBrief({ content, value, Fields }: EditorProps<World>): ReactNode {
  const index = content.briefs.findIndex(({ id }) => id === (value as { id: string }).id);
  if (index < 0) return null;
  return (
    <section className="stack" aria-label="Its secret brief">
      <h4>Its secret brief</h4>
      <Fields path={['briefs', index]} except={['id']} />
    </section>
  );
}
