/**
 * Runs in the page. Finds what an exact `getByLabel` finds, but looks only at elements that have a label. Playwright's own
 * asks every element, and a chart has thousands. The selector is a JSON string, or the source and flags of a pattern.
 */
export function labelEngine() {
  const tidy = (text) =>
    text
      .replace(/[\u200b\u00ad]/g, '')
      .trim()
      .replace(/\s+/g, ' ');
  const queryAll = (root, selector) => {
    const wanted = JSON.parse(selector);
    const pattern = Array.isArray(wanted) && new RegExp(...wanted);
    const matches = (text) => (pattern ? text.search(pattern) >= 0 : tidy(text) === tidy(wanted));
    const labels = [...document.querySelectorAll('label')].filter((label) => matches(label.textContent));
    const controls = new Set(labels.map((label) => label.control));
    const kinds = new Set([...controls].flatMap((control) => control?.localName ?? []));
    return [...root.querySelectorAll(['[aria-label]', '[aria-labelledby]', ...kinds].join())].filter((element) => {
      const ids = element.getAttribute('aria-labelledby')?.split(' ') ?? [];
      const sources = ids.flatMap((id) => document.getElementById(id) ?? []);
      if (sources.length > 0) return sources.some((source) => matches(source.textContent));
      const own = element.getAttribute('aria-label');
      return own?.trim() ? matches(own) : controls.has(element);
    });
  };
  return { queryAll, query: (root, selector) => queryAll(root, selector)[0] };
}
