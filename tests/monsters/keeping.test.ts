import { describe, expect, test } from 'vitest';
import { Asker } from '../../src/lib/dice/asking';
import { rollHitPoints } from '../../src/lib/monsters/hit-dice';
import { readStatLines, toKeep } from '../../src/lib/monsters/stat-line/read';
import { formOf, readTyped } from '../../src/lib/monsters/stat-line/typed';
import { typedOf } from '../../src/lib/monsters/stat-line/write';
import { summaryOf } from '../../src/lib/monsters/words';
import { wayOfWritingAc } from '../../src/lib/party/fight-rules';
import { rulebookWith, variant } from '../support/switches';

test('hit points printed for each one outlast saving and editing, and any more of them are rolled', () => {
  const [reading] = readStatLines('4 Mud cultists (AC 7; HD 1; hp 6, 4, 3, 2; #AT 1; D 1-6)');
  const { monster } = readTyped({ ...typedOf(toKeep(reading)), morale: '9' });
  expect(rollHitPoints({ monster, count: 5 }, new Asker([], () => 8))).toEqual([6, 4, 3, 2, 8]);
});

describe.each(['bx', 'bfrpg', 'lotfp', 'dcc', 'srd35'])('where AC counts down in %s', async (game) => {
  const written = wayOfWritingAc(await rulebookWith(game, [variant(`armour-class.descending-${game}`)]));

  test.each(['AC 6, HD 2, THAC0 17', 'AC 6 [13], HD 2, THAC0 17 [+2]'])('“%s” keeps its figures', (line) => {
    const [{ monster, assumed }] = readStatLines(`Gnoll: ${line}`, written);
    expect(summaryOf(monster, written)).toBe('AC 6 · HD 2');
    expect(formOf(monster, written)).toMatchObject({ ac: '6', attack: '17' });
    expect(assumed).toEqual([]);
  });

  test('a monster comes out of its form as it went in', () => {
    for (let figure = -2; figure <= 25; figure++) {
      const monster = {
        name: 'Foe',
        ac: Math.max(0, figure),
        attack: figure,
        attacks: [],
        saves: { fortitude: 2 }
      };
      expect(readTyped(formOf(monster, written), written).monster).toEqual(monster);
    }
  });

  test('a bonus to hit and an ascending AC may still be typed', () => {
    const form = { ...formOf({ name: 'Foe', attacks: [] }, written), ac: '15', attack: '+3' };
    expect(readTyped(form, written).monster).toMatchObject({ ac: 15, attack: 3 });
  });
});
