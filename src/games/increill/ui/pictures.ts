import tsunami from 'glyph:big-wave';
import shelter from 'glyph:camping-tent';
import end from 'glyph:flying-flag';
import drift from 'glyph:island';
import spreading from 'glyph:rope-bridge';
import departure from 'glyph:skull-crossed-bones';
import injury from 'glyph:sticking-plaster';
import none from 'glyph:sun';

/** A seismograph's trace. */
const earthquake =
  'M16 240h92l40-110 44 190 56-300 66 372 46-212 36 60h100v40H374l-2-4-68 216-58-304-50 280-56-216-6 28H16z';

const eruption =
  'M16 488c96-64 150-160 176-268l34 44 30-44 30 44 34-44c26 108 80 204 176 268zM256 186L216 20h80zM206 190L76 104l56-52zM306 190l130-86-56-52z';

export const PICTURES = { injury, none, earthquake, eruption, tsunami, shelter, spreading, drift, departure, end };
