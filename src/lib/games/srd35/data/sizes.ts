export type SizeRow = [name: string, attackAndAc: number, carries: number];

/** From Fine, four steps under Medium, to Colossal, four over. */
export const sizes: SizeRow[] = [
  ['Fine', 8, 1 / 8],
  ['Diminutive', 4, 1 / 4],
  ['Tiny', 2, 1 / 2],
  ['Small', 1, 3 / 4],
  ['Medium', 0, 1],
  ['Large', -1, 2],
  ['Huge', -2, 4],
  ['Gargantuan', -4, 8],
  ['Colossal', -8, 16]
];

/** By a weapon's dice: those of the same weapon one size down, and one size up. */
export const diceBySize: Record<string, [smaller: string, larger: string]> = {
  '1': ['1', '1d2'],
  '1d2': ['1', '1d3'],
  '1d3': ['1d2', '1d4'],
  '1d4': ['1d3', '1d6'],
  '1d6': ['1d4', '1d8'],
  '1d8': ['1d6', '2d6'],
  '1d10': ['1d8', '2d8'],
  '1d12': ['1d10', '3d6'],
  '2d4': ['1d6', '2d6'],
  '2d6': ['1d10', '3d6'],
  '2d8': ['2d6', '3d8'],
  '2d10': ['2d8', '4d8'],
  '3d6': ['2d6', '4d6'],
  '3d8': ['2d8', '4d8'],
  '4d6': ['3d6', '6d6'],
  '4d8': ['3d8', '6d8'],
  '6d6': ['4d6', '8d6'],
  '6d8': ['4d8', '8d8']
};
