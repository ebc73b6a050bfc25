/** A number with a true minus sign, which is as wide as a plus and is read aloud. */
export function numeral(value: number): string {
  return String(value).replace('-', '−');
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** A phone's decimal key may be a comma. Before three digits, a comma parts thousands. */
export function numberIn(text: string): number {
  return Number(text.replace(/,(?=\d{3}\b)/g, '').replace(',', '.'));
}

export function quantityFault(quantity: number, most: number): string | undefined {
  return quantity >= 0 && quantity <= most
    ? undefined
    : `Write a number from 0 to ${most.toLocaleString('en')}.`;
}
