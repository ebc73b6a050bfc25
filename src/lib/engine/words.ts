/** Numbers and names as the sheet and the journal write them. */

/** Made on first use: it is slow to set up, and most sheets hold only small whole numbers. */
let figures: Intl.NumberFormat | undefined;

function digitsOf(size: number): string {
  if (Number.isInteger(size) && size < 1000) return String(size);
  return (figures ??= new Intl.NumberFormat('en', { maximumFractionDigits: 2 })).format(size);
}

export function figure(value: number): string {
  return (value < 0 ? '−' : '') + digitsOf(Math.abs(value));
}

export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${figure(value)}`;
}

/** "8 + 2 = 10" */
export function sumInWords(face: number, modifier: number, total: number): string {
  return `${face} ${modifier < 0 ? '−' : '+'} ${figure(Math.abs(modifier))} = ${figure(total)}`;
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
