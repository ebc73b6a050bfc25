import { idFrom, listOfSpells } from '../../../src/lib/engine';
import { spellPriceOf } from '../../../src/lib/engine/sheet/layout';
import { Sheet } from '../../../src/lib/engine/sheet/sheet';
import { arranged } from '../../support/playing';
import { wareId } from './names';

function sheetAt({ rulebook, character }) {
  return new Sheet(rulebook, character);
}

function listsOf(sheet) {
  return sheet.casters.flatMap((caster) => listOfSpells(caster, sheet));
}

/** The same for "Mage Armour" and `mage-armor`, and for "Cure Light Wounds, Mass" and `mass-cure-light-wounds`. */
function wordsOf(name) {
  return idFrom(name).replace(/our\b/g, 'or').split('-').sort().join(' ');
}

/** The character knows any spell of their list that a case names. One from another list is left to be refused. */
function taught(name, table) {
  const sheet = sheetAt(table);
  const named = (spell) => spell.id === name || wordsOf(spell.name) === wordsOf(name);
  const own = listsOf(sheet).filter(named);
  const { id } = own[0] ?? [...table.rulebook.spells.values()].find(named) ?? {};
  if (!id) throw new Error(`Unknown spell: ${name}`);
  if (own.some(({ caster }) => caster.knows === 'book') && !table.character.spells.includes(id))
    table.character = arranged(table.rulebook, table.character, (game) => game.character.spells.push(id));
  return id;
}

/** A prepared spell of that level, or else one that rolls no dice and changes no number. */
function spellOfLevel(level, table) {
  const sheet = sheetAt(table);
  const ready = sheet.spells.find((spell) => spell.level === level && spellPriceOf(spell, sheet)?.prepared);
  if (ready) return ready.id;
  const spells = listsOf(sheet);
  if (spells.length === 0) {
    // A game that lists no spells leaves them to the player.
    const own = { id: `own-${level}`, name: 'A spell', level };
    table.character = { ...table.character, ownSpells: [own] };
    return own.id;
  }
  const plain = spells.filter(
    (spell) => spell.level === level && !spell.dice && !spell.modifiers && !spell.weapon
  );
  const spell = plain.find(({ lasts }) => !lasts) ?? plain.find(({ lasts }) => !/d\d/.test(lasts.amount));
  return spell ? taught(spell.id, table) : 'none';
}

function targetOf(name, { rulebook, character }) {
  if (name === undefined || name === 'self') return name;
  const item = character.items.find(({ ware }) => ware === wareId(name, rulebook));
  if (!item) throw new Error(`Unknown target: ${name}`);
  return item.id;
}

export function spellToCast({ level = 1, spell, target, args }, table) {
  if (args?.spell) return { target: targetOf(target, table) };
  return {
    spell: spell ? taught(spell, table) : spellOfLevel(level, table),
    target: targetOf(target, table)
  };
}

export function spellsToPrepare({ spells, metamagic }, table) {
  return { spells: spells?.map((name) => ({ spell: taught(name, table), metamagic })) };
}
