/** What keeps any scenario quick to play. `steps.ts` counts the steps, and `scenario/excesses.ts` checks a scenario. */
export const LIMITS = {
  // A scenario that is past one of these is refused.
  values: 50_000,
  neighbours: 60,
  borders: 1200,
  stepsInAList: 500,
  stepsForATeam: 2000,
  stepsInAllNations: 3000,
  stepsInAllOperations: 3000,
  stepsToPrice: 40_000,
  playsFromACard: 50,

  // An effect that would go past one of these is passed over, as when the box has no more pieces.
  hand: 60,
  unitsOfANation: 40,
  unitsOfOutlaws: 120,
  modifiers: 400,
  motions: 40,

  /** The ways to aim one card, resolution or operation that the autopilot weighs. */
  aims: 300,
} as const;
