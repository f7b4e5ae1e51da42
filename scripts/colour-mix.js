import parseValue from 'postcss-value-parser';

const NO_MIXING = 'not (color: color-mix(in srgb, red, red))';

/**
 * A PostCSS plugin for browsers with no `color-mix()`. Brink mixes variables, so no build can work the colour out. A mix
 * falls back to its larger part, and a shape's fill to its first part, as thin as that part's share.
 */
export const colourMixFallback = {
  postcssPlugin: 'colour-mix-fallback',
  OnceExit(sheet, { AtRule }) {
    const mixed = [];
    sheet.walkDecls((declaration) => void (declaration.value.includes('color-mix(') && mixed.push(declaration)));
    for (const declaration of mixed) {
      if (declaration.parent.parent?.name === 'keyframes') throw declaration.error('Mix it in a custom property.');
      const without = new AtRule({ name: 'supports', params: NO_MIXING, source: declaration.source });
      declaration.after(without.append(unmixed(declaration).map((plain) => declaration.clone(plain))));
    }
  },
};

const isMix = (node) => node.type === 'function' && node.value === 'color-mix';

function unmixed({ prop, value }) {
  const { nodes } = parseValue(value);
  if (prop !== 'fill' || !isMix(nodes[0])) return [{ prop, value: spell(nodes) }];
  const { first, share } = partsOf(nodes[0]);
  return [
    { prop, value: first },
    { prop: 'fill-opacity', value: String(share / 100) },
  ];
}

function spell(nodes) {
  return parseValue.stringify(nodes, (node) => {
    if (!isMix(node)) return undefined;
    const { first, second, share } = partsOf(node);
    return share >= 50 ? first : second;
  });
}

/** `share` is the first colour's, in hundredths. */
function partsOf({ nodes }) {
  const parts = [{}];
  for (const node of nodes.filter(({ type }) => type !== 'space')) {
    if (node.type === 'div') parts.push({});
    else if (node.value.endsWith('%')) parts.at(-1).share = Number.parseFloat(node.value);
    else parts.at(-1).colour ??= spell([node]);
  }
  const [, first, second] = parts;
  return { first: first.colour, second: second.colour, share: first.share ?? 100 - (second.share ?? 50) };
}
