export type ArmourRow = [
  name: string,
  kind: 'light' | 'medium' | 'heavy' | 'shield',
  copper: number,
  pounds: number,
  bonus: number,
  maxDex: number | null,
  checkPenalty: number,
  spellFailure: number,
  ...tags: string[]
];

export const armour: ArmourRow[] = [
  ['Padded', 'light', 500, 10, 1, 8, 0, 5],
  ['Leather', 'light', 1000, 15, 2, 6, 0, 10],
  ['Studded leather', 'light', 2500, 20, 3, 5, -1, 15],
  ['Chain shirt', 'light', 10000, 25, 4, 4, -2, 20, 'metal'],
  ['Hide', 'medium', 1500, 25, 3, 4, -3, 20],
  ['Scale mail', 'medium', 5000, 30, 4, 3, -4, 25, 'metal'],
  ['Chainmail', 'medium', 15000, 40, 5, 2, -5, 30, 'metal'],
  ['Breastplate', 'medium', 20000, 30, 5, 3, -4, 25, 'metal'],
  ['Splint mail', 'heavy', 20000, 45, 6, 0, -7, 40, 'metal'],
  ['Banded mail', 'heavy', 25000, 35, 6, 1, -6, 35, 'metal'],
  ['Half-plate', 'heavy', 60000, 50, 7, 0, -7, 40, 'metal'],
  ['Full plate', 'heavy', 150000, 50, 8, 1, -6, 35, 'metal'],
  ['Buckler', 'shield', 1500, 5, 1, null, -1, 5, 'metal'],
  ['Light wooden shield', 'shield', 300, 5, 1, null, -1, 5],
  ['Light steel shield', 'shield', 900, 6, 1, null, -1, 5, 'metal'],
  ['Heavy wooden shield', 'shield', 700, 10, 2, null, -2, 15],
  ['Heavy steel shield', 'shield', 2000, 15, 2, null, -2, 15, 'metal'],
  ['Tower shield', 'shield', 3000, 45, 4, 2, -10, 50]
];
