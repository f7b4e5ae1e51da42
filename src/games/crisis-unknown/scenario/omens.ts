import type { Omen } from './types.ts';

const omen = (id: string, crises: string, text: string): Omen => ({ id, text, crises: crises.split(' ') });

/** One for every three of the six crises, so that no omen makes one of its three likelier than another. */
export const OMENS: Omen[] = [
  omen(
    'scientist',
    'asteroid pandemic machine',
    'A famous scientist withdraws a paper, cancels her lectures, and moves her family to the country.',
  ),
  omen(
    'high-ground',
    'asteroid pandemic deluge',
    'The very rich are buying land, all of it high up and far from any city.',
  ),
  omen(
    'sample',
    'asteroid pandemic visitors',
    'A desert laboratory is sealed, with everyone who handled a certain sample inside.',
  ),
  omen('tins', 'asteroid pandemic ash-winter', 'Somebody is buying tinned food and face masks by the shipload.'),
  omen(
    'same-answer',
    'asteroid machine deluge',
    'A government supercomputer gives the same answer nine times, and is taken off the problem.',
  ),
  omen(
    'satellites',
    'asteroid machine visitors',
    'Several satellites have turned to face the other way, and their owners will not say why.',
  ),
  omen(
    'mines',
    'asteroid machine ash-winter',
    'Old mines are being fitted with generators, and nobody can find out who is paying.',
  ),
  omen('south-pole', 'asteroid deluge visitors', 'The observatory at the South Pole stops publishing its readings.'),
  omen(
    'seed-vault',
    'asteroid deluge ash-winter',
    'The keepers of the Arctic seed vault are asked how quickly it could be moved.',
  ),
  omen(
    'night-sky',
    'asteroid visitors ash-winter',
    'Pilots report something odd in the evening sky, and are told to stop reporting it.',
  ),
  omen(
    'anchorage',
    'pandemic machine deluge',
    'Forty ships lie at anchor outside a great port, and no official admits to closing it.',
  ),
  omen('silent-town', 'pandemic machine visitors', 'A town of four thousand stops answering the telephone.'),
  omen(
    'flights',
    'pandemic machine ash-winter',
    'Hundreds of flights are cancelled in one night, and every airline gives a different reason.',
  ),
  omen(
    'whales',
    'pandemic deluge visitors',
    'Whales are beaching on three continents, and soldiers take the bodies away.',
  ),
  omen(
    'herds',
    'pandemic deluge ash-winter',
    'Herders report that their animals have stopped eating, and will not stay on the old pastures.',
  ),
  omen('birds', 'pandemic visitors ash-winter', 'The spring birds have not come back.'),
  omen(
    'cables',
    'machine deluge visitors',
    'Three undersea cables fail in a week, and the navy will not play what its microphones heard.',
  ),
  omen(
    'fund',
    'machine deluge ash-winter',
    'A fund that has never been wrong sells every farm and harbour that it owns.',
  ),
  omen(
    'hum',
    'machine visitors ash-winter',
    'A low hum is keeping Iceland awake, and nobody can find where it comes from.',
  ),
  omen('warm-ice', 'deluge visitors ash-winter', 'Something under the Antarctic ice is giving off heat.'),
];
