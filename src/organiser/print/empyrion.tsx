import crate from 'glyph:cargo-crate';
import hood from 'glyph:hood';
import city from 'glyph:modern-city';
import typeface from '@fontsource/chakra-petch/files/chakra-petch-latin-700-normal.woff?inline';
import { empyrion } from '../../games/empyrion/game.ts';
import { abilityText, effectText } from '../../games/empyrion/public/card-text.ts';
import { type Content, INFLUENCE_TO_WIN } from '../../games/empyrion/public/cards.ts';
import { RECRUIT_PRICE, spellCost } from '../../games/empyrion/public/payment.ts';
import { RESOURCE_NAMES } from '../../games/empyrion/public/resources.ts';
import { BUILDING_ART, portraitOf, RESOURCE_ART } from '../../games/empyrion/ui/art.ts';
import { manifest } from '../../games/empyrion/ui/manifest.tsx';
import { Rules } from '../../games/empyrion/ui/rules.tsx';
import { type Card, printBacks, printCards } from './cards.ts';
import { type Kit, referenceCard } from './kit.ts';
import { printRules } from './rulebook.ts';
import { bold } from './text/style.ts';

export const empyrionKit: Kit<Content> = {
  manifest,
  accent: '#2c1458',
  typeface,
  parts: (booklet, content) => ({
    rules: () => printRules(booklet, <Rules reference={content} />, city),
    cards: () => printCards(booklet, cardsOf(content)),
    backs: () => printBacks(booklet, { Resource: crate, Citizen: hood }),
  }),
};

function cardsOf(content: Content): Card[] {
  const { resources, citizens, buildings } = content;
  const { max: players } = empyrion.players;
  return [
    ...resources.map(({ id, count, flavour }) => ({
      title: RESOURCE_NAMES[id],
      kind: 'Resource',
      picture: RESOURCE_ART[id],
      text: '',
      flavour,
      copies: count,
    })),
    ...citizens.map(({ name, count, effect, flavour }) => ({
      title: name,
      kind: `Citizen · ${portraitOf(effect).calling}`,
      picture: portraitOf(effect).picture,
      text: effectText(effect, content),
      flavour,
      copies: count,
    })),
    ...buildings.map(({ id, name, cost, influence, flavour }) => ({
      title: name,
      kind: `Building · ${influence} Influence`,
      picture: BUILDING_ART[id],
      text: [bold(spellCost(cost)), { text: `\n${abilityText(id, content)}` }],
      flavour,
      copies: players,
    })),
    referenceCard(`Race to ${INFLUENCE_TO_WIN} Influence`, players, {
      'First,': 'gather a resource, or commandeer one from a rival.',
      Then: 'build, recruit and play Citizens.',
      'A Citizen:': RECRUIT_PRICE,
      ...Object.fromEntries(buildings.map(({ name, cost, influence }) => [`${name} (${influence}):`, spellCost(cost)])),
    }),
  ];
}
