export type Grip = 'light' | 'one-handed' | 'two-handed' | 'ranged';

export type WeaponRow = [
  name: string,
  grip: Grip,
  copper: number,
  pounds: number,
  damage: string,
  threat: number,
  multiplier: number,
  rangeIncrement: number,
  typeInitials: string,
  ...tags: string[]
];

export const simpleWeapons: WeaponRow[] = [
  ['Gauntlet', 'light', 200, 1, '1d3', 20, 2, 0, 'B'],
  ['Dagger', 'light', 200, 1, '1d4', 19, 2, 10, 'PS'],
  ['Punching dagger', 'light', 200, 1, '1d4', 20, 3, 0, 'P'],
  ['Spiked gauntlet', 'light', 500, 1, '1d4', 20, 2, 0, 'P'],
  ['Light mace', 'light', 500, 4, '1d6', 20, 2, 0, 'B'],
  ['Sickle', 'light', 600, 2, '1d6', 20, 2, 0, 'S'],
  ['Club', 'one-handed', 0, 3, '1d6', 20, 2, 10, 'B', 'wooden'],
  ['Heavy mace', 'one-handed', 1200, 8, '1d8', 20, 2, 0, 'B'],
  ['Morningstar', 'one-handed', 800, 6, '1d8', 20, 2, 0, 'BP'],
  ['Shortspear', 'one-handed', 100, 3, '1d6', 20, 2, 20, 'P'],
  ['Longspear', 'two-handed', 500, 9, '1d8', 20, 3, 0, 'P', 'reach'],
  ['Quarterstaff', 'two-handed', 0, 4, '1d6', 20, 2, 0, 'B', 'wooden', 'monk', 'double'],
  ['Spear', 'two-handed', 200, 6, '1d8', 20, 3, 20, 'P'],
  ['Heavy crossbow', 'ranged', 5000, 8, '1d10', 19, 2, 120, 'P', 'crossbow'],
  ['Light crossbow', 'ranged', 3500, 4, '1d8', 19, 2, 80, 'P', 'crossbow'],
  ['Dart', 'ranged', 50, 0.5, '1d4', 20, 2, 20, 'P', 'thrown'],
  ['Javelin', 'ranged', 100, 2, '1d6', 20, 2, 30, 'P', 'thrown'],
  ['Sling', 'ranged', 0, 0, '1d4', 20, 2, 50, 'B', 'sling']
];

export const martialWeapons: WeaponRow[] = [
  ['Throwing axe', 'light', 800, 2, '1d6', 20, 2, 10, 'S'],
  ['Light hammer', 'light', 100, 2, '1d4', 20, 2, 20, 'B'],
  ['Handaxe', 'light', 600, 3, '1d6', 20, 3, 0, 'S'],
  ['Kukri', 'light', 800, 2, '1d4', 18, 2, 0, 'S'],
  ['Light pick', 'light', 400, 3, '1d4', 20, 4, 0, 'P'],
  ['Sap', 'light', 100, 2, '1d6', 20, 2, 0, 'B', 'nonlethal'],
  ['Short sword', 'light', 1000, 2, '1d6', 19, 2, 0, 'P'],
  ['Battleaxe', 'one-handed', 1000, 6, '1d8', 20, 3, 0, 'S'],
  ['Flail', 'one-handed', 800, 5, '1d8', 20, 2, 0, 'B'],
  ['Longsword', 'one-handed', 1500, 4, '1d8', 19, 2, 0, 'S'],
  ['Heavy pick', 'one-handed', 800, 6, '1d6', 20, 4, 0, 'P'],
  ['Rapier', 'one-handed', 2000, 2, '1d6', 18, 2, 0, 'P', 'finesse'],
  ['Scimitar', 'one-handed', 1500, 4, '1d6', 18, 2, 0, 'S'],
  ['Trident', 'one-handed', 1500, 4, '1d8', 20, 2, 10, 'P'],
  ['Warhammer', 'one-handed', 1200, 5, '1d8', 20, 3, 0, 'B'],
  ['Falchion', 'two-handed', 7500, 8, '2d4', 18, 2, 0, 'S'],
  ['Glaive', 'two-handed', 800, 10, '1d10', 20, 3, 0, 'S', 'reach'],
  ['Greataxe', 'two-handed', 2000, 12, '1d12', 20, 3, 0, 'S'],
  ['Greatclub', 'two-handed', 500, 8, '1d10', 20, 2, 0, 'B', 'wooden'],
  ['Heavy flail', 'two-handed', 1500, 10, '1d10', 19, 2, 0, 'B'],
  ['Greatsword', 'two-handed', 5000, 8, '2d6', 19, 2, 0, 'S'],
  ['Guisarme', 'two-handed', 900, 12, '2d4', 20, 3, 0, 'S', 'reach'],
  ['Halberd', 'two-handed', 1000, 12, '1d10', 20, 3, 0, 'PS'],
  ['Lance', 'two-handed', 1000, 10, '1d8', 20, 3, 0, 'P', 'reach'],
  ['Ranseur', 'two-handed', 1000, 12, '2d4', 20, 3, 0, 'P', 'reach'],
  ['Scythe', 'two-handed', 1800, 10, '2d4', 20, 4, 0, 'PS'],
  ['Longbow', 'ranged', 7500, 3, '1d8', 20, 3, 100, 'P', 'bow'],
  ['Composite longbow', 'ranged', 10000, 3, '1d8', 20, 3, 110, 'P', 'bow', 'composite'],
  ['Shortbow', 'ranged', 3000, 2, '1d6', 20, 3, 60, 'P', 'bow'],
  ['Composite shortbow', 'ranged', 7500, 2, '1d6', 20, 3, 70, 'P', 'bow', 'composite']
];

export const exoticWeapons: WeaponRow[] = [
  ['Kama', 'light', 200, 2, '1d6', 20, 2, 0, 'S', 'monk'],
  ['Nunchaku', 'light', 200, 2, '1d6', 20, 2, 0, 'B', 'wooden', 'monk'],
  ['Sai', 'light', 100, 1, '1d4', 20, 2, 10, 'B', 'monk'],
  ['Siangham', 'light', 300, 1, '1d6', 20, 2, 0, 'P', 'monk'],
  ['Bastard sword', 'one-handed', 3500, 6, '1d10', 19, 2, 0, 'S'],
  ['Dwarven waraxe', 'one-handed', 3000, 8, '1d10', 20, 3, 0, 'S'],
  ['Whip', 'one-handed', 100, 2, '1d3', 20, 2, 0, 'S', 'reach', 'finesse', 'nonlethal'],
  ['Orc double axe', 'two-handed', 6000, 15, '1d8', 20, 3, 0, 'S', 'double'],
  ['Spiked chain', 'two-handed', 2500, 10, '2d4', 20, 2, 0, 'P', 'reach', 'finesse'],
  ['Dire flail', 'two-handed', 9000, 10, '1d8', 20, 2, 0, 'B', 'double'],
  ['Gnome hooked hammer', 'two-handed', 2000, 6, '1d8', 20, 3, 0, 'BP', 'double'],
  ['Two-bladed sword', 'two-handed', 10000, 10, '1d8', 19, 2, 0, 'S', 'double'],
  ['Dwarven urgrosh', 'two-handed', 5000, 12, '1d8', 20, 3, 0, 'SP', 'double'],
  ['Bolas', 'ranged', 500, 2, '1d4', 20, 2, 10, 'B', 'nonlethal', 'thrown'],
  ['Hand crossbow', 'ranged', 10000, 2, '1d4', 19, 2, 30, 'P', 'crossbow'],
  ['Repeating heavy crossbow', 'ranged', 40000, 12, '1d10', 19, 2, 120, 'P', 'crossbow'],
  ['Repeating light crossbow', 'ranged', 25000, 6, '1d8', 19, 2, 80, 'P', 'crossbow'],
  ['Shuriken', 'ranged', 100, 0.1, '1d2', 20, 2, 10, 'P', 'monk', 'thrown']
];
