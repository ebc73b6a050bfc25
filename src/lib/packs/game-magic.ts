import { tagged, type Caster, type Rule, type Sheet } from '../engine';
import { spellTag } from './parts/item';
import type { Part } from './parts/kind';
import { ANY_LIST } from './parts/spell';

function heldSpells({ gear, rulebook }: Sheet): string[] {
  const carried = gear.filter((item) => item.carried && item.count > 0 && item.tags?.length);
  return [...rulebook.spells.keys()].filter((id) => carried.some((item) => tagged(item, spellTag(id))));
}

/** Where no class casts, anyone may: from a book or scroll carried if the game has those, and otherwise from memory. */
export function gameMagic(parts: Part[]): Pick<Rule, 'casters' | 'heldSpells'> {
  const hasHolders = parts.some(({ holdsSpell }) => holdsSpell);
  const isOpenToAll = parts.some(({ kind }) => kind === 'spell') && !parts.some(({ casting }) => casting);
  function casters(all: Caster[], sheet: Sheet): Caster[] {
    const { spells, ownSpells } = sheet.character;
    const hasAny =
      spells.length + ownSpells.length > 0 || (hasHolders ? heldSpells(sheet).length > 0 : isOpenToAll);
    const level = sheet.find('level.acting') ?? 1;
    return all.length === 0 && hasAny
      ? [
          {
            id: ANY_LIST,
            name: 'Spells',
            kind: 'arcane',
            list: ANY_LIST,
            knows: hasHolders ? 'held' : 'book',
            level
          }
        ]
      : all;
  }
  return { casters, heldSpells: hasHolders ? heldSpells : undefined };
}
