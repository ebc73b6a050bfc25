import type { CharacterClass, Facts, CreationOptions } from '../../engine';
import { cautions } from './forbidden-arms';

/** Those whose custom, or whose size, speaks against a sword. */
const WEAPONS: Record<string, string> = {
  druid: 'spear',
  dwarf: 'war-hammer',
  duergar: 'war-hammer',
  svirfneblin: 'war-hammer',
  halfling: 'short-sword',
  gnome: 'short-sword'
};
const USUAL_WEAPONS = ['sword', 'mace', 'spear', 'dagger'];

const ESSENTIALS = ['torch', 'tinder-box'];
const PACK = ['backpack', 'rations', 'waterskin', 'rope'];

/** With less gold than this, chain mail would leave too little for the rest. */
const AFFORDS_CHAIN = 80;

function toolsOf({ skills, figures }: CharacterClass): string[] {
  if (skills?.['open-locks']) return ['thieves-tools'];
  return figures?.['turns-from'] === 1 ? ['holy-symbol'] : [];
}

/** The better choice first. Chain mail alone is all that can be carried at full speed. */
function suitsFor({ figures, casting }: CharacterClass, gold: number, { mode }: CreationOptions): string[] {
  if (casting?.kind === 'arcane' && figures?.['best-armour'] === undefined) return [];
  const suits = ['leather-armour', 'chain-mail'];
  return gold >= AFFORDS_CHAIN && mode !== 'quick' ? suits.toReversed() : suits;
}

/** What a new character buys, the most needful first, and nothing that is forbidden. */
export function kitFor(facts: Facts, gold: number, creation: CreationOptions): string[] {
  const taken = facts.classes[0]?.class;
  if (!taken) return [];
  const firstAllowed = (ids: string[]): string[] =>
    ids
      .filter((id) => {
        const ware = facts.rulebook.wares.get(id);
        return ware && !ware.removed && cautions({ ...ware, ware: id }, facts).length === 0;
      })
      .slice(0, 1);
  const tools = toolsOf(taken);
  return [
    ...firstAllowed([WEAPONS[taken.id] ?? 'sword', ...USUAL_WEAPONS]),
    ...ESSENTIALS,
    ...tools,
    ...firstAllowed(suitsFor(taken, gold - 25 * tools.length, creation)),
    ...firstAllowed(['shield']),
    ...PACK
  ];
}
