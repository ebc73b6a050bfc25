import type { Traits, Ware } from '../../../engine/content';
import { armour, type ArmourRow } from './armour';
import { gear, type GearRow } from './gear';
import { idOf } from './ids';
import { exoticWeapons, martialWeapons, simpleWeapons, type WeaponRow } from './weapons';

const HOUR = 3600;
const DAMAGE_TYPES: Record<string, string> = { B: 'bludgeoning', P: 'piercing', S: 'slashing' };
const AMMUNITION: Record<string, string> = { bow: 'arrows', crossbow: 'bolts', sling: 'bullets' };
const LENGTHS = { light: 'short', 'one-handed': 'medium', 'two-handed': 'long', ranged: undefined } as const;

function weapon(category: string, row: WeaponRow): Ware {
  const [name, grip, price, weight, damage, threat, multiplier, increment, initials, ...tags] = row;
  const ammo = tags.map((tag) => AMMUNITION[tag]).find(Boolean);
  const oneHandedShot = name === 'Sling' || name === 'Hand crossbow';
  return {
    id: idOf(name),
    name,
    category: `${category} weapons`,
    price,
    weight,
    ...(name === 'Shuriken' && { bundle: 5 }),
    tags: [category.toLowerCase(), grip === 'light' ? 'light-weapon' : [], tags].flat(),
    weapon: {
      damage,
      types: [...initials].map((initial) => DAMAGE_TYPES[initial]!),
      melee: grip !== 'ranged',
      // Each further increment is another −2 to hit. A shot carries ten of them, and a throw five.
      range: increment ? [increment] : undefined,
      ammo,
      twoHanded: grip === 'two-handed' || (ammo !== undefined && !oneHandedShot),
      length: LENGTHS[grip],
      threat,
      multiplier
    }
  };
}

function suit([name, kind, price, weight, bonus, maxDex, penalty, failure, ...tags]: ArmourRow): Ware {
  return {
    id: idOf(name),
    name,
    category: 'Armour',
    price,
    weight,
    tags,
    armour: { bonus, kind },
    figures: {
      'check-penalty': penalty,
      'spell-failure': failure,
      ...(maxDex !== null && { 'max-dex': maxDex })
    }
  };
}

function ammunition(name: string, bundle: number, price: number, pounds: number): Ware {
  const id = idOf(name);
  return { id, name, category: 'Ammunition', price, bundle, weight: pounds / bundle, tags: [id] };
}

function helps(value: number, ...skills: string[]): Traits {
  return { modifiers: skills.map((skill) => ({ to: `skill.${skill}`, value, type: 'circumstance' })) };
}

const lantern: Traits = { light: { seconds: 6 * HOUR, fuel: 'oil' } };

/** What some pieces of gear do, beyond weighing something. */
const uses: Record<string, Traits> = {
  backpack: { capacity: 60 },
  barrel: { capacity: 0 },
  basket: { capacity: 20 },
  'belt-pouch': { capacity: 10 },
  chest: { capacity: 200 },
  sack: { capacity: 60 },
  candle: { light: { seconds: HOUR } },
  torch: { light: { seconds: HOUR } },
  sunrod: { light: { seconds: 6 * HOUR } },
  lamp: lantern,
  'bullseye-lantern': lantern,
  'hooded-lantern': lantern,
  'climbers-kit': helps(2, 'climb'),
  'disguise-kit': helps(2, 'disguise'),
  'healers-kit': helps(2, 'heal'),
  'masterwork-artisans-tools': helps(2, 'craft'),
  'masterwork-musical-instrument': helps(2, 'perform'),
  'masterwork-thieves-tools': helps(2, 'disable-device', 'open-lock')
};

function piece(category: string, [name, price, weight]: GearRow): Ware {
  const id = idOf(name);
  return { id, name, category, price, weight, ...uses[id] };
}

export const wares: Ware[] = [
  ...simpleWeapons.map((row) => weapon('Simple', row)),
  ...martialWeapons.map((row) => weapon('Martial', row)),
  ...exoticWeapons.map((row) => weapon('Exotic', row)),
  ammunition('Arrows', 20, 100, 3),
  ammunition('Bolts', 10, 100, 1),
  ammunition('Bullets', 10, 10, 5),
  ...armour.map(suit),
  ...Object.entries(gear).flatMap(([category, rows]) => rows.map((row) => piece(category, row)))
];
