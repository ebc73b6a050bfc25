import { raceOf, type Character, type Item } from '../character';
import type { Race } from '../content';
import type { ItemType, Traits } from '../wares';
import type { Rulebook } from '../rulebook';
import { sum } from '../values';
import type { Held } from './effects';
import { modifiersOf } from './magic-gear';
import type { SheetModifier } from './stat';

/** An item with its ware's traits filled in. */
export interface Gear extends Item, Partial<Pick<ItemType, 'category' | 'price' | 'bundle'>> {
  /** On the character: it weighs, and is within reach. */
  carried: boolean;
  /** Worn or in hand. */
  inUse: boolean;
  /** In a hand that cannot use it: it is still a burden, and gives nothing. */
  useless?: boolean;
}

/** The containers around an item, innermost first. */
export function containersOf<T extends Item>(item: Item, items: readonly T[]): T[] {
  const around: T[] = [];
  for (let inner = item; inner.inside !== undefined;) {
    const { inside } = inner;
    const outer = items.find(({ id }) => id === inside);
    if (!outer || around.includes(outer)) break;
    around.push((inner = outer));
  }
  return around;
}

/** A kind is a ware's id, a tag, a type of damage, `shield`, or `light-armour` and its like. */
export function isOfKind(item: Traits & { ware?: string }, kind: string): boolean {
  const worn = isSuit(item) ? `${item.armour.kind}-armour` : item.armour?.kind;
  return [item.ware, worn, ...(item.tags ?? []), ...(item.weapon?.types ?? [])].includes(kind);
}

/** A ware as it is for one of this race. */
function fitted(ware: ItemType | undefined, race: Race | undefined): ItemType | undefined {
  if (!ware || !(race?.bothHands ?? race?.weighs)) return ware;
  const is = (kind: string): boolean => isOfKind({ ...ware, ware: ware.id }, kind);
  const [, factor = 1] = Object.entries(race.weighs ?? {}).find(([kind]) => is(kind)) ?? [];
  return {
    ...ware,
    ...(ware.weight && { weight: ware.weight * factor }),
    ...(ware.weapon && race.bothHands?.some(is) && { weapon: { ...ware.weapon, twoHanded: true } })
  };
}

export function gearOf(character: Character, rulebook: Rulebook): Gear[] {
  const race = rulebook.races.get(raceOf(character) ?? '');
  const things = character.items.map((item) => ({
    ...fitted(rulebook.wares.get(item.ware ?? ''), race),
    ...item
  }));
  return things.map((item) => {
    const carried =
      item.place !== 'away' &&
      // A handcart fills slots of whoever pulls it. Any other place is no burden.
      (!item.placeKind || Boolean(item.slots)) &&
      containersOf(item, things).every(({ place, placeKind }) => place !== 'away' && !placeKind);
    const inUse = carried && item.count > 0 && (item.place === 'hand' || item.place === 'worn');
    return { ...item, carried, inUse };
  });
}

export function withUseless(gear: Gear[], held: readonly Held[]): Gear[] {
  const disabled = held.map(({ condition, effect }) => condition.disables?.(effect, gear));
  return gear.map((item) => (disabled.includes(item) ? { ...item, useless: true } : item));
}

export function tagged(thing: { tags?: string[] } | undefined, tag: string): boolean {
  return thing?.tags?.includes(tag) ?? false;
}

/** Rounded to a thousandth, so that 3 × 0.1 is 0.3. */
export function weightOf(gear: readonly Pick<Gear, 'weight' | 'count'>[]): number {
  return Math.round(sum(gear.map((item) => (item.weight ?? 0) * item.count)) * 1000) / 1000;
}

/** In a game of slots a thing fills one unless it says otherwise, and so does each bundle begun. */
export function slotsOf(
  item: Pick<Item, 'slots' | 'count' | 'ware' | 'bundle'>,
  { wares }: Rulebook
): number {
  return (item.slots ?? 1) * Math.ceil(item.count / (item.bundle ?? wares.get(item.ware ?? '')?.bundle ?? 1));
}

type Armour = NonNullable<Traits['armour']>;
type Suit = { armour: Armour & { kind: 'light' | 'medium' | 'heavy' } };

export function isSuit<T extends Traits>(item: T): item is T & Suit {
  return item.armour !== undefined && item.armour.kind !== 'shield' && item.armour.kind !== 'extra';
}

/** The best suit that is worn. */
export function armourOf(gear: readonly Gear[]): (Gear & Suit) | undefined {
  return gear
    .filter(({ inUse }) => inUse)
    .filter(isSuit)
    .sort((first, second) => second.armour.bonus - first.armour.bonus)[0];
}

/** The helmets and the like that are worn. */
export function extraArmourOf(gear: readonly Gear[]): Gear[] {
  return gear.filter(({ inUse, place, armour }) => inUse && place === 'worn' && armour?.kind === 'extra');
}

/** The shield that can be raised. */
export function shieldOf(gear: readonly Gear[]): Gear | undefined {
  return gear.find((item) => item.inUse && !item.useless && item.armour?.kind === 'shield');
}

/** The tag on every roll made with this item. */
export function itemTag(id: number): string {
  return `item:${id}`;
}

export function gearModifiers(gear: readonly Gear[]): SheetModifier[] {
  return gear.flatMap((item) =>
    modifiersOf(item).flatMap((modifier) => {
      const sourced = { ...modifier, source: item.name };
      const ownBlow = item.weapon && (modifier.to === 'attack' || modifier.to === 'damage');
      if (!ownBlow) return item.inUse && !item.useless ? [sourced] : [];
      // A switch on the roll is offered as long as its `when` does not hold, so it cannot be tied to one weapon.
      if (modifier.situation) return item.inUse ? [sourced] : [];
      return [{ ...sourced, when: [...(modifier.when ?? []), itemTag(item.id)] }];
    })
  );
}
