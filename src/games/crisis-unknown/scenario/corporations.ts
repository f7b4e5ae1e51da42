import type { Corporation, Logo } from '../public/reference.ts';

const corporation = (logo: Logo, name: string, colour: string, background: string): Corporation => ({
  id: logo,
  name,
  playing: true,
  colour,
  background,
  logo,
});

export const CORPORATIONS: Corporation[] = [
  corporation(
    'cube',
    'Cube Corp',
    '#7aa7d9',
    'Half the world’s tax returns already pass through your data centres. You would like the other half, and the engineers of South Asia to run them. Governments think of you as plumbing, which is how you like it.',
  ),
  corporation(
    'crescent',
    'Crescent Corp',
    '#d9c58a',
    'You began as a fund for spending oil money, and now own a little of everything. You make nothing and know everyone. The Gulf is your home, and the drillers there have not noticed that the future has moved on.',
  ),
  corporation(
    'star',
    'Star Corp',
    '#c9ced6',
    'You sell peace of mind, by the squadron. Every admiral in the world has had lunch with you. A rocket company is courting your oldest customer, and a nervous decade is too good a chance to share.',
  ),
  corporation(
    'helix',
    'Helix Corp',
    '#d98ad0',
    'Your patents keep a billion people alive, and you send each of them a bill. The next billion live in South Asia and Africa. Whether history calls you a healer or a profiteer is still open, and may be for sale.',
  ),
  corporation(
    'anchor',
    'Anchor Corp',
    '#5fb3b3',
    'One container in three travels on your ships, and lands at your cranes. You need ports on every ocean and a friend in every foreign ministry. South America’s harvests would fill your holds, if the conservationists got out of the way.',
  ),
  corporation(
    'flame',
    'Flame Corp',
    '#ff8a4c',
    'You kept the lights on for a century and nobody has said thank you. There is one more fortune in the ground, and perhaps a larger one in whatever comes next. You have never met a rival that you did not try to buy.',
  ),
  corporation(
    'leaf',
    'Leaf Corp',
    '#9ccc65',
    'You started as a seed bank and discovered that saving the planet scales. Now you farm, replant and certify on three continents. Your investors want a return, your founders want a forest, and so far you have given them both.',
  ),
  corporation(
    'orbit',
    'Orbit Corp',
    '#9a9cf5',
    'Nine thousand of your satellites carry the world’s calls and photograph its car parks. Spies rent your cameras by the hour. Your founder wants Mars, and North America’s defence budget is how you intend to pay for it.',
  ),
];
