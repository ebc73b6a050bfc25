import { expect, test } from 'vitest';
import { cautionsAbout } from '../../src/lib/engine/sheet/layout';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { quickCharacter } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';

const MANY = 100;

/** What each game's own text calls a load without a penalty. */
const TRAVELS_LIGHT = {
  bx: (sheet) => sheet.value('load') <= 400,
  lotfp: (sheet) => sheet.value('load') <= 1,
  brp: (sheet) => sheet.value('load') <= sheet.value('str'),
  dcc: (sheet) => sheet.value('load') <= sheet.value('load.max'),
  // The worse of armour and load counts, so a load may cost nothing that the armour has not.
  srd35(sheet) {
    const unladen = new Sheet(sheet.rulebook, { ...sheet.character, overrides: { load: 0 } });
    return ['speed', 'ac', 'skill.climb'].every((id) => sheet.value(id) === unladen.value(id));
  }
};

test.each([
  ['eremus', {}],
  ['eremus', { settings: { 'bx.races': true } }],
  ['flesh-and-grit', {}],
  ['commoners', {}],
  ['commoners', { drop: ['commoner-start'] }],
  ['hecatomb', {}],
  ['hecatomb', { settings: { 'brp.silver': 100 } }],
  ['terminus', {}]
])(
  'R34 quick characters of %s %j are armed, and none is overloaded',
  async (id, changes) => {
    const rulebook = await rulebookFor(id, changes);
    const sheets = Array.from(
      { length: MANY },
      (_, seed) => new Sheet(rulebook, quickCharacter(rulebook, seed + 1))
    );
    const ids = (which) => sheets.filter(which).map(({ character }) => character.id);
    expect(ids((sheet) => !TRAVELS_LIGHT[rulebook.game.id](sheet))).toEqual([]);
    expect(ids(({ attacks }) => !attacks.some(({ item }) => item?.inUse))).toEqual([]);
    if (rulebook.game.id === 'bx')
      expect(ids((sheet) => sheet.gear.some((item) => cautionsAbout(item, sheet).length > 0))).toEqual([]);
  },
  60_000
);
