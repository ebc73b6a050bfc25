import { describe, expect, test } from 'vitest';
import { addItem, applySpell, type Character, type Rulebook, type Spell } from '../../src/lib/engine';
import { remindersOf } from '../../src/lib/engine/sheet/layout';
import { damageInWords } from '../../src/lib/engine/sheet/attacks';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { copyOf } from '../../src/lib/packs/writing/copies';
import { withPacks } from '../../src/lib/packs/assemble';
import { ruleOf } from '../support/packs';
import { arranged } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';
import { characterFrom } from './runner/pc';

/** Durations that no clock can count. */
const UNTIMED =
  /^(instant|permanent|concentration$|until|varies|special|one (conversation|mission)|by the victim)/i;

/** A bonus, a penalty or extra dice, in a spell's own words. */
const FIGURE = /[+−]\d|extra d\d|AC is|temporary hit point|\b[Ss]tops \d|\bFly at|flies at/;

/** Their figures fall on someone else, or on no roll that the sheet makes. */
const NOT_FOR_THE_CASTER = [
  ...[
    'bane',
    'bestow-curse',
    'crushing-despair',
    'lullaby',
    'mind-fog',
    'shield-other',
    'shocking-grasp',
    'slow'
  ],
  ...['symbol-of-pain', 'faerie-fire', 'hold-person', 'hold-person-cleric', 'hold-monster', 'feeblemind']
];

const caster = {
  id: 'caster',
  name: 'Caster',
  kind: 'arcane',
  list: 'any',
  knows: 'list',
  level: 12
} as const;

/** Someone with a weapon that suits every spell. */
function armed(rulebook: Rulebook): Character {
  const weapon = { damage: '1d6', types: ['slashing'], melee: true };
  return arranged(rulebook, characterFrom(rulebook, {}), (play) => {
    addItem(play, { name: 'Weapon', weapon: { ...weapon, range: [10] }, tags: ['club', 'bow'] }).place =
      'hand';
  });
}

describe.each(['commoners', 'eremus', 'flesh-and-grit', 'hecatomb'])('the spells of %s', async (id) => {
  const rulebook = await rulebookFor(id);
  const spells: Spell[] = [...rulebook.spells.values()];
  const before = armed(rulebook);
  const castOn = (character: Character, spell: Spell): Character =>
    arranged(rulebook, character, (play) => applySpell(play, { ...spell, level: 1, caster }, 'self'));

  function numbersOf(character: Character): unknown[] {
    const sheet = new Sheet(rulebook, character);
    const { stats, attacks } = sheet;
    return [
      stats.map(({ value, reasons }) => [value, reasons.length]),
      attacks.map((attack) => damageInWords(attack, sheet)),
      remindersOf(sheet)
    ];
  }

  test('R15 each one with a duration runs a timer', () => {
    const timed = spells.filter(({ duration }) => duration && !UNTIMED.test(duration));
    expect(timed.length).toBeGreaterThan(10);
    expect(timed.filter((spell) => !castOn(before, spell).effects.at(-1)?.left).map(({ id }) => id)).toEqual(
      []
    );
  }, 30_000);

  test('a group’s copy of one does all that the original does', () => {
    const originals = spells.filter(
      ({ weapon, ward, oneRoll, sameAs }) => weapon ?? ward ?? oneRoll ?? sameAs
    );
    const copies = ruleOf(...originals.map(({ id }) => copyOf('spell', id, rulebook)));
    const copied = withPacks(rulebook, [copies]).spells;
    expect(originals.map(({ id }) => copied.get(id))).toEqual(originals);
  });

  test('each figure for the caster or a weapon applies itself', () => {
    const figured = spells.filter(
      ({ id, text = '' }) => FIGURE.test(text) && !NOT_FOR_THE_CASTER.includes(id)
    );
    const idle = figured.filter(({ modifiers, weapon, ward }) => !modifiers && !weapon?.dice && !ward);
    expect(figured.length).toBeGreaterThan(3);
    expect(idle.map(({ id }) => id)).toEqual([]);
  });

  test('each changes the sheet, and a second casting changes nothing more', () => {
    // The sheet has no unarmed attack while a weapon is at hand.
    const unarmed = ({ modifiers = [] }: Spell): boolean =>
      modifiers.some(({ when }) => when?.includes('unarmed'));
    for (const spell of spells.filter(({ modifiers, weapon }) => modifiers ?? weapon?.dice)) {
      const start = unarmed(spell) ? { ...before, items: [] } : before;
      const once = castOn(start, spell);
      expect(numbersOf(once), spell.id).not.toEqual(numbersOf(start));
      expect(numbersOf(castOn(once, spell)), spell.id).toEqual(numbersOf(once));
    }
  }, 30_000);
});

test.each(['commoners', 'eremus'])('every spell of %s says how long it lasts', async (id) => {
  const { spells } = await rulebookFor(id);
  expect([...spells.values()].filter(({ duration }) => !duration)).toEqual([]);
});
