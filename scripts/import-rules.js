/**
 * Who may import what in `src/`. `check-imports.js` enforces it as part of `npm run lint`.
 *
 * A layer is a folder of `src/`, or a part of a game or of `megagame/`: `ui`, `public`, `paper` or, for the rest, `rules`.
 * It may import itself, the engine and the layers in `imports`. `packages` is `any`, `portable` for any but Node's own, or
 * a list.
 */
export const LAYERS = {
  engine: { imports: [], packages: ['zod', '@noble/ciphers'] },
  public: { imports: [], packages: [] },
  rules: { imports: ['public'], packages: ['zod'] },
  ui: { imports: ['public', 'kit'], packages: 'portable' },
  paper: { imports: ['public', 'rules', 'ui', 'kit', 'protocol', 'organiser'], packages: 'any' },
  catalogue: { imports: ['rules'], packages: [] },
  bots: { imports: [], packages: [] },
  sim: { imports: ['bots', 'protocol'], packages: 'any' },
  protocol: { imports: [], packages: 'portable' },
  store: { imports: ['protocol'], packages: 'any' },
  match: { imports: ['bots', 'protocol', 'store'], packages: 'portable' },
  api: { imports: ['bots', 'protocol', 'store', 'match'], packages: 'portable' },
  device: { imports: ['catalogue', 'bots', 'protocol', 'store', 'match', 'api'], packages: 'portable' },
  server: { imports: ['bots', 'protocol', 'store', 'match', 'api', 'organiser'], packages: 'any' },
  kit: { imports: ['protocol'], packages: 'portable' },
  client: { imports: ['protocol', 'kit'], packages: 'portable' },
  organiser: { imports: ['protocol', 'kit', 'catalogue'], packages: 'any' },
  cli: { imports: ['catalogue', 'bots', 'sim', 'protocol', 'store', 'match', 'server', 'organiser'], packages: 'any' },
};

/** The files that find one layer of every game by its folder. No other outside `games/` but the catalogue reaches a game. */
export const FINDERS = {
  'client/manifests.ts': 'ui',
  'client/studio/loading.ts': 'ui',
  'organiser/print/render.ts': 'paper',
  'organiser/scenario/all-notes.ts': 'paper',
};

/** A game may import `megagame/` and these other games, layer for layer. */
export const BORROWS = { 'crisis-unknown': ['partnerships'] };

/** All that a folder of a game's `modules/` shows to the rest of the game. */
export const MODULE_INTERFACE = /^(module\.ts|public\/.+|ui\/(studio\/)?index\.tsx|(bot|paper)\/index\.ts)$/;
