import { describe, expect, test } from 'vitest';
import { plainRulebook, Seat, written } from '../../../tests/support/packs';
import { quickCharacter } from '../../../tests/support/playing';
import { offered, request } from '../engine';
import { sectionsOf } from '../engine/sheet/layout';
import { Sheet } from '../engine/sheet/sheet';
import { addPacks } from '../packs';
import { loadRulebook } from './load';
import { builtInRulebook, builtInRulebooks } from './sources';

const bx = await plainRulebook('bx');
const seat = (text, classId) => new Seat(bx, [written(text)], classId);
const reasons = (plain, ...texts) => addPacks(plain, texts.map(written)).setAside.map(({ reason }) => reason);
const LIGHT = `
  name: Light
  game: {}
  score str: { roll: d20 under, drains: true }
  counter hp: { meter: health }
  procedure create.scores: [roll scores: 3d6, set hp.max: 4]
  procedure attack: [deal]
  procedure damage: [spill hp, spill str, if str = 0: [die]]`;
const light = await loadRulebook({
  ...builtInRulebook('eremus'),
  game: '~light',
  rules: [],
  packs: [written(LIGHT)]
});

describe('an edit reaches a game that is code', () => {
  test('a renamed score takes its check and modifier with it', () => {
    const { sheet } = seat('change score wis: { name: Faith, short: FAI }');
    expect(['wis', 'wis.mod', 'check.wis'].map((id) => sheet.stat(id).name).join()).not.toMatch(/Wisdom/);
    expect(sheet.stat('wis').caption(sheet)).toBe('FAI');
  });

  test('a change lays only the fields that it names', () => {
    const { sheet } = seat(`
      change class fighter: { name: Sellsword }
      change item sword: { damage: 1d10 }`);
    expect(sheet.title).toBe('Sellsword 3');
    expect(sheet.rulebook.classes.get('fighter').xp).toEqual(bx.classes.get('fighter').xp);
    expect(sheet.rulebook.wares.get('sword')).toMatchObject({
      price: bx.wares.get('sword').price,
      weapon: { damage: '1d10' }
    });
  });

  test('a changed armour class is changed against missiles too', () => {
    const { sheet } = seat('change number ac: { value: 12 }');
    const usual = new Seat(bx, []).sheet;
    expect(['ac', 'ac.ranged'].map((id) => sheet.value(id) - usual.value(id))).toEqual([2, 2]);
  });

  test('a removed class is offered to nobody, and whoever has it keeps their saves', () => {
    const { sheet, rulebook } = seat('remove: [class fighter]');
    expect(sheet.value('save.death')).toBe(12);
    const classes = Array.from(
      { length: 12 },
      (_, seed) => quickCharacter(rulebook, seed + 1).levels[0].class
    );
    expect(classes).not.toContain('fighter');
  });

  test('scores stand in the order given, and a removed one is hidden', () => {
    const { sheet } = seat('{ order: [score cha, score str], remove: [score wis] }');
    const { stats } = sectionsOf(sheet).find(({ name }) => name === 'Abilities');
    expect(stats.map(({ id }) => id)).toEqual(['cha', 'str', 'dex', 'con', 'int']);
    expect(offered(sheet.rulebook.scores)).toHaveLength(5);
  });

  test('a removed save is rolled as its successor', () => {
    const player = seat('{ remove: [save death], roles: { save.death: wands } }');
    expect(player.sheet.value('save.poison')).toBe(13);
  });

  test('a removed move no longer follows its event', () => {
    const toll = written('{ name: Toll, move toll: { when: night, steps: [damage: 2] } }');
    const player = new Seat(bx, [toll, written('remove: [move toll]')]);
    player.play(request('rest', { nights: 1 }));
    expect([player.setAside, player.sheet.value('hp')]).toEqual([[], 15]);
  });

  test('a new save is rolled as the game rolls its own', async () => {
    const { sheet } = new Seat(await plainRulebook('srd35'), [written('save sanity: { name: Sanity }')]);
    expect(sheet.stat('save.sanity').method).toMatchObject({ kind: 'bonus', sides: 20 });
  });

  test('two changes to one field clash', () => {
    const [one, other] = ['One', 'Other'].map(
      (name) => `{ name: ${name}, change class fighter: { name: ${name} } }`
    );
    expect(reasons(bx, one, other)).toEqual([expect.stringContaining('Another rule changes the “name”')]);
  });
});

describe('a procedure takes the place of the game’s own', () => {
  test('the hit die', () => {
    const player = seat('procedure hit-die: [set amount: die]');
    player.play(request('level-up', {}));
    expect(player.sheet.value('hp.max')).toBe(23);
  });

  test('rest', () => {
    const player = seat('procedure rest: [if night: [heal: level]]');
    player.play(request('damage', { amount: 10 }));
    player.play(request('rest', { days: 1 }));
    expect(player.sheet.value('hp')).toBe(8);
  });

  test('criticals', () => {
    const player = seat('procedure critical: [set amount: amount * 2]');
    player.play(request('attack', { target: 10 }), 20, 2);
    expect(player.last.outcome.amount).toBe(4);
  });

  test('dying', () => {
    const player = seat('procedure dying: [if amount > con: [die], else: [gain unconscious]]');
    player.play(request('damage', { amount: 20 }));
    expect([player.sheet.has('dead'), player.sheet.has('unconscious')]).toEqual([false, true]);
  });

  test('what a new level raised goes with that level', () => {
    const player = seat('procedure advance: [add str: 1, add hp.max: 3]');
    const before = player.character;
    player.play(request('level-up', {}), 4);
    expect(['str', 'hp', 'hp.max'].map((id) => player.sheet.value(id))).toEqual([11, 22, 22]);
    player.play(request('level-down', {}));
    expect([player.character.base, player.character.levels]).toEqual([before.base, before.levels]);
    expect(['str', 'hp', 'hp.max'].map((id) => player.sheet.value(id))).toEqual([10, 15, 15]);
  });
});

test('a level from paper that is lost and regained raises no score twice', () => {
  const player = seat('procedure advance: [add str: 1, spend scores: { points: 2, each: 1 }]');
  const levels = player.character.levels.map((level) => ({ ...level, copied: true }));
  player.character = { ...player.character, levels };
  player.play(request('level-down', {}));
  player.play(request('level-up', {}), 5);
  expect(['str', 'dex', 'int'].map((id) => player.sheet.value(id))).toEqual([10, 10, 10]);
});

describe('a rule that does not fit the game is refused with its reason', () => {
  test.each([
    ['procedure critical: [add amount: 2]', 'attacks that are rolled on a d20'],
    ['procedure dying: [die]', '0 hit points is dying'],
    ['procedure hit-die: [set amount: die]', 'classes with hit dice'],
    ['procedure advance: [add hp.max: 1]', 'levels'],
    ['needs: [spells]', 'a class that casts spells'],
    ['number nerve: wis.mod', 'no number called “wis.mod”']
  ])('%s', (text, reason) => {
    expect(reasons(light, text)).toEqual([expect.stringContaining(reason)]);
  });

  test('a built-in rule that is stored with such a game is left out', async () => {
    const data = { ...builtInRulebook('eremus'), game: '~light', packs: [written(LIGHT)] };
    expect((await loadRulebook(data)).rules.map(({ id }) => id)).not.toContain('bleeding-out');
  });
});

test('a change to a game that is a pack reaches every field', () => {
  const { rulebook } = addPacks(light, [written('change score str: { roll: 2d6 under }')]);
  expect(new Sheet(rulebook, quickCharacter(rulebook)).stat('check.str').method).toMatchObject({
    count: 2,
    sides: 6
  });
});

describe('a rulebook is spared its checks', () => {
  const idsOf = ({ inForce }) => inForce.map(({ id }) => id);

  test.each(builtInRulebooks)('only to give the same rules: $name', async (data) => {
    const checked = await loadRulebook(data);
    expect(idsOf(await loadRulebook(data, { played: checked.rules.map(({ id }) => id) }))).toEqual(
      idsOf(checked)
    );
  });

  test('and leaves out again a rule that another had replaced', async () => {
    const data = { ...builtInRulebook('eremus'), packs: [written('procedure dying: [die]')] };
    const checked = await loadRulebook(data);
    const played = checked.rules.map(({ id }) => id);
    expect(played).not.toContain('bleeding-out');
    expect(idsOf(await loadRulebook(data, { played }))).toEqual(idsOf(checked));
  });

  test('never if one of its rules was set aside', async () => {
    const data = { ...builtInRulebook('eremus'), packs: [written('number nerve: wsi')] };
    const checked = await loadRulebook(data);
    const again = await loadRulebook(data, { played: checked.rules.map(({ id }) => id) });
    expect(idsOf(again)).toContain('~set-aside');
  });
});
