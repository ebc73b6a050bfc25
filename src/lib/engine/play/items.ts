import type { Item } from '../character';
import type { Traits } from '../wares';
import { misfitOf } from '../sheet/fit';
import { isSuit, type Gear } from '../sheet/gear';
import { handsFor, makingWay } from '../sheet/hands';
import { putCoins } from './coins';
import { joinPile } from './piles';
import type { Play } from './play';

export function itemNamed(play: Play, id: number): Item {
  return play.character.items.find((item) => item.id === id) ?? play.refuse('That item is gone.');
}

export function gearNamed(play: Play, id: number): Gear {
  return play.sheet.gear.find((item) => item.id === id) ?? play.refuse('That item is gone.');
}

export interface NewItem extends Traits {
  name: string;
  ware?: string;
  count?: number;
}

export function addItem(play: Play, { count = 1, ...item }: NewItem): Item {
  const id = play.newId();
  play.character.items.push({ ...structuredClone(item), id, count, place: 'pack' });
  return itemNamed(play, id);
}

/** Adds bundles of a catalogue ware. Supplies join their pile, and each mount is a thing of its own. */
export function addWare(play: Play, id: string, bundles = 1, into?: number): Item {
  const ware = play.rulebook.wares.get(id) ?? play.refuse('The shop has no such thing.');
  const count = bundles * (ware.bundle ?? 1);
  if (!ware.placeKind) return addToPile(play, { name: ware.name, ware: id, count }, into);
  // Two mules are told apart by their tabs.
  const names = play.character.items.map(({ name }) => name);
  let name = ware.name;
  for (let next = 2; names.includes(name); next++) name = `${ware.name} ${next}`;
  const place = addItem(play, { name, ware: id });
  return bundles > 1 ? addWare(play, id, bundles - 1) : place;
}

/** It is carried, unless it goes `into` a container. */
export function addToPile(play: Play, item: NewItem, into?: number): Item {
  const added = addItem(play, item);
  if (into !== undefined && !item.placeKind) added.inside = itemNamed(play, into).id;
  return joinPile(play, added.id, { arrived: true });
}

/**
 * Empties a container onto the spot where it is. The load of a place lies dropped. Coins cannot lie loose, so they
 * go to the container around it, or else to the purse.
 */
export function spill(play: Play, id: number): void {
  const container = itemNamed(play, id);
  const { inside, coins } = container;
  const contents = play.character.items.filter((item) => item.inside === id);
  if (contents.length === 0 && !coins) return;
  const isAway = inside === undefined && (container.place === 'away' || gearNamed(play, id).placeKind);
  for (const content of contents) {
    putAway(content, isAway ? 'away' : 'pack');
    if (inside !== undefined) content.inside = inside;
  }
  putCoins(play.character.items.find((item) => item.id === inside) ?? play.character, coins ?? {});
  delete container.coins;
}

export function removeItem(play: Play, id: number): void {
  spill(play, id);
  const { items } = play.character;
  items.splice(
    items.findIndex((item) => item.id === id),
    1
  );
}

/** Its owner means to part with an item, or to put it down. A rule may refuse. */
export function letGo(play: Play, id: number): void {
  play.emit('releasing', { item: gearNamed(play, id) });
}

export function useUp(play: Play, id: number, count = 1): void {
  const item = itemNamed(play, id);
  item.count -= count;
  if (item.count <= 0) removeItem(play, id);
}

export function putAway(item: Item, place: Item['place']): void {
  item.place = place;
  delete item.inside;
}

function refuseMisfit(play: Play, id: number): void {
  const misfit = misfitOf(gearNamed(play, id), play.sheet);
  if (misfit) play.refuse(misfit);
}

/** Takes an item in hand, and frees the hands that it needs. With `swap` it replaces every weapon held. */
export function wield(play: Play, id: number, { swap = false } = {}): void {
  refuseMisfit(play, id);
  const wanted = gearNamed(play, id);
  const stowed: string[] = [];
  const taken = [wanted.name];
  for (const [item, place] of makingWay(wanted, play.sheet.gear, swap)) {
    if (place === 'hand' && item.place === 'slung') taken.push(item.name);
    if (place !== 'hand' && item.place === 'hand') {
      letGo(play, item.id);
      stowed.push(item.name);
    }
    putAway(itemNamed(play, item.id), place);
  }
  putAway(itemNamed(play, id), 'hand');
  play.say(`In hand: ${taken.join(' and ')}`, {
    detail: stowed.length > 0 ? `Put away: ${stowed.join(' and ')}` : undefined
  });
}

/** One suit of armour is worn at a time, and one of each extra piece. */
function wornInPlaceOf(item: Gear, { sheet }: Play): Gear[] {
  const isTwin = (worn: Gear): boolean =>
    item.armour?.kind === 'extra' && (worn.ware ?? worn.name) === (item.ware ?? item.name);
  return sheet.gear.filter((worn) => worn.inUse && ((isSuit(item) && isSuit(worn)) || isTwin(worn)));
}

export function wear(play: Play, id: number): void {
  refuseMisfit(play, id);
  for (const worn of wornInPlaceOf(gearNamed(play, id), play)) {
    if (worn.id !== id) letGo(play, worn.id);
    putAway(itemNamed(play, worn.id), 'pack');
  }
  putAway(itemNamed(play, id), 'worn');
}

/** Wears armour, and takes a weapon or a shield in hand, where it fits and nothing has to make way for it. */
export function equipIfFree(play: Play, id: number): void {
  const item = gearNamed(play, id);
  // Nobody puts on an unknown or a cursed thing by accident.
  if (item.inside !== undefined || item.secret || item.curse || misfitOf(item, play.sheet)) return;
  const inUse = play.sheet.gear.filter((each) => each.inUse);
  const held = inUse.filter(({ place }) => place === 'hand');
  if (item.armour && item.armour.kind !== 'shield') {
    if (wornInPlaceOf(item, play).length === 0) putAway(itemNamed(play, id), 'worn');
    return;
  }
  const wanted = item.armour
    ? !held.some(({ armour }) => armour)
    : item.weapon && !item.light && !held.some(({ weapon }) => weapon);
  const busy = held.reduce((hands, each) => hands + handsFor(each), 0);
  if (wanted && busy + handsFor(item) <= 2) putAway(itemNamed(play, id), 'hand');
}
