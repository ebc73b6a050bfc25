import type { FieldId } from '$lib/monsters/stat-line/write';
import type { WayOfWriting } from '$lib/monsters/words';

export interface Label {
  id: FieldId;
  label: string;
  example: string;
  /** It takes a row to itself. */
  long?: boolean;
}

/** A monster's fields, in the order of its form. */
const LABELS: Label[] = [
  { id: 'ac', label: 'AC', example: '13' },
  { id: 'armour', label: 'Armour', example: '1' },
  { id: 'hd', label: 'Hit dice', example: '2+1' },
  { id: 'hp', label: 'Hit points', example: '6' },
  { id: 'scores', label: 'Scores', example: 'STR 12, DEX 9', long: true },
  { id: 'attacks', label: 'Attacks', example: '2 claws (d4), bite (d8)', long: true },
  { id: 'attack', label: 'To hit', example: '+2' },
  { id: 'morale', label: 'Morale', example: '8' },
  { id: 'specials', label: 'Special', example: 'undead, surprises on 3 in 6', long: true },
  { id: 'saves', label: 'Saves', example: 'F2, or 12 13 14 15 16', long: true },
  { id: 'move', label: 'Move', example: '120′' },
  { id: 'xp', label: 'XP', example: '25' },
  { id: 'appearing', label: 'Number', example: '2d4' },
  { id: 'treasure', label: 'Treasure', example: 'C' },
  { id: 'initiative', label: 'Initiative', example: '+1' },
  { id: 'alignment', label: 'Alignment', example: 'Chaotic' },
  { id: 'challenge', label: 'Challenge', example: '2' }
];

const DESCENDING: Label[] = [
  { id: 'ac', label: 'AC', example: '6' },
  { id: 'attack', label: 'THAC0', example: '17' }
];

export function labelsFor({ downFrom }: WayOfWriting = {}): Label[] {
  if (downFrom === undefined) return LABELS;
  return LABELS.map((usual) => DESCENDING.find(({ id }) => id === usual.id) ?? usual);
}
