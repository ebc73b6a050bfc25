import { formulaFault } from '../../dice/formula';
import type { Item } from '../character';
import { TraitsSchema, type Traits } from '../wares';
import { priceInWords, standardCoin } from '../money';
import type { Move } from '../move';
import { inWords } from '../parcel';
import { earn, pay } from '../play/coins';
import { setItemCounter } from '../play/item-counters';
import {
  addToPile,
  addWare,
  equipIfFree,
  gearNamed,
  itemNamed,
  letGo,
  removeItem,
  spill,
  useUp,
  type NewItem
} from '../play/items';
import type { Play } from '../play/play';
import { gainWealth, isUncounted } from '../play/treasure';
import { tagged, type Gear } from '../sheet/gear';
import type { Sheet } from '../sheet/sheet';
import { figure } from '../words';
import { checkModifiers } from './by-hand';
import { placeMoves } from './places';

function checkTraits(play: Play, { modifiers = [], weapon, powers = [] }: Traits): void {
  checkModifiers(play, [...modifiers, ...powers.flatMap((power) => power.modifiers ?? [])]);
  const formulas = [weapon?.damage, ...powers.flatMap(({ dice, lasts }) => [dice?.formula, lasts?.amount])];
  const fault = formulas.map((formula) => formula !== undefined && formulaFault(formula)).find(Boolean);
  if (fault) play.refuse(fault);
}

const buy: Move<{ ware: string; bundles?: number; free?: boolean; into?: number }> = {
  name: 'Buy',
  passive: (_, { free = false }) => free,
  run(play, { ware: id, bundles = 1, free, into }) {
    const ware = play.rulebook.wares.get(id) ?? play.refuse('The shop has no such thing.');
    if (ware.removed || (ware.unsold && !free)) play.refuse('The shop has no such thing.');
    const price = ware.price * bundles;
    if (!free) pay(play, price);
    // A night's lodging is paid for, and not carried away.
    if (!tagged(ware, 'service')) {
      // What is bought was never treasure found.
      const isMarked = !free && price > 0 && (ware.worth || tagged(ware, 'treasure'));
      const bought = { name: ware.name, ware: id, count: bundles * (ware.bundle ?? 1), counted: true };
      equipIfFree(play, (isMarked ? addToPile(play, bought, into) : addWare(play, id, bundles, into)).id);
    }
    const goods = inWords({ name: ware.name, count: bundles * (ware.bundle ?? 1) });
    play.say(free ? `Took ${goods}` : `Bought ${goods} for ${priceInWords(price, play.rulebook)}`);
  }
};

const addOwn: Move<NewItem & { into?: number }> = {
  name: 'Add an item',
  passive: true,
  run(play, { into, ...item }) {
    if (item.name.trim() === '') play.refuse('An item needs a name.');
    checkTraits(play, item);
    addToPile(play, item, into);
    play.say(`Took ${inWords(item)}`);
  }
};

const edit: Move<{ item: number; changes: Traits & Partial<Pick<Item, 'name' | 'count'>> }> = {
  name: 'Change an item',
  passive: true,
  run(play, { item: id, changes }) {
    if (changes.name?.trim() === '') play.refuse('An item needs a name.');
    checkTraits(play, changes);
    const item = itemNamed(play, id);
    const had = item.count;
    const ware: Traits = play.rulebook.wares.get(item.ware ?? '') ?? {};
    for (const [key, value] of Object.entries(structuredClone(changes))) {
      // An item keeps only what differs from its ware, so that codes stay small and a mended ware reaches it.
      const asWare =
        key in TraitsSchema.entries && JSON.stringify(value) === JSON.stringify(ware[key as keyof Traits]);
      if (value === undefined || asWare) Reflect.deleteProperty(item, key);
      else Object.assign(item, { [key]: value });
    }
    const { capacity, placeKind } = gearNamed(play, id);
    if (capacity === undefined && !placeKind) spill(play, id);
    play.say(
      item.count === had ? `Changed ${item.name}` : `${item.name} ${figure(had)} → ${figure(item.count)}`
    );
  }
};

/** For supplies whose use has no rule of its own. */
const useOne: Move<{ item: number }> = {
  name: 'Use one',
  run(play, { item: id }) {
    const { name, count, carried } = gearNamed(play, id);
    if (!carried || count === 0) play.refuse(`${play.character.name} has no ${name} at hand.`);
    useUp(play, id);
    play.say(`${name} ${figure(count)} → ${figure(count - 1)}`);
  }
};

const setCounter: Move<{ item: number; counter: string; value: number }> = {
  name: 'Set an item’s counter',
  passive: true,
  run(play, { item, counter: id, value }) {
    const counter = play.rulebook.itemCounters.get(id) ?? play.refuse('This rulebook has no such counter.');
    const now = setItemCounter(play, item, counter, value);
    play.say(`${itemNamed(play, item).name}: ${counter.name.toLowerCase()} ${figure(now)}`);
  }
};

/** Says where its load has gone. */
function spilt(item: Gear, { gear }: Sheet): string | undefined {
  const things = item.placeKind && gear.some(({ inside }) => inside === item.id);
  const coins = item.coins && item.inside === undefined;
  const words = [things && 'Its load lies dropped.', coins && 'Its coins are in the purse.'];
  return words.filter(Boolean).join(' ') || undefined;
}

const remove: Move<{ item: number }> = {
  name: 'Remove',
  passive: true,
  run(play, { item: id }) {
    const item = gearNamed(play, id);
    play.say(`Removed ${inWords(item)}`, { detail: spilt(item, play.sheet) });
    letGo(play, id);
    removeItem(play, id);
  }
};

/** A mount or a cart is sold where it stands. Anything else has to be at hand. */
function canSell({ gear }: Sheet, { item: id }: { item: number }): boolean {
  const item = gear.find((each) => each.id === id);
  if (!item?.count) return false;
  return item.placeKind ? item.placeKind === 'mount' || item.placeKind === 'vehicle' : item.carried;
}

const sell: Move<{ item: number }> = {
  name: 'Sell one',
  about: 'item',
  afar: true,
  when: canSell,
  run(play, { item: id }) {
    const { rulebook, sheet } = play;
    const item = gearNamed(play, id);
    letGo(play, id);
    const ware = rulebook.wares.get(item.ware ?? '');
    const { id: coin, value: unit } = standardCoin(rulebook);
    const suggested = Math.floor((item.worth ?? (ware?.price ?? 0) / (ware?.bundle ?? 1) / 2) / unit);
    const value = unit * play.askNumber('price', `Sold for how many ${coin}?`, { max: 999_999, suggested });
    const detail = item.count === 1 ? spilt(item, sheet) : undefined;
    play.say(`Sold ${item.name} for ${priceInWords(value, rulebook)}`, { detail });
    useUp(play, id);
    earn(play, value);
    gainWealth(play, value, isUncounted(item, sheet) ? value : 0);
  }
};

export const gearMoves = {
  buy,
  'add-item': addOwn,
  'edit-item': edit,
  'use-one': useOne,
  'set-item-counter': setCounter,
  'remove-item': remove,
  sell,
  ...placeMoves
};
