// The parts of a page that several tests look for, found as a person with a screen reader finds them.

/** An open sheet hides the rest of the page from screen readers, and a phone hides the log. This finds them even so. */
export const EVEN_HIDDEN = { includeHidden: true };

/** By its label alone, which is cheaper than by role and does not mind what is hidden. */
export function labelled(scope, label) {
  const wanted = JSON.stringify(label instanceof RegExp ? [label.source, label.flags] : label);
  return scope.locator(`labelled=${wanted}`);
}

/**
 * A part of a picture that has no role or name: a mark on a map, the art on a card, a box that is only measured.
 * This is the one place for a CSS class. A control or a region gets a name in the product instead.
 */
export const drawn = (scope, selector) => scope.locator(selector);

export const labelsOf = (pieces) => pieces.evaluateAll((all) => all.map((piece) => piece.ariaLabel));

export const topBar = (page) => page.getByRole('banner', EVEN_HIDDEN);

/** Is there once a game's screens have loaded. */
export const gameFrame = (page) => labelled(page, 'Log and chat');

export const sheets = (page) => page.getByRole('dialog', EVEN_HIDDEN).filter({ has: labelled(page, 'Close') });

export const yourMove = (page) => labelled(page, 'Your move');

export const prompt = (page) => labelled(page, /^(Your move|Meanwhile)$/);

export const logLines = (page) => labelled(page, 'Log').getByRole('listitem', EVEN_HIDDEN);

export const tableCode = (page) => page.getByRole('paragraph').filter({ hasText: /^[A-Z\d]{6}$/ });

export const seats = (page) => labelled(page, 'Seats').getByRole('listitem', EVEN_HIDDEN);

export const yourSeats = (page) => seats(page).filter({ has: page.getByText(/(^| · )You( · |$)/) });

export const seatNames = (page) => seats(page).locator('bdi').allInnerTexts();

/** The links on the home page, once each has heard how its table stands. */
export const yourGames = (page) =>
  labelled(page, 'Your games').getByRole('link', { name: /Your turn|In the lobby|In play|Finished|standing in/ });

/** Is there once a game's final screen shows. */
export const replayLink = (page) => page.getByRole('link', { name: 'Replay', exact: true });
