import type { ItemType } from '../../engine/wares';
import { transport } from '../common/transport';

/** Prices are in copper and weights in coins. Gear has no weight of its own, and a bow’s includes its ammunition. */
export const wares: ItemType[] = [
  {
    id: 'battle-axe',
    name: 'Battle axe',
    category: 'Weapons',
    price: 700,
    weight: 50,
    text: 'Strikes last in the round.',
    tags: ['hooking'],
    weapon: { damage: '1d8', types: ['slashing'], melee: true, twoHanded: true, length: 'medium' }
  },
  {
    id: 'club',
    name: 'Club',
    category: 'Weapons',
    price: 300,
    weight: 50,
    tags: ['wooden'],
    weapon: { damage: '1d4', types: ['bludgeoning'], melee: true, length: 'medium' }
  },
  {
    id: 'crossbow',
    name: 'Crossbow',
    category: 'Weapons',
    price: 3000,
    weight: 50,
    text: 'Takes a round to reload. Strikes last in the round.',
    tags: ['crossbow'],
    weapon: { damage: '1d6', types: ['piercing'], range: [80, 160, 240], ammo: 'bolts', twoHanded: true }
  },
  {
    id: 'dagger',
    name: 'Dagger',
    category: 'Weapons',
    price: 300,
    weight: 10,
    weapon: { damage: '1d4', types: ['piercing'], melee: true, range: [10, 20, 30], length: 'short' }
  },
  {
    id: 'hand-axe',
    name: 'Hand axe',
    category: 'Weapons',
    price: 400,
    weight: 30,
    tags: ['hooking'],
    weapon: { damage: '1d6', types: ['slashing'], melee: true, range: [10, 20, 30], length: 'short' }
  },
  {
    id: 'javelin',
    name: 'Javelin',
    category: 'Weapons',
    price: 100,
    weight: 20,
    tags: ['thrown'],
    weapon: { damage: '1d4', types: ['piercing'], range: [30, 60, 90] }
  },
  {
    id: 'lance',
    name: 'Lance',
    category: 'Weapons',
    price: 500,
    weight: 120,
    text: 'Double damage on a mounted charge.',
    weapon: { damage: '1d6', types: ['piercing'], melee: true, length: 'long' }
  },
  {
    id: 'long-bow',
    name: 'Long bow',
    category: 'Weapons',
    price: 4000,
    weight: 30,
    tags: ['bow'],
    weapon: { damage: '1d6', types: ['piercing'], range: [70, 140, 210], ammo: 'arrows', twoHanded: true }
  },
  {
    id: 'mace',
    name: 'Mace',
    category: 'Weapons',
    price: 500,
    weight: 30,
    weapon: { damage: '1d6', types: ['bludgeoning'], melee: true, length: 'medium' }
  },
  {
    id: 'pole-arm',
    name: 'Pole-arm',
    category: 'Weapons',
    price: 700,
    weight: 150,
    text: 'Double damage when set against a charge. Strikes last in the round.',
    tags: ['hooking'],
    weapon: { damage: '1d10', types: ['slashing', 'piercing'], melee: true, twoHanded: true, length: 'long' }
  },
  {
    id: 'short-bow',
    name: 'Short bow',
    category: 'Weapons',
    price: 2500,
    weight: 30,
    tags: ['bow'],
    weapon: { damage: '1d6', types: ['piercing'], range: [50, 100, 150], ammo: 'arrows', twoHanded: true }
  },
  {
    id: 'short-sword',
    name: 'Short sword',
    category: 'Weapons',
    price: 700,
    weight: 30,
    weapon: { damage: '1d6', types: ['piercing'], melee: true, length: 'short' }
  },
  {
    id: 'silver-dagger',
    name: 'Silver dagger',
    category: 'Weapons',
    price: 3000,
    weight: 10,
    tags: ['silver'],
    weapon: { damage: '1d4', types: ['piercing'], melee: true, range: [10, 20, 30], length: 'short' }
  },
  {
    id: 'sling',
    name: 'Sling',
    category: 'Weapons',
    price: 200,
    weight: 20,
    weapon: { damage: '1d4', types: ['bludgeoning'], range: [40, 80, 160], ammo: 'stones' }
  },
  {
    id: 'spear',
    name: 'Spear',
    category: 'Weapons',
    price: 400,
    weight: 30,
    text: 'Double damage when set against a charge.',
    tags: ['hooking'],
    weapon: { damage: '1d6', types: ['piercing'], melee: true, range: [20, 40, 60], length: 'long' }
  },
  {
    id: 'staff',
    name: 'Staff',
    category: 'Weapons',
    price: 200,
    weight: 40,
    text: 'Strikes last in the round.',
    tags: ['wooden', 'hooking'],
    weapon: { damage: '1d4', types: ['bludgeoning'], melee: true, twoHanded: true, length: 'long' }
  },
  {
    id: 'sword',
    name: 'Sword',
    category: 'Weapons',
    price: 1000,
    weight: 60,
    weapon: { damage: '1d8', types: ['slashing'], melee: true, length: 'medium' }
  },
  {
    id: 'two-handed-sword',
    name: 'Two-handed sword',
    category: 'Weapons',
    price: 1500,
    weight: 150,
    text: 'Strikes last in the round.',
    weapon: { damage: '1d10', types: ['slashing'], melee: true, twoHanded: true, length: 'long' }
  },
  {
    id: 'war-hammer',
    name: 'War hammer',
    category: 'Weapons',
    price: 500,
    weight: 30,
    tags: ['hooking'],
    weapon: { damage: '1d6', types: ['bludgeoning'], melee: true, length: 'medium' }
  },
  { id: 'arrows', name: 'Arrows', category: 'Ammunition', price: 500, bundle: 20, tags: ['arrows'] },
  {
    id: 'crossbow-bolts',
    name: 'Crossbow bolts',
    category: 'Ammunition',
    price: 1000,
    bundle: 30,
    tags: ['bolts']
  },
  {
    id: 'silver-tipped-arrow',
    name: 'Silver-tipped arrow',
    category: 'Ammunition',
    price: 500,
    tags: ['arrows', 'silver']
  },
  {
    id: 'sling-stones',
    name: 'Sling stones',
    category: 'Ammunition',
    price: 0,
    bundle: 20,
    tags: ['stones']
  },
  {
    id: 'leather-armour',
    name: 'Leather armour',
    category: 'Armour',
    price: 2000,
    weight: 200,
    armour: { bonus: 2, kind: 'light' }
  },
  {
    id: 'chain-mail',
    name: 'Chain mail',
    category: 'Armour',
    price: 4000,
    weight: 400,
    tags: ['metal'],
    armour: { bonus: 4, kind: 'medium' }
  },
  {
    id: 'plate-mail',
    name: 'Plate mail',
    category: 'Armour',
    price: 6000,
    weight: 500,
    tags: ['metal'],
    armour: { bonus: 6, kind: 'heavy' }
  },
  {
    id: 'shield',
    name: 'Shield',
    category: 'Armour',
    price: 1000,
    weight: 100,
    armour: { bonus: 1, kind: 'shield' }
  },
  { id: 'backpack', name: 'Backpack', category: 'Gear', price: 500, capacity: 400 },
  { id: 'crowbar', name: 'Crowbar', category: 'Gear', price: 1000 },
  { id: 'garlic', name: 'Garlic', category: 'Gear', price: 500 },
  { id: 'grappling-hook', name: 'Grappling hook', category: 'Gear', price: 2500 },
  { id: 'hammer', name: 'Hammer, small', category: 'Gear', price: 200 },
  { id: 'holy-symbol', name: 'Holy symbol', category: 'Gear', price: 2500 },
  {
    id: 'holy-water',
    name: 'Holy water',
    category: 'Gear',
    price: 2500,
    text: 'A vial. Thrown, it burns the undead for two rounds.',
    tags: ['splash'],
    weapon: { damage: '1d8', types: ['holy'], range: [10, 30, 50] }
  },
  { id: 'iron-spikes', name: 'Iron spikes', category: 'Gear', price: 100, bundle: 12 },
  {
    id: 'lantern',
    name: 'Lantern',
    category: 'Gear',
    price: 1000,
    text: 'Lights 30 feet for four hours on a flask of oil.',
    light: { seconds: 14400, fuel: 'oil' }
  },
  { id: 'mirror', name: 'Mirror, steel', category: 'Gear', price: 500 },
  {
    id: 'oil',
    name: 'Oil',
    category: 'Gear',
    price: 200,
    text: 'A flask. Lit and thrown, it burns for two rounds.',
    tags: ['splash'],
    weapon: { damage: '1d8', types: ['fire'], range: [10, 30, 50] }
  },
  { id: 'pole', name: 'Pole, 10 ft', category: 'Gear', price: 100, tags: ['wooden'] },
  {
    id: 'iron-rations',
    name: 'Iron rations',
    category: 'Gear',
    price: 1500,
    bundle: 7,
    text: 'A day’s food that keeps.'
  },
  { id: 'rations', name: 'Rations', category: 'Gear', price: 500, bundle: 7, text: 'A day’s fresh food.' },
  { id: 'rope', name: 'Rope, 50 ft', category: 'Gear', price: 100 },
  { id: 'small-sack', name: 'Sack, small', category: 'Gear', price: 100, capacity: 200 },
  { id: 'large-sack', name: 'Sack, large', category: 'Gear', price: 200, capacity: 600 },
  { id: 'stakes-and-mallet', name: 'Three stakes and a mallet', category: 'Gear', price: 300 },
  { id: 'thieves-tools', name: 'Thieves’ tools', category: 'Gear', price: 2500 },
  {
    id: 'tinder-box',
    name: 'Tinder box',
    category: 'Gear',
    price: 300,
    text: 'Catches on 2 in 6 each round.'
  },
  {
    id: 'torch',
    name: 'Torch',
    category: 'Gear',
    price: 100,
    bundle: 6,
    text: 'Lights 30 feet for an hour.',
    tags: ['wooden', 'improvised'],
    weapon: { damage: '1d4', types: ['bludgeoning'], melee: true, length: 'short' },
    light: { seconds: 3600 }
  },
  { id: 'waterskin', name: 'Waterskin', category: 'Gear', price: 100 },
  { id: 'wine', name: 'Wine, 2 pints', category: 'Gear', price: 100 },
  { id: 'wolfsbane', name: 'Wolfsbane', category: 'Gear', price: 1000 },
  ...transport([
    ['Mule', 'mount', 3000, 4000, 'Half speed over 2,000 coins. It will go underground.'],
    ['Riding horse', 'mount', 7500, 6000, 'Half speed over 3,000 coins.'],
    ['Draft horse', 'mount', 4000, 9000, 'Half speed over 4,500 coins.'],
    ['War horse', 'mount', 25_000, 8000, 'Half speed over 4,000 coins.'],
    ['Camel', 'mount', 10_000, 6000, 'Half speed over 3,000 coins.'],
    ['Cart', 'vehicle', 10_000, 4000, 'Drawn by a draft horse or two mules.'],
    ['Wagon', 'vehicle', 20_000, 15_000, 'Drawn by two draft horses or four mules.']
  ])
];
