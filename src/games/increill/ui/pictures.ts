import tsunami from 'glyph:big-wave';
import shelter from 'glyph:camping-tent';
import earthquake from 'glyph:earth-crack';
import end from 'glyph:flying-flag';
import drift from 'glyph:island';
import spreading from 'glyph:rope-bridge';
import departure from 'glyph:skull-crossed-bones';
import none from 'glyph:sun';
import eruption from 'glyph:volcano';

export const PICTURES = { none, earthquake, eruption, tsunami, shelter, spreading, drift, departure, end };
