import { expect, test } from 'vitest';
import { addItem, addWare } from '../../src/lib/engine';
import { cautionsAbout } from '../../src/lib/engine/sheet/layout';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { arranged } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';
import { characterFrom } from './runner/pc';

const rulebook = await rulebookFor('eremus', { settings: { 'bx.races': true } });
const ARMS = [...rulebook.wares.values()]
  .filter(({ category }) => /Weapons|Armour/.test(category))
  .map(({ id }) => id);

function holding(pc, take) {
  return new Sheet(rulebook, arranged(rulebook, characterFrom(rulebook, pc), take));
}

function forbiddenTo(pc) {
  const sheet = holding(pc, (play) => [...rulebook.wares.keys()].forEach((id) => addWare(play, id)));
  return sheet.gear.filter((item) => cautionsAbout(item, sheet).length > 0).map(({ ware }) => ware);
}

const these = (ids) => ARMS.filter((id) => ids.split(' ').includes(id));
const allBut = (ids) => ARMS.filter((id) => !these(ids).includes(id));
const LARGE = 'long-bow two-handed-sword';

test.each([
  ['fighter samurai paladin elf drow half-elf', []],
  ['cleric', allBut('club mace sling staff war-hammer leather-armour chain-mail plate-mail shield')],
  ['magic-user illusionist', allBut('dagger silver-dagger staff')],
  ['druid', allBut('club dagger silver-dagger sling spear staff leather-armour shield')],
  ['thief', these('chain-mail plate-mail shield')],
  ['assassin', these('chain-mail plate-mail')],
  ['barbarian ranger half-orc', these('plate-mail')],
  ['acrobat', these('battle-axe club lance mace two-handed-sword war-hammer chain-mail plate-mail shield')],
  ['bard', these('battle-axe pole-arm staff two-handed-sword plate-mail shield')],
  ['knight', these('crossbow javelin long-bow short-bow sling leather-armour')],
  ['dwarf duergar halfling svirfneblin', these(LARGE)],
  ['gnome', these(`${LARGE} chain-mail plate-mail`)]
])('the shop marks what is forbidden to: %s', (classes, forbidden) => {
  for (const id of classes.split(' ')) expect(forbiddenTo({ class: id }), id).toEqual(forbidden);
});

test('a small race adds its limit to those of the class', () => {
  expect(forbiddenTo({ class: 'thief', race: 'halfling' })).toEqual(
    these(`${LARGE} chain-mail plate-mail shield`)
  );
});

test('an attack is marked only in the way that is forbidden', () => {
  const marked = (pc) =>
    holding(pc, () => {})
      .attacks.filter(({ notes }) => notes.some((note) => note.startsWith('forbidden')))
      .map(({ name, notes }) => `${name}: ${notes.at(-1)}`);
  expect(marked({ class: 'knight', gear: ['spear'] })).toEqual(['Spear, thrown: forbidden to a knight']);
  expect(marked({ class: 'acrobat', gear: ['hand-axe'] })).toEqual(['Hand axe: forbidden to an acrobat']);
  expect(marked({ class: 'cleric', gear: ['mace', 'torch'] })).toEqual([]);
});

test('a player’s own item is judged by its name and its traits', () => {
  const weapon = { damage: '1d4', types: ['piercing'], melee: true };
  const sheet = holding({ class: 'druid' }, (play) => {
    addItem(play, { name: 'Dagger of the Moon', weapon });
    addItem(play, { name: 'Rapier', weapon });
    addItem(play, { name: 'Leather +2', armour: { bonus: 4, kind: 'light' } });
    addItem(play, { name: 'Steel shield', tags: ['metal'], armour: { bonus: 1, kind: 'shield' } });
  });
  const marked = sheet.gear.filter((item) => cautionsAbout(item, sheet).length > 0);
  expect(marked.map(({ name }) => name)).toEqual(['Rapier', 'Steel shield']);
});

test('forbidden armour that is worn shows among the features', () => {
  const { features } = holding({ class: 'knight', gear: ['leather-armour'] }, () => {});
  expect(features.map(({ name }) => name)).toContain('Leather armour is not allowed');
});
