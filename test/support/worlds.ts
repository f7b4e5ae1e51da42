import { readFileSync } from 'node:fs';

export const LONG_DUSK = JSON.parse(
  readFileSync(new URL('../../examples/scenarios/crisis-unknown.long-dusk.json', import.meta.url), 'utf8'),
);

const PLACES = 'Earth|United Nations|UN|UNSC|Europe|Asia|Africa|America|Atlantic|Pacific|China|Russia|United States';
const TERMS = '[Nn]ations?|[Cc]orporations?|Council|Capital|Support|[Ss]tability|[Ww]arheads?|Espionage|Diplomacy';
const ROLES = 'Representatives?|Commanders?|Lobbyists?|Officers?';

/** What belongs to the house scenario, and has another name in The Long Dusk. */
export const HOUSE_WORLD = new RegExp(`\\b(${PLACES}|${TERMS}|${ROLES})\\b`);
