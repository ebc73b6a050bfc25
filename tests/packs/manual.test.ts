import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packReference, REFERENCE } from '../../scripts/pack-reference';
import { FORMULAS, MODIFIERS, NAMES } from '../../scripts/pack-reference-words';
import { formulaFault } from '../../src/lib/dice/formula';
import { PART_KINDS } from '../../src/lib/packs/parts';
import { STEP_KINDS } from '../../src/lib/packs/steps';
import { readPacks } from '../../src/lib/packs/text/read';
import { loadRulebook } from '../../src/lib/rules/load';
import { playAtRandom, seeds } from '../properties/invariants';
import { Hero, imported } from '../support/own-games';
import { MANUAL } from '../support/pack-samples';

const bx = await imported('extends: bx');
const examplesIn = (rows) => rows.flatMap(([cell]) => [...cell.matchAll(/`(.*?)`/g)].map(([, each]) => each));

describe('the reference', () => {
  test('is what `npm run reference` writes', async () => {
    expect(readFileSync(REFERENCE, 'utf8')).toBe(await packReference());
  });

  test.each(Object.entries(PART_KINDS))('has an example of the part %s that reads', (kind, { example }) => {
    expect(readPacks(example)).toMatchObject({ faults: [], packs: [{ parts: [{ kind }] }] });
  });

  test.each(Object.entries(STEP_KINDS))('has an example of the step %s that reads', (verb, { example }) => {
    expect(readPacks(`move m:\n  - ${example}`)).toMatchObject({
      faults: [],
      packs: [{ parts: [{ steps: [{ do: verb }] }] }]
    });
  });

  test('has formulas, names and modifiers that B/X takes', async () => {
    expect(examplesIn(FORMULAS).filter(formulaFault)).toEqual([]);
    const steps = examplesIn([...FORMULAS, ...NAMES]).map((formula) => `\n  - roll: ${formula}`);
    const text = `lookup bonus: [1]\nskill climb: { start: 1, replaces: yes }\nmove m:${steps.join('')}\nbonus b: [${examplesIn(MODIFIERS)}]`;
    expect((await imported(text, bx)).packs[0].parts).toHaveLength(4);
  });
});

test.each(Object.keys(MANUAL))('the manual’s %s imports, and plays at random', async (name) => {
  const rulebook = await loadRulebook(await imported(MANUAL[name], bx));
  for (const seed of seeds(3)) playAtRandom(rulebook, seed);
});

describe('Lantern', async () => {
  const data = await imported(MANUAL.Lantern);
  // Might 10, Grace 9, Wits 12, and 4 Guard.
  const made = (past) => Hero.of(data, 3, 4, 3, 3, 4, 5, 4, 1, 1, 1, { past });

  test('armour soaks, and harm passes from Guard to Blood', async () => {
    const hero = await made('deserter');
    expect(hero.values('guard', 'blood', 'armour')).toEqual([4, 5, 1]);
    hero.play('damage', { amount: 7 });
    expect(hero.values('guard', 'blood')).toEqual([0, 3]);
    hero.play('damage', { amount: 9 }, 10);
    expect(hero.values('blood', 'might')).toEqual([0, 8]);
    hero.play('rest', { nights: 1 });
    expect(hero.values('guard', 'blood')).toEqual([4, 1]);
    hero.play('damage', { amount: 9 }, 9);
    expect(hero.sheet.has('dead')).toBe(true);
  });

  test('spells are paid from a pool', async () => {
    const hero = await made('novice');
    hero.play('learn-spell', { spell: 'mend' });
    expect(hero.play('cast', { spell: 'spark' }, 6)).toContain('6 damage');
    hero.play('cast', { spell: 'mend' }, 1);
    expect(() => hero.play('cast', { spell: 'mend' })).toThrow('Mana: that takes 2, and you have 1');
  });

  test('a full load gives disadvantage on the score’s roll', async () => {
    const hero = await made('novice');
    for (let count = 0; count < 5; count++) hero.play('buy', { ware: 'glaive', free: true });
    expect(hero.play('roll', { stat: 'grace' }, 2, 15)).toContain('failed');
  });
});

describe('Border Reivers', async () => {
  const data = await imported(MANUAL['Border Reivers']);
  const made = (calling, die) =>
    Hero.of(data, die, { class: calling, 'place-iron': '-1', 'place-wind': '2' });

  test('a score may be a penalty', async () => {
    const hero = await made('rider', 5);
    expect(hero.values('iron', 'wind', 'lore', 'hp')).toEqual([-1, 2, 1, 8]);
    expect(hero.play('roll', { stat: 'iron' }, 3, 4)).toContain('failed');
    expect(hero.play('roll', { stat: 'iron' }, 4, 4)).toContain('at a cost');
    expect(hero.play('roll', { stat: 'wind' }, 4, 4)).not.toContain('at a cost');
    expect(hero.play('attack', {}, 5, 5, 3)).toMatch(/4 damage.*strikes back/s);
  });

  test('a score can be copied from paper below 0, and one that a revision adds starts at 0', async () => {
    const hero = await made('rider', 5);
    hero.rulebook = await loadRulebook(
      await imported(`${MANUAL['Border Reivers']}score luck: { roll: 2d6 plus }`.replace('-1]', '-1, 0]'))
    );
    expect(hero.values('luck')).toEqual([0]);
    hero.character = { ...hero.character, name: '', base: {}, levels: [] };
    hero.play('create', { mode: 'paper' }, { scores: { iron: -2 } });
    expect(hero.values('iron', 'wind')).toEqual([-2, 0]);
  });

  test('a seer casts from slots, and grows by a hit die', async () => {
    const hero = await made('seer', 2);
    hero.play('level-up', {}, 3);
    expect(hero.values('hp.max', 'xp.next')).toEqual([8, 30]);
    expect(hero.sheet.spells.map(({ name }) => name)).toEqual(['Mist']);
  });
});

describe('Cinders', async () => {
  const data = await imported(MANUAL.Cinders);
  const made = () => Hero.of(data, { scores: { body: 4, mind: 2 } });
  const tap = (hero, id, ...dice) => hero.play(hero.sheet.stat(id).move, { stat: id }, ...dice);

  test('a tap rolls a pool', async () => {
    const hero = await made();
    expect(tap(hero, 'body', 6, 2, 5, 4)).toMatch(/4d6cs>=5: 6, 2, 5, 4.*Successes: 2/s);
    expect(tap(hero, 'skill.sneak', 1, 4)).toContain('You fail');
    expect(hero.values('xp')).toEqual([1]);
    expect(hero.play('attack', {}, 6, 6, 1, 1)).toContain('3 damage');
  });

  test('XP is awarded and spent with no levels', async () => {
    const hero = await made();
    hero.play('xp', { amount: 9 });
    hero.play('~train', {}, { scores: { mind: 3 } });
    hero.play('~practise', {}, { skills: { 'skill.sneak': 4 } });
    expect(hero.values('xp', 'mind', 'skill.sneak')).toEqual([1, 3, 4]);
    expect(() => hero.play('~train')).toThrow('that takes 5, and you have 1');
  });
});
