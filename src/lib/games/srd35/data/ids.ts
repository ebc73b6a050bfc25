import { idFrom } from '../../../engine/words';

/** "Hempen rope (50 ft.)" is `hempen-rope`: what stands in brackets is no part of the id. */
export function idOf(name: string): string {
  return idFrom(name.replace(/\(.*\)/, ''));
}

/** A list written as one text, with commas between its entries. */
export function listed(text: string): string[] {
  return text.split(/,\s*/).filter(Boolean);
}
