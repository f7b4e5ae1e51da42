import '@fontsource/barlow-semi-condensed/latin-600.css';
import './studio.css';
import type { Hints, Studio } from '../../../../client/kit/studio.ts';
import { mapPage } from '../../modules/map/ui/studio/index.tsx';
import { EffectsField } from './effects-field.tsx';
import { hints, plainStudio } from './hints.ts';
import { PREVIEWS } from './previews.tsx';
import { LogoPicker, TeamBrief } from './team-parts.tsx';
import type { World } from './world.ts';

const EFFECT_LISTS = /(^bonuses\.\*|\.(effects|otherwise|eachRound|stakes))$/;

export const studio: Studio<World> = {
  ...plainStudio,
  pages: [mapPage],
  menu: {
    World: ['general', 'map', 'words', 'find'],
    Teams: ['nations', 'corporations', 'briefs', 'objectives', 'pool'],
    Cards: ['events', 'resolutions', 'operations', 'projects', 'initiatives'],
    Story: ['crises', 'omens', 'storylines', 'marks', 'epilogue.verdicts', 'epilogue.futures'],
  },
  hints(field): Hints<World> {
    const { pattern, key } = field;
    return {
      ...hints(field),
      Editor: EFFECT_LISTS.test(pattern) ? EffectsField : key === 'logo' ? LogoPicker : undefined,
      Preview: PREVIEWS[pattern],
      More: pattern === 'nations.*' || pattern === 'corporations.*' ? TeamBrief : undefined,
    };
  },
};
