import { expect, test } from 'vitest';
import { plainRulebook, ruleOf, Seat, written } from '../../../../tests/support/packs';
import { rulebookFor } from '../../../../tests/support/rulebooks';
import { checkerFor } from '..';
import { request } from '../../engine';
import { tablesOfPack, tablesOfRule } from '../../rules/named-tables';
import { templatesFor } from '../../rules/templates';
import { packFaults } from '../checks/pack-faults';
import { SampleSheets } from '../checks/sample-sheets';
import { readRuleText, ruleText } from '../text/one-rule';
import { changesWith } from './forms';
import { liveTrial } from './live-trial';
import { nextStage, started, STARTERS } from './starters';

const bx = await plainRulebook('bx');
const samples = new SampleSheets(bx);

test('whoever is on a stage that is removed is on none, though another is added', () => {
  const ladder = { kind: 'ladder', id: 'taint', name: 'Taint', stages: [] };
  const [before, after] = ['aaaa', 'bbbb'].map((stamp) =>
    ruleOf({ ...ladder, stages: [nextStage(ladder, stamp)] })
  );
  const seat = new Seat(bx, [before]);
  seat.play(request('add-condition', { condition: before.parts[0].stages[0].id }));
  expect(seat.sheet.value('taint')).toBe(1);
  seat.adopt([after]);
  expect(seat.sheet.value('taint')).toBe(0);
});

test('a renamed feature keeps its uses, and the move that pays them', () => {
  const warden = templatesFor(bx).find(({ id }) => id === 'warden');
  const seat = new Seat(bx, [warden], 'warden');
  seat.play(request('set-pool', { pool: 'uses.ward', value: 2 }));
  const renamed = structuredClone(warden);
  const feature = renamed.parts.flatMap(({ features = [] }) => features).find(({ uses }) => uses);
  Object.assign(feature, changesWith('features', 'name', 'Bulwark', feature));
  seat.adopt([renamed]);
  expect(seat.setAside).toEqual([]);
  expect(seat.sheet.pool('uses.ward')).toMatchObject({ name: 'Bulwark', value: 2, max: 3 });
});

test.each(['bx', 'cairn', 'hecatomb'])(
  'in %s every sentence that a rule can start from is sound but for an empty table',
  async (id) => {
    const plain = new SampleSheets(await rulebookFor(id));
    const rule = { id: 'dread', name: 'Dread', parts: [] };
    for (const starter of STARTERS.filter(({ kind }) => kind !== 'table').reverse())
      rule.parts.push(...started(starter, rule, checkerFor(plain, [rule]), [rule], 'abcd'));
    expect(packFaults(rule, checkerFor(plain, [rule])).filter(({ mild }) => !mild)).toEqual([]);
  }
);

test('a counter for one class is on no other’s sheet', () => {
  const rule = written(
    '{ counter ale: { max: 1, for: dwarf }, move drink: { if: ale.max, steps: [pay ale: 1] } }'
  );
  const [dwarf, cleric] = ['dwarf', 'cleric'].map((id) => new Seat(bx, [rule], id));
  expect([dwarf.setAside, dwarf.sheet.pool('ale')?.value, cleric.sheet.pool('ale')]).toEqual([
    [],
    1,
    undefined
  ]);
});

test('a blow that a rule has changed is called out once', () => {
  const seat = new Seat(bx, [written('procedure critical: [set amount: 9]')]);
  expect(seat.play(request('attack', { target: 10 }), 20, 2).match(/\d+ [a-z ]*damage/g)).toEqual([
    '9 damage'
  ]);
});

test('a rule about spells is tried on a caster', () => {
  const rule = written('move backlash: { when: failed-spell, steps: [say: It bites back.] }');
  const { sheet, lines } = liveTrial(rule.parts, new Seat(bx, [rule]).sheet, 1);
  expect(sheet.casters).not.toEqual([]);
  expect(lines.map(({ text }) => text)).toContain('It bites back.');
});

test('a rule edited as text keeps its id, and a mistake gets its line', () => {
  const rule = { ...written('{ name: Nerve, counter nerve: { max: wis } }'), id: 'first-name' };
  const read = (text) => readRuleText(text, rule, samples, [rule]);
  expect(
    read(
      ruleText(rule)
        .replace('wis', 'cha')
        .replace(/^id:.*\n/m, '')
    ).pack
  ).toMatchObject({ id: 'first-name', parts: [{ max: 'cha' }] });
  expect(read('name: Nerve\ncounter nerve:\n  max: wsi')).toEqual({
    faults: [{ line: 3, message: expect.stringContaining('“wis”') }]
  });
});

test('a handout has the tables that its rules name', async () => {
  const eremus = await rulebookFor('eremus');
  const named = eremus.rules.flatMap((rule) => tablesOfRule(rule, eremus)).map(({ name }) => name);
  expect(named).toContain('Fumbles');
  expect(tablesOfPack(written('move slip: [table fumbles]'), eremus).map(({ id }) => id)).toContain(
    'fumbles'
  );
});
