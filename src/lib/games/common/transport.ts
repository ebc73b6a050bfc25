import type { ItemType } from '../../engine/wares';
import { idFrom } from '../../engine/words';

type Row = [name: string, kind: 'mount' | 'vehicle', price: number, mostLoad: number, text?: string];

/** The shop's shelf of beasts and carts, each a place of its own. */
export function transport(listed: Row[]): ItemType[] {
  return listed.map(([name, placeKind, price, capacity, text]) => ({
    ...{ id: idFrom(name), name, category: 'Transport', price, placeKind, capacity },
    ...(text && { text })
  }));
}
