import type { Traits, ItemType } from '../../../engine/wares';
import { transport } from '../../common/transport';
import { armour, type ArmourRow } from './armour';
import { gear, type GearRow } from './gear';
import { idOf } from './ids';
import { HAND_AND_A_HALF } from './proficiencies';
import { exoticWeapons, martialWeapons, simpleWeapons, type WeaponRow } from './weapons';

const HOUR = 3600;
const DAMAGE_TYPES: Record<string, string> = { B: 'bludgeoning', P: 'piercing', S: 'slashing' };
const AMMUNITION: Record<string, string> = { bow: 'arrows', crossbow: 'bolts', sling: 'bullets' };
const LENGTHS = { light: 'short', 'one-handed': 'medium', 'two-handed': 'long', ranged: undefined } as const;

function weapon(category: string, row: WeaponRow): ItemType {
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
    ...(HAND_AND_A_HALF.includes(idOf(name)) && { text: 'Changed to two hands, it is a martial weapon.' }),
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

function suit([name, kind, price, weight, bonus, maxDex, penalty, failure, ...tags]: ArmourRow): ItemType {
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

function ammunition(
  name: string,
  bundle: number,
  price: number,
  pounds: number,
  kind = idOf(name)
): ItemType {
  return {
    id: idOf(name),
    name,
    category: 'Ammunition',
    price,
    bundle,
    weight: pounds / bundle,
    tags: [kind]
  };
}

function fitting(name: string, price: number, weight: number, traits: Traits): ItemType {
  return { id: idOf(name), name, category: 'Armour', price, weight, ...traits };
}

const fittings = [
  fitting('Armour spikes', 5000, 10, {
    text: 'A light martial weapon on the armour that you wear: 1d6 piercing.',
    tags: ['martial', 'light-weapon']
  }),
  fitting('Shield spikes', 1000, 5, { text: 'A shield bash pierces, with the next larger die.' }),
  fitting('Locked gauntlet', 800, 5, {
    text: '+10 against being disarmed, while it is worn.',
    modifiers: [{ to: 'attack', value: 10, unless: ['ranged'], situation: 'against a disarm' }]
  })
];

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

function piece(category: string, [name, price, weight]: GearRow): ItemType {
  const id = idOf(name);
  return { id, name, category, price, weight, ...uses[id] };
}

export const wares: ItemType[] = [
  ...simpleWeapons.map((row) => weapon('Simple', row)),
  ...martialWeapons.map((row) => weapon('Martial', row)),
  ...exoticWeapons.map((row) => weapon('Exotic', row)),
  ammunition('Arrows', 20, 100, 3),
  ammunition('Bolts', 10, 100, 1),
  ammunition('Repeating bolts', 5, 100, 1, 'bolts'),
  ammunition('Bullets', 10, 10, 5),
  ...armour.map(suit),
  ...fittings,
  ...Object.entries(gear).flatMap(([category, rows]) => rows.map((row) => piece(category, row))),
  ...transport([
    ['Donkey', 'mount', 800, 150, 'A light load is 50 lb.'],
    ['Mule', 'mount', 800, 690, 'A light load is 230 lb.'],
    ['Pony', 'mount', 3000, 225, 'A light load is 75 lb.'],
    ['Light horse', 'mount', 7500, 450, 'A light load is 150 lb.'],
    ['Heavy horse', 'mount', 20_000, 600, 'A light load is 200 lb.'],
    ['Warpony', 'mount', 10_000, 300, 'A light load is 100 lb.'],
    ['Light warhorse', 'mount', 15_000, 690, 'A light load is 230 lb.'],
    ['Heavy warhorse', 'mount', 40_000, 900, 'A light load is 300 lb.'],
    ['Cart', 'vehicle', 1500, 0],
    ['Wagon', 'vehicle', 3500, 0]
  ])
];
