/** Numbers and names as the sheet and the journal write them. */

const FIGURES = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function figure(value: number): string {
  return (value < 0 ? '−' : '') + FIGURES.format(Math.abs(value));
}

export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${figure(value)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Sleight of Hand" gives "sleight-of-hand". */
export function idFrom(name: string): string {
  return name
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

export function byName(one: { name: string }, other: { name: string }): number {
  return one.name.localeCompare(other.name);
}
