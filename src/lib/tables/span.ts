import type { Row } from './table';

/** The totals that a row answers to. An open end is null. */
export type Span = Pick<Row, 'min' | 'max'>;

export function lowOf(span: Span): number {
  return span.min ?? -Infinity;
}

export function highOf(span: Span): number {
  return span.max ?? Infinity;
}

function numeral(value: number): string {
  return String(value).replace('-', '−');
}

/** "4", "1–3", "12+" or "2 or less". A spreadsheet takes none of these for a date or a formula. */
export function describeSpan({ min, max }: Span): string {
  if (min === null) return max === null ? 'any' : `${numeral(max)} or less`;
  if (max === null) return `${numeral(min)}+`;
  if (min === max) return numeral(min);
  return min < 0 ? `${numeral(min)} to ${numeral(max)}` : `${min}–${max}`;
}
