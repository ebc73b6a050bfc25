import {
  countersOn,
  tagged,
  type Caster,
  type Rule,
  type Sheet,
  type Spell,
  type SpellPrice
} from '../engine';
import { spellTag } from './parts/item';
import type { Part } from './parts/kind';
import { ANY_LIST } from './parts/spell';

function heldSpells({ gear, rulebook }: Sheet): string[] {
  const carried = gear.filter((item) => item.carried && item.count > 0 && item.tags?.length);
  return [...rulebook.spells.keys()].filter((id) => carried.some((item) => tagged(item, spellTag(id))));
}

/** What the spell would be cast from: "Scroll", or "Spellbook, castings 0/1". */
function priceFrom(holders: Part[], { id }: Spell, { gear, rulebook }: Sheet): SpellPrice | undefined {
  const held = gear
    .filter((item) => item.carried && item.count > 0 && tagged(item, spellTag(id)))
    .map((item) => ({
      kind: holders.find((each) => tagged(item, each.id)),
      counters: countersOn(item, rulebook)
    }));
  if (held.length === 0) return undefined;
  const words = held.map(({ kind, counters }) =>
    [kind?.name, ...counters.map(({ name, value }) => `${name.toLowerCase()}: ${value}`)]
      .filter(Boolean)
      .join(', ')
  );
  return {
    text: words.join(' · '),
    ready: held.some(({ counters }) => counters.every(({ value, countsUp }) => countsUp || value > 0))
  };
}

/** Where no class casts, anyone may: from a book or scroll carried if the game has those, and otherwise from memory. */
export function gameMagic(parts: Part[]): Pick<Rule, 'casters' | 'heldSpells' | 'spellPrice'> {
  const holders = parts.filter(({ holdsSpell }) => holdsSpell);
  const hasHolders = holders.length > 0;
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
  return hasHolders
    ? { casters, heldSpells, spellPrice: (spell, sheet) => priceFrom(holders, spell, sheet) }
    : { casters };
}
