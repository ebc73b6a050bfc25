/** A number with a true minus sign, which is as wide as a plus and is read aloud. */
export function numeral(value: number): string {
  return String(value).replace('-', '−');
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
