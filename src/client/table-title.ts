import type { TableInfo } from '../protocol/messages.ts';

/** What sets a table apart from an ordinary game, which nobody should have to find out by playing. */
export function distinctionsOf({ pace, scenario }: Pick<TableInfo, 'pace' | 'scenario'>): string[] {
  const custom = scenario?.title ? `Custom scenario: ${scenario.title}` : 'Custom scenario';
  return [...(pace === 'rehearsal' ? ['Rehearsal'] : []), ...(scenario ? [custom] : [])];
}

/** "Rehearsal · " and then the name. The distinctions come first, since a narrow tab loses the end. */
export function tableTitle(name: string, table: Pick<TableInfo, 'pace' | 'scenario'>): string {
  return [...distinctionsOf(table), name].join(' · ');
}
