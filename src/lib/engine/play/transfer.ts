import type { Effect, Item } from '../character';
import type { ItemType, Traits } from '../wares';
import type { Goods, Measures } from '../hand-out';
import { convertedCoins, convertedValue, convertedWeight, slotsFor } from '../measures';
import { valueOf } from '../money';
import { coinsInWords, coinsWithin, isTrait, parcelOf, type Parcel } from '../parcel';
import type { Rulebook } from '../rulebook';
import { itemTag } from '../sheet/gear';
import { cautionsAbout } from '../sheet/layout';
import type { Coins } from '../sheet/places';
import { sameJson, sum } from '../values';
import { drawCoins, putCoins } from './coins';
import { addItem, equipIfFree, gearNamed, itemNamed, letGo, useUp } from './items';
import { isSupply, joinPile } from './piles';
import type { Play } from './play';
import { gainWealth, tally } from './treasure';

/* Every route by which things change hands is `giveUp` for one character and `takeParcel` for another. */

function asStored<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}

/** The parcel was packed from the sheet on screen, which another tab may have left behind. */
export function giveUp(play: Play, parcel: Parcel): void {
  const { items, coins, found = 0 } = parcel;
  const counts = items.map(({ was: id = -1, name, count }) => {
    if (itemNamed(play, id).count < count) play.refuse(`There are not ${count} of ${name} to hand over.`);
    return [id, count] as const;
  });
  const fresh = parcelOf(play.sheet, { items: Object.fromEntries(counts), coins });
  if (!sameJson(asStored([fresh.items, fresh.found]), asStored([items, found])))
    play.refuse('Some of that has changed meanwhile. Choose it again.');

  for (const [id] of counts) letGo(play, id);
  for (const { was: id = -1, coins, effects } of items) {
    if (coins) delete itemNamed(play, id).coins;
    if (effects) play.character.effects = play.character.effects.filter(({ data }) => data?.item !== id);
  }
  for (const [id, count] of counts) useUp(play, id, count);
  drawCoins(play, coins);
  tally(play, { found: -found, counted: found - valueOf(coinsWithin(parcel), play.rulebook) });
}

/** Its weight, room and worth, as the taker's game tells them. */
function converted(traits: Traits, from: Measures | undefined, rulebook: Rulebook): Traits {
  if (!from) return traits;
  const { weight, slots, capacity, worth } = traits;
  const { weightUnit } = rulebook.game;
  // A game without weights keeps none: the thing fills slots in its place.
  const weighed = weight ?? (weightUnit && !from.weight ? slots : undefined);
  const held = capacity && (convertedWeight(capacity, from, rulebook) ?? 0);
  return {
    ...traits,
    weight: weightUnit && weighed !== undefined ? convertedWeight(weighed, from, rulebook) : undefined,
    slots: slots ?? (!weightUnit && weight !== undefined ? slotsFor(weight, from) : undefined),
    capacity: held && (weightUnit ? held : Math.ceil(held)),
    worth: worth && Math.round(convertedValue(worth, from, rulebook))
  };
}

/** Where the taker's game has the same ware, the thing is of that ware, and keeps only what was its own. */
function factsOf(goods: Goods, ware: ItemType | undefined, traits: Traits): Partial<Item> {
  const isOwn = ([key, value]: [string, unknown]): boolean =>
    !ware ||
    !isTrait(key) ||
    ((goods.own?.includes(key) ?? true) && !sameJson(value, Reflect.get(ware, key)));
  const facts = Object.entries(asStored({ ...goods, ...traits }));
  return Object.fromEntries(
    facts.filter(([key]) => !/^(was|own|effects|coins|inside)$/.test(key)).filter(isOwn)
  );
}

/** Gives the value that it comes to. A coin that cannot be changed is kept as a thing. */
function takeCoins(play: Play, given: Coins, from: Measures | undefined, container?: Item): number {
  const { coins, foreign } = convertedCoins(given, from, play.rulebook);
  putCoins(container ?? play.character, coins);
  if (Object.keys(given).some((id) => given[id] && !(id in coins) && !(id in foreign)))
    play.say(`Changed for this game’s coins: ${coinsInWords(coins).join(', ')} in all`, { aside: true });
  for (const [id, count] of Object.entries(foreign)) {
    const kept = addItem(play, { name: `Foreign coin (${id})`, count, slots: 0 });
    if (container) kept.inside = container.id;
    joinPile(play, kept.id, { arrived: true });
    play.say(`${play.rulebook.name} has no “${id}”, so it is kept among the gear`);
  }
  return valueOf(coins, play.rulebook);
}

function takeGoods(play: Play, goods: Goods, from: Measures | undefined): Item {
  const { rulebook } = play;
  const ware = rulebook.wares.get(goods.ware ?? '');
  const traits = converted(goods, from, rulebook);
  const item = addItem(play, { ...factsOf(goods, ware, traits), name: goods.name });
  for (const effect of structuredClone(goods.effects ?? []))
    play.character.effects.push({ ...effect, ...retied(effect, goods.was, item.id), id: play.newId() });
  // A suit of armour is as heavy as it was. Supplies take the taker's weight, and so join the pile.
  const isForeign = from && from.weight !== rulebook.game.weightUnit && goods.weight !== undefined;
  if (ware && isForeign && traits.weight && traits.weight !== ware.weight)
    if (!isSupply(gearNamed(play, item.id), play.sheet)) item.weight = traits.weight;
  return item;
}

/** An effect names its item, and so do the modifiers of a spell on a weapon. */
function retied({ data, modifiers }: Effect, was: number | undefined, item: number): Partial<Effect> {
  const retag = (tag: string): string => (tag === itemTag(was ?? -1) ? itemTag(item) : tag);
  const tied = modifiers?.map((each) => (each.when ? { ...each, when: each.when.map(retag) } : each));
  return { data: { ...data, item }, ...(tied && { modifiers: tied }) };
}

interface Taking {
  /** From the GM: its coins are treasure found, unless the parcel says how much of them is. */
  isLoot?: boolean;
  /** Arms are worn and taken in hand, where they suit the taker and nothing has to make way. */
  equip?: boolean;
  /** What lay dropped is left lying. */
  asItLay?: boolean;
  /** The id of the place that it all goes to, if it is not to be carried. */
  into?: number;
}

export function takeParcel(play: Play, parcel: Parcel, { isLoot, equip, asItLay, into }: Taking = {}): void {
  const { measures } = parcel;
  const arrivals = parcel.items.map((goods) => ({ goods, item: takeGoods(play, goods, measures) }));
  const place = into === undefined ? undefined : itemNamed(play, into);
  let value = takeCoins(play, parcel.coins, measures, place);
  for (const { goods, item } of arrivals) {
    const container = arrivals.find((each) => goods.inside !== undefined && each.goods.was === goods.inside);
    if (container && container.item !== item) item.inside = container.item.id;
    else if (place && !gearNamed(play, item.id).placeKind) item.inside = place.id;
    else if (asItLay && goods.place === 'away') item.place = 'away';
    value += takeCoins(play, goods.coins ?? {}, measures, item);
  }
  // What was in use has the first claim to the taker's hands.
  const inUse = ({ place }: Goods): number => Number(place === 'hand' || place === 'worn');
  for (const { item } of arrivals.toSorted((one, other) => inUse(other.goods) - inUse(one.goods))) {
    const isLoose = item.inside === undefined && item.place === 'pack';
    const { id } = joinPile(play, item.id, { arrived: true });
    if (equip && isLoose && cautionsAbout(gearNamed(play, id), play.sheet).length === 0)
      equipIfFree(play, id);
  }

  const sent = sum(
    Object.entries(coinsWithin(parcel)).map(([id, count]) => count * (measures?.coins[id] ?? 0))
  );
  const { found: part = isLoot ? Infinity : 0 } = parcel;
  const found = Math.min(value, sent > 0 ? Math.floor((part * value) / sent) || 0 : part);
  if (isLoot) gainWealth(play, value, found);
  else tally(play, { found, counted: value - found });
}
