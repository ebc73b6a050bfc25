import { expect, test } from 'vitest';
import { characterFrom } from '../../../../tests/examples/runner/pc';
import { finished, quickCharacter, scripted } from '../../../../tests/support/playing';
import { rulebookFor } from '../../../../tests/support/rulebooks';
import type { Character } from '../../engine';
import { play } from '../../engine/play/run';
import { bannersOf, optionsOn, spellPriceOf } from '../../engine/sheet/layout';
import { Sheet } from '../../engine/sheet/sheet';
import { allSlots, memory, prepares } from './prepared';

const commoners = await rulebookFor('commoners');

function isTold(character: Character): boolean {
  return bannersOf(new Sheet(commoners, character)).some(({ title }) => title === 'Spells to prepare');
}

function after(character: Character, move: string, args = {}): Character {
  return finished(play(commoners, character, { move, args }, [], scripted())).character;
}

/** A cleric of Fire as stored when any spell could be prepared in any slot. */
function storedCleric(...spells: string[]): Character {
  const cleric = characterFrom(commoners, { class: 'cleric', wis: 11, domains: ['fire', 'sun'] });
  const prepared = spells.map((spell) => ({ spell, caster: 'cleric', level: 1, spent: false }));
  return { ...cleric, rules: { ...cleric.rules, [memory.id]: { prepared } } };
}

test('R10 a stored caster with open slots is told to prepare, once', () => {
  const cleric = storedCleric();
  expect(isTold(cleric)).toBe(true);
  expect(isTold(after(cleric, 'prepare-one', { spell: 'bless' }))).toBe(false);
  expect(isTold(after(after(cleric, 'prepare-later'), 'rest', { nights: 1 }))).toBe(false);
  expect(isTold(characterFrom(commoners, { class: 'sorcerer', cha: 12 }))).toBe(false);
});

test('R11 what was stored in a slot that cannot hold it leaves the slot open', () => {
  const sheet = new Sheet(commoners, storedCleric('bless', 'doom'));
  const prepared = sheet.spells.filter((spell) => spellPriceOf(spell, sheet)?.prepared);
  expect(prepared.map(({ id }) => id)).toEqual(['bless']);
  const filled = after(sheet.character, 'prepare-one', { spell: 'burning-hands' });
  expect(after(filled, 'cast', { spell: 'burning-hands' }).pools['slots.cleric.1']).toBe(1);
});

test('R10 a quick caster starts with every slot prepared, and no time gone', async () => {
  const rulebook = await rulebookFor('commoners', { drop: ['commoner-start'] });
  const sheets = Array.from(
    { length: 40 },
    (_, seed) => new Sheet(rulebook, quickCharacter(rulebook, seed + 1))
  );
  const slots = sheets.flatMap((sheet) => allSlots(sheet).filter(({ caster }) => prepares(sheet, caster)));
  expect([...new Set(slots.map(({ caster }) => caster))].sort()).toEqual(['cleric', 'druid', 'wizard']);
  expect(slots.filter(({ open, domainOpen }) => open > 0 || domainOpen)).toEqual([]);
  expect(new Set(sheets.map(({ character }) => character.clock)).size).toBe(1);
}, 30_000);

test('R14 metamagic is a switch on casting only for those who do not prepare', () => {
  const switches = (id: string): number =>
    optionsOn(new Sheet(commoners, characterFrom(commoners, { class: id, has: ['extend-spell'] })), 'cast')
      .length;
  expect([switches('wizard'), switches('sorcerer')]).toEqual([0, 1]);
});

test('a stored Aid, whose hit points were kept on paper, outlasts a blow', () => {
  const modifiers = [{ to: 'attack', value: 1 }];
  const aid = {
    id: 9,
    rule: 'core',
    condition: 'spell',
    name: 'Aid',
    left: 60,
    modifiers,
    data: { spell: 'aid', level: 3 }
  };
  const hurt = after({ ...storedCleric(), effects: [aid], nextId: 10 }, 'damage', { amount: 2 });
  expect([hurt.pools.hp, hurt.effects]).toEqual([8, [aid]]);
});
