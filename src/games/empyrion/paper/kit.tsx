import crate from 'glyph:cargo-crate';
import hood from 'glyph:hood';
import city from 'glyph:modern-city';
import typeface from '@fontsource/chakra-petch/files/chakra-petch-latin-700-normal.woff?inline';
import { type Card, printBacks, printCards } from '../../../organiser/print/cards.ts';
import { type Kit, referenceCard } from '../../../organiser/print/kit.ts';
import { printRules } from '../../../organiser/print/rulebook.ts';
import { bold } from '../../../organiser/print/text/style.ts';
import { empyrion } from '../game.ts';
import { abilityText, effectText } from '../public/card-text.ts';
import type { Content } from '../public/cards.ts';
import { RECRUIT_PRICE, spellCost } from '../public/payment.ts';
import { RESOURCE_NAMES } from '../public/resources.ts';
import { variantsOf } from '../public/variants.ts';
import { BUILDING_ART, portraitOf, RESOURCE_ART } from '../ui/art.ts';
import { manifest } from '../ui/manifest.tsx';
import { Rules } from '../ui/rules.tsx';

export const kit: Kit<Content> = {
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
    referenceCard(
      `Race to ${content.influenceToWin} Influence${variantsOf(content).length > 0 ? ' (variant)' : ''}`,
      players,
      {
        'First,': 'gather a resource, or commandeer one from a rival.',
        Then: 'build, recruit and play Citizens.',
        'A Citizen:': RECRUIT_PRICE,
        ...Object.fromEntries(
          buildings.map(({ name, cost, influence }) => [`${name} (${influence}):`, spellCost(cost)]),
        ),
      },
    ),
  ];
}
