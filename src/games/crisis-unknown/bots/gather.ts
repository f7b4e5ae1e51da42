/** `flatMap` for the autopilot's hot paths, where the built-in one is several times slower. */
export function gather<Item, Part>(items: readonly Item[], partsOf: (item: Item) => readonly Part[]): Part[] {
  const parts: Part[] = [];
  for (const item of items) for (const part of partsOf(item)) parts.push(part);
  return parts;
}
