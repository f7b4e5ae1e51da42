import type { ReactNode } from 'react';
import type { EditorProps, Hints, Studio } from '../../../../client/kit/studio.ts';
import { effectText } from '../../public/card-text.ts';
import type { Citizen, Content, Effect } from '../../public/cards.ts';
import { CitizenCard, Showcase } from '../cards.tsx';

const EFFECT_NAMES: Record<Effect['type'], string> = {
  influence: 'Gain Influence',
  block: 'Stop an attack',
  draw: 'Draw resources',
  salvage: 'Choose from the discard pile',
  discount: 'Build for less',
  seize: 'Take from a rival at random',
  inspect: 'See a rival’s resources and take one',
  destroy: 'Destroy a building',
  betray: 'Plant a Traitor',
};

const HINTS: Record<string, Hints<Content>> = {
  'citizens.*': { Preview: CitizenPreview },
  'citizens.*.effect': { names: EFFECT_NAMES },
  'citizens.*.effect.onlyBehind': { label: 'Only while a rival is ahead' },
  'citizens.*.effect.buildings': { distinct: true },
};

export const studio: Studio<Content> = { hints: ({ pattern }) => HINTS[pattern] };

function CitizenPreview({ content, value }: EditorProps<Content>): ReactNode {
  const { id, effect, flavour } = value as Citizen;
  return (
    <Showcase card={<CitizenCard id={id} content={content} />}>
      <p>{effectText(effect, content)}</p>
      <i className="muted">{flavour}</i>
    </Showcase>
  );
}
