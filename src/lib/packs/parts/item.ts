import {
  gearNamed,
  HOUR,
  tagged,
  useItem,
  useUp,
  type Coin,
  type Gear,
  type ItemType,
  type Move,
  type Play,
  type Weapon
} from '../../engine';
import {
  amount,
  dice,
  duration,
  id,
  line,
  list,
  map,
  modifiers,
  price,
  reference,
  signedWhole,
  steps,
  whole,
  word,
  yesOrNo,
  type ValuesOf
} from '../fields';
import { contextFor, runOrRefuse } from '../steps';
import { countersOf, MAGIC_FIELDS, magicFields, magicOf } from './item-magic';
import { laidOver, partKind, type Described, type Piece, type Surroundings } from './kind';

const FIELDS = {
  category: line('Its shelf in the shop'),
  price: price('Of one bundle: `5` in the standard coin, or `3 sp`'),
  bundle: whole('How many pieces one purchase gives', 1),
  slots: whole('The slots that it, or a bundle of it, fills: 1 unless given'),
  weight: amount('Of one piece'),
  tags: list(id('Words that formulas and modifiers look for')),
  damage: dice('Makes it a weapon'),
  types: list(id('Its types of damage: `slashing`, `piercing`, `bludgeoning`')),
  hands: whole('The hands that a weapon takes', 1, 2),
  range: list(whole('Range bands in feet, which make it a missile weapon; `0` where the game gives none')),
  melee: yesOrNo('A weapon with a range also serves in melee'),
  ammo: id('The tag of what each shot spends'),
  shot: dice('Of ammunition: its damage, in place of the weapon’s'),
  length: word({ short: 'short', medium: 'medium', long: 'long' }, 'For rules that ask'),
  threat: signedWhole('The lowest face that threatens a critical, in 3.5'),
  multiplier: signedWhole('Of a critical, in 3.5'),
  armour: signedWhole('Makes it armour, of this value'),
  worn: word(
    {
      light: 'light armour',
      medium: 'medium armour',
      heavy: 'heavy armour',
      shield: 'a shield',
      extra: 'a piece that adds to any suit'
    },
    'What kind of armour. One suit is worn at a time. A shield or a helmet is known by its id'
  ),
  light: amount('Makes it a light, which burns for this many minutes'),
  burns: duration('Makes it a light whose time is rolled as it is lit'),
  fuel: reference('ware', 'What one lighting uses up, if not itself'),
  capacity: amount(
    'Makes it a container of this much weight, or of so many slots in a game without weights; 0 for no limit'
  ),
  place: word(
    { mount: 'a mount', vehicle: 'a cart or a boat', bank: 'a bank', stash: 'a stash', fund: 'a party fund' },
    'Makes it a place, whose load its owner does not carry. It fills only the `slots` that it states'
  ),
  worth: price('Of one piece of treasure: what it counts for in XP, and sells for'),
  modifiers: modifiers('What it does while worn or in hand'),
  figures: map(amount('Its counters, such as `{ charges: 3 }`, and figures that one game reads')),
  ...MAGIC_FIELDS,
  holdsSpell: yesOrNo(
    'There is one for each spell. Carrying it lets its spell be cast, with `steps` as the price'
  ),
  steps: steps('What using it does'),
  usedUp: yesOrNo('Using it spends one')
};

type Item = Described<typeof FIELDS>;
type Money = Pick<Surroundings, 'coins' | 'standardCoin'>;

export const PRICE = /^(\d+(?:\.\d+)?) ?(\p{L}[\p{L}\d-]*)?$/u;

/** In the smallest coin. */
export function priceOf(words: string, { coins, standardCoin }: Money): number | undefined {
  const [, count, id = standardCoin] = PRICE.exec(words) ?? [];
  const coin = coins.find((each) => each.id === id);
  return count && coin ? Math.round(Number(count) * coin.value) : undefined;
}

function priceInText(value: number, { coins, standardCoin }: Money): string {
  const standard = coins.find(({ id }) => id === standardCoin)?.value ?? 1;
  const fits = (coin: Coin): boolean => !coin.rare && coin.value <= standard && value % coin.value === 0;
  const coin = coins.find(fits) ?? { id: standardCoin, value: standard };
  return `${value / coin.value}${coin.id === standardCoin ? '' : ` ${coin.id}`}`;
}

function usualKind(id: string): NonNullable<Item['worn']> {
  return /shield|buckler/.test(id) ? 'shield' : /helm/.test(id) ? 'extra' : 'medium';
}

function burnTime({ light, burns }: Partial<Item>): ItemType['light'] {
  if (burns) return { seconds: HOUR, rolled: burns };
  return light === undefined ? undefined : { seconds: Math.round(light * 60) };
}

function lay(old: ItemType, fields: Partial<Item>, around: Surroundings): ItemType {
  const { name, text, category, bundle, slots, weight, tags, capacity, modifiers, figures, shot } = fields;
  const { damage, types, hands, range, melee, ammo, length, threat, multiplier, armour, worn, fuel } = fields;
  const arm: Weapon | undefined = old.weapon ?? (damage ? { damage, types: [] } : undefined);
  const suit = old.armour ?? (armour === undefined ? undefined : { bonus: armour, kind: usualKind(old.id) });
  const time = burnTime(fields);
  const lamp = time ? { ...time, ...(old.light?.fuel && { fuel: old.light.fuel }) } : old.light;
  const counters = countersOf(fields);
  const twoHanded = hands === undefined ? undefined : hands === 2;
  const plain = laidOver(old, {
    name,
    text,
    category,
    bundle,
    slots,
    weight,
    tags,
    capacity,
    modifiers,
    shot
  });
  return laidOver(laidOver(plain, magicOf(fields, old)), {
    price: fields.price === undefined ? undefined : priceOf(fields.price, around),
    worth: fields.worth === undefined ? undefined : priceOf(fields.worth, around),
    placeKind: fields.place,
    figures: (figures ?? counters) && { ...old.figures, ...figures, ...counters },
    weapon:
      arm && laidOver(arm, { damage, types, twoHanded, range, melee, ammo, length, threat, multiplier }),
    armour: suit && laidOver(suit, { bonus: armour, kind: worn }),
    light: lamp && laidOver(lamp, { fuel })
  });
}

function copy({ weapon, armour, light, price, ...ware }: ItemType, money: Money): ValuesOf<typeof FIELDS> {
  const { category, bundle, slots, weight, tags, capacity, modifiers, figures, shot } = ware;
  const { twoHanded, ...arm } = weapon ?? {};
  return {
    ...{ category, bundle, slots, weight, tags, capacity, modifiers, figures, shot, ...arm },
    ...magicFields(ware),
    price: priceInText(price, money),
    worth: ware.worth === undefined ? undefined : priceInText(ware.worth, money),
    place: ware.placeKind,
    hands: twoHanded === undefined ? undefined : twoHanded ? 2 : 1,
    armour: armour?.bonus,
    worn: armour?.kind,
    light: light?.rolled ? undefined : light && light.seconds / 60,
    burns: light?.rolled,
    fuel: light?.fuel
  };
}

function isAtHand(item: Gear): boolean {
  return item.carried && item.count > 0;
}

function use(play: Play, id: number, { name, steps, usedUp }: Item): void {
  const { secret, name: looks, powers } = gearNamed(play, id);
  runOrRefuse(contextFor(play, secret ? looks : name, { gear: { item: id } }), steps);
  // A power that works once takes the item with it.
  const goes = usedUp && !powers?.some(({ once }) => once);
  if (goes && play.character.items.some((item) => item.id === id)) useUp(play, id);
}

/** What makes an item usable, whoever defined the item. */
export function usePiece(part: Item): Piece {
  if (!part.steps?.length && (!part.usedUp || part.powers?.length)) return {};
  const move: Move<{ item: number }> = {
    name: 'Use',
    about: 'item',
    pinned: true,
    uses: part.id,
    when: ({ gear }, { item }) =>
      gear.some((each) => each.id === item && (each.secret?.ware ?? each.ware) === part.id && isAtHand(each)),
    run: (play, { item }) => useItem(play, item, 'Used', () => use(play, item, part))
  };
  return { moves: { [`~use-${part.id}`]: move } };
}

/** The tag on an item that holds this spell. */
export function spellTag(spell: string): string {
  return `spell:${spell}`;
}

/** A spellbook or a scroll for each of the pack's spells. Of several that hold a spell, the player picks one. */
function holderPiece(part: Item, ware: ItemType, { parts }: Surroundings): Piece {
  const holders = parts.filter((each) => each.kind === 'item' && each.holdsSpell).map(({ id }) => id);
  const wares = parts
    .filter(({ kind }) => kind === 'spell')
    .map(({ id, name, text }) => ({
      ...ware,
      ...{ id: `${ware.id}-${id}`, name: `${ware.name}: ${name}`, text: text ?? ware.text },
      tags: [...(ware.tags ?? []), ware.id, spellTag(id)]
    }));
  return {
    wares,
    on: {
      casting: {
        adjust(play, casting) {
          if (casting.holder !== undefined) return;
          const held = play.sheet.gear.filter(
            (item) =>
              isAtHand(item) &&
              tagged(item, spellTag(casting.spell.id)) &&
              holders.some((id) => tagged(item, id))
          );
          const options = held.map((item) => ({ id: String(item.id), name: item.name }));
          if (held.length > 0)
            casting.holder = Number(play.choose('holder', 'Cast it from which?', options).id);
        },
        absorb(play, casting) {
          if (
            casting.holder === undefined ||
            casting.paid ||
            !tagged(gearNamed(play, casting.holder), part.id)
          )
            return;
          casting.paid = true;
          use(play, casting.holder, part);
        }
      }
    }
  };
}

export const item = partKind({
  about: 'A thing in the shop, or one that is only found.',
  fields: FIELDS,
  sentence: [
    'Costs {price}.',
    'Deals {damage}.',
    'Armour {armour}.',
    'Fills {slots} of your slots.',
    '{modifiers}.',
    'A magic bonus of {bonus}.',
    'Has {charges} charges.',
    'Passes for {disguise}.',
    'When used: {steps}.'
  ],
  example: 'item poleaxe: { name: Poleaxe, price: 20, damage: 1d10, slots: 2, hands: 2 }',
  lay,
  copy,
  compile(part, around) {
    const shelf = part.damage ? 'Weapons' : part.armour === undefined ? 'Gear' : 'Armour';
    const ware = lay({ id: part.id, name: part.name, category: shelf, price: 0 }, part, around);
    return part.holdsSpell ? holderPiece(part, ware, around) : { wares: [ware], ...usePiece(part) };
  }
});
