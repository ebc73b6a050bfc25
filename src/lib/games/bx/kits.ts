import { tagged, type CharacterClass } from '../../engine';

/** Those whose class, or whose size, rules out a sword. */
const WEAPONS: Record<string, string> = {
  cleric: 'mace',
  druid: 'spear',
  dwarf: 'war-hammer',
  duergar: 'war-hammer',
  svirfneblin: 'war-hammer',
  halfling: 'short-sword',
  gnome: 'short-sword',
  'magic-user': 'dagger',
  illusionist: 'dagger'
};

const ESSENTIALS = ['torch', 'tinder-box'];
const PACK = ['backpack', 'rations', 'waterskin', 'rope'];
/** With less gold than this, chain mail would leave too little for the rest. */
const AFFORDS_CHAIN = 80;

function toolsOf({ skills, figures }: CharacterClass): string[] {
  if (skills?.['open-locks']) return ['thieves-tools'];
  return figures?.['turns-from'] === 1 ? ['holy-symbol'] : [];
}

function armourFor({ id, figures, casting }: CharacterClass, gold: number): string[] {
  const best = figures?.['best-armour'] ?? (casting?.kind === 'arcane' ? 0 : 4);
  if (id === 'knight' || (best >= 4 && gold >= AFFORDS_CHAIN)) return ['chain-mail'];
  return best >= 2 ? ['leather-armour'] : [];
}

/** What a new character buys, the most needful first. */
export function kitFor(characterClass: CharacterClass, gold: number): string[] {
  const tools = toolsOf(characterClass);
  return [
    WEAPONS[characterClass.id] ?? 'sword',
    ...ESSENTIALS,
    ...tools,
    ...armourFor(characterClass, gold - 25 * tools.length),
    ...(tagged(characterClass, 'no-shield') ? [] : ['shield']),
    ...PACK
  ];
}
