import { idFrom, type ItemType, type Weapon } from '../../engine';

/** Prices are in copper. Weight is in ENC: one is what a hand holds easily. All figures are Tankard's own. */
export const SILVER = 10;

type Arm = [
  name: string,
  skill: string,
  damage: string,
  points: number,
  weight: number,
  silver: number,
  more?: Partial<Weapon>
];

const TWO_HANDED = { twoHanded: true };
const THROWN = { range: [20, 40, 60] };

function shoots(ammo: string, feet: number): Partial<Weapon> {
  return { melee: false, ammo, range: [feet, 2 * feet, 4 * feet], twoHanded: ammo !== 'stones' };
}

const WEAPONS: Record<string, Arm[]> = {
  slashing: [
    ['Broadsword', 'sword', '1d8+1', 20, 1, 150],
    ['Scimitar', 'sword', '1d8', 18, 1, 120],
    ['Greatsword', 'sword', '2d8', 18, 3, 300, TWO_HANDED],
    ['Hatchet', 'axe', '1d6', 12, 0.5, 20, THROWN],
    ['Battle axe', 'axe', '1d8+2', 15, 2, 80],
    ['Great axe', 'axe', '2d6+2', 15, 3, 120, TWO_HANDED],
    ['Halberd', 'spear', '3d6', 12, 4, 160, TWO_HANDED]
  ],
  piercing: [
    ['Dagger', 'dagger', '1d4+1', 12, 0.25, 15, THROWN],
    ['Short sword', 'sword', '1d6+1', 20, 1, 70],
    ['Javelin', 'spear', '1d6', 8, 1, 15, { range: [40, 80, 120] }],
    ['Spear', 'spear', '1d6+1', 15, 2, 20],
    ['Long spear', 'spear', '1d10+1', 15, 3, 30, TWO_HANDED],
    ['Hunting bow', 'bow', '1d6+1', 6, 1, 60, shoots('arrows', 120)],
    ['War bow', 'bow', '1d8+1', 10, 1, 200, shoots('arrows', 180)],
    ['Crossbow', 'crossbow', '2d4+2', 10, 2, 180, shoots('bolts', 120)]
  ],
  bludgeoning: [
    ['Club', 'bludgeon', '1d6', 10, 1, 2],
    ['Staff', 'bludgeon', '1d8', 15, 2, 4, TWO_HANDED],
    ['Mace', 'bludgeon', '1d6+2', 20, 1, 50],
    ['Maul', 'bludgeon', '1d10+2', 15, 3, 70, TWO_HANDED],
    ['Sling', 'sling', '1d6', 2, 0, 3, shoots('stones', 100)]
  ]
};

const weapons = Object.entries(WEAPONS).flatMap(([type, arms]) =>
  arms.map(([name, skill, damage, points, weight, silver, more]): ItemType => ({
    id: idFrom(name),
    name,
    category: 'Weapons',
    price: silver * SILVER,
    weight,
    tags: [`skill:${skill}`],
    figures: { points },
    weapon: { damage, types: [type], melee: true, ...more }
  }))
);

function shots(name: string, tag: string, silver: number): ItemType {
  return {
    id: idFrom(name),
    name,
    category: 'Ammunition',
    price: silver * SILVER,
    bundle: 20,
    weight: 0.05,
    tags: [tag]
  };
}

function suit(
  name: string,
  bonus: number,
  kind: 'light' | 'medium' | 'heavy',
  weight: number,
  silver: number
): ItemType {
  const text = `Stops ${bonus} from each blow.`;
  return {
    id: idFrom(name),
    name,
    category: 'Armour',
    price: silver * SILVER,
    weight,
    text,
    armour: { bonus, kind }
  };
}

function shield(name: string, points: number, weight: number, silver: number, parry: number): ItemType {
  return {
    id: idFrom(name),
    name,
    category: 'Armour',
    price: silver * SILVER,
    weight,
    text: `Parries, with ${points} points.`,
    figures: { points },
    armour: { bonus: 0, kind: 'shield' },
    ...(parry > 0 && { modifiers: [{ to: 'skill.shield', value: parry }] })
  };
}

export const arms: ItemType[] = [
  ...weapons,
  shots('Arrows', 'arrows', 10),
  shots('Bolts', 'bolts', 15),
  shots('Sling stones', 'stones', 1),
  suit('Padded coat', 1, 'light', 1, 20),
  suit('Leather armour', 2, 'light', 2, 60),
  suit('Ring armour', 3, 'medium', 3, 200),
  suit('Scale armour', 4, 'medium', 5, 400),
  suit('Chain mail', 5, 'heavy', 5, 900),
  suit('Plate armour', 6, 'heavy', 7, 2400),
  shield('Buckler', 10, 1, 20, 0),
  shield('Shield', 14, 2, 40, 10),
  shield('Tower shield', 18, 4, 80, 20)
];
