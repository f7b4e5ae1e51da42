/** The earth science behind each thing that happens. */
export const GEOLOGY = {
  none: 'Plates never stop: they move a few centimetres a year, about as fast as fingernails grow. A quiet fault is often a locked one, storing strain.',
  earthquake:
    'At a transform boundary two plates grind past each other. Friction locks the fault while strain builds, until the rock slips and sends out seismic waves.',
  eruption:
    'At a convergent boundary one plate sinks under another, and water driven from it helps the mantle above to melt. The magma rises, and its expanding gas blasts it out.',
  tsunami:
    'An earthquake under the sea can heave up the floor and all the water above it. The wave is low and fast in deep water, then slows and piles up in the shallows.',
  landslide: 'Shaking loosens steep slopes, and gravity does the rest.',
  wildfire: 'Lava leaves a vent at 700 to 1,200 °C, hot enough to set a forest alight.',
  hotSpot:
    'A hot spot is thought to sit over a plume of unusually hot mantle. As a plate slides across one it leaves a chain of volcanoes, like Hawaii.',
  spreading:
    'Where plates pull apart, magma wells up and hardens into new sea floor. The young, hot rock stands high as a ridge, which in Iceland rises above the waves.',
  drift:
    'Continents ride on plates, which are pulled along mainly by their own cold edges sinking into the mantle. The Atlantic widens by about 2.5 cm a year.',
  departure:
    'A rift that keeps widening becomes an ocean. Madagascar parted from India this way, about 88 million years ago.',
} as const;
