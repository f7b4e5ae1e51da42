import type { TableInfo } from '../protocol/messages.ts';

type Table = Pick<TableInfo, 'pace' | 'scenario'> & Partial<Pick<TableInfo, 'variants'>>;

/** What sets a table apart from an ordinary game, which nobody should have to find out by playing. */
export function distinctionsOf({ pace, scenario, variants = [] }: Table): string[] {
  // One with a title may have come with the game, and so is not called custom.
  const named = scenario?.title ? `Scenario: ${scenario.title}` : 'Custom scenario';
  return [
    ...(pace === 'rehearsal' ? ['Rehearsal'] : []),
    ...(variants.length > 0 ? ['Variant'] : []),
    ...(scenario ? [named] : []),
  ];
}

/** "Rehearsal · " and then the name. The distinctions come first, since a narrow tab loses the end. */
export function tableTitle(name: string, table: Table): string {
  return [...distinctionsOf(table), name].join(' · ');
}
