// Each of these functions is sent to a page as text, and so uses nothing from outside itself.

/** WebKit's driver cannot read the console, so the page keeps its own list, which outlasts a reload. */
export function collectErrors() {
  const note = (problem) => sessionStorage.setItem('errors', `${sessionStorage.getItem('errors') ?? ''}${problem}\n`);
  addEventListener(
    'error',
    ({ message, target }) => note(message ?? `${target.src ?? target.href} did not load`),
    true,
  );
  addEventListener('unhandledrejection', ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(`Refused by ${violatedDirective}`));
  console.error = (...parts) => note(parts.join(' '));
}

/**
 * Finds the control that a player presses next, scrolls to it and gives its place. With a `name`, a pattern, it is the one
 * of that name. Otherwise it goes by what every game shares: a sheet is answered, lit pieces are played, and a turn is ended.
 * `luck`, from 0 to 1, chooses among equals.
 */
export function nextPress({ name, luck = 0, hurry = false }) {
  const sheet = [...document.querySelectorAll(':is([role="dialog"], [role="alertdialog"]):has(button)')].at(-1);
  const within = sheet ?? document.querySelector(name ? 'body' : 'main');
  const all = [
    ...(within?.querySelectorAll(
      ':is(button:enabled, [role="button"], [data-tile]):not([aria-disabled="true"], .explain)',
    ) ?? []),
  ];
  const nameOf = (control) => (control.getAttribute('aria-label') ?? control.textContent).trim();
  const named = (pattern) => all.filter((control) => pattern.test(nameOf(control)));
  const like = (selector) => all.filter((control) => control.matches(selector));
  const onwards = named(/^(Skip|Take office|Face it|Got it|Ready|End turn|Pass|Play none)$/);
  const lit = like('.is-lit, .is-lit > *, .is-target, [class*="playable"]');
  const ranks = () => {
    if (name) return [named(new RegExp(name))];
    if (sheet) return [like('.button-primary, .button-danger'), named(/anyway/), hurry ? named(/^Close$/) : all];
    const due = like('.prompt.is-yours button');
    const about = like('form button, nav button').concat(named(/^More: /));
    if (hurry) return [onwards, luck < 0.3 ? due : [], lit, due, about];
    return [
      named(/^(Skip|Map \+[1-9])/),
      like('.is-target:not(.is-chosen)'),
      lit,
      named(/1 action away/),
      about,
      onwards,
      due,
    ];
  };
  for (const rank of ranks()) {
    const first = Math.floor(luck * rank.length);
    for (const control of [...rank.slice(first), ...rank.slice(0, first)]) {
      if (control instanceof HTMLElement) control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { left, top, width, height } = control.getBoundingClientRect();
      // A card may be half hidden by the next, and by the shield that the last press left.
      for (const across of [0.5, 0.15, 0.85]) {
        const [x, y] = [left + width * across, top + height / 2].map(Math.round);
        const there = document.elementsFromPoint(x, y);
        if (there[0]?.matches('.tap-shield') && control.contains(there[1])) return null;
        if (control.contains(there[0])) return { x, y, name: nameOf(control) };
      }
    }
  }
  return null;
}
