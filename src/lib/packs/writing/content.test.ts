import { describe, expect, test } from 'vitest';
import { plainRulebook, ruleOf } from '../../../../tests/support/packs';
import { finished, quickCharacter, scripted } from '../../../../tests/support/playing';
import { rulebookFor } from '../../../../tests/support/rulebooks';
import { blankCharacter, listOfSpells, request } from '../../engine';
import { assemble } from '../../engine/assemble';
import { play } from '../../engine/play/run';
import { Sheet } from '../../engine/sheet/sheet';
import { builtInRulebooks } from '../../rules/sources';
import { blankGame } from '../../rules/games';
import { addPacks, checkerFor, compileGame } from '..';
import { SampleSheets } from '../checks/sample-sheets';
import { completions, formulaNames } from './choices';
import { builtIns, copyOf } from './copies';
import { KINDS } from './kinds';
import { blankPart, idForPart } from './new-parts';

describe.each(builtInRulebooks)('$name', ({ id }) => {
  test('everything built in can be copied whole, and the copy is sound', async () => {
    const plain = await rulebookFor(id);
    const parts = KINDS.flatMap((kind) =>
      builtIns(kind, plain).map((original) => copyOf(kind, original.id, plain))
    );
    const { rulebook, setAside } = addPacks(plain, [ruleOf(...parts)]);
    expect(setAside.map(({ reason }) => reason)).toEqual([]);
    for (const kind of KINDS)
      expect(builtIns(kind, rulebook)).toMatchObject(JSON.parse(JSON.stringify(builtIns(kind, plain))));
  });
});

describe.each(['bx', 'lotfp', 'srd35', 'dcc', 'brp'])('%s', (game) => {
  test('a new class, race, skill, item and spell all reach a character', async () => {
    const plain = await (game === 'brp' ? rulebookFor('hecatomb') : plainRulebook(game));
    const part = (kind, more) => ({ ...blankPart(kind, `new-${kind}`, `New ${kind}`, plain), ...more });
    const spell = part('spell');
    const [list] = Object.keys(spell.levels);
    const model = [...plain.classes.values()].find(({ casting }) => casting?.list === list)?.casting;
    const { rulebook, setAside } = addPacks(plain, [
      ruleOf(
        part('class', {
          casting: model ?? { kind: 'arcane', list, knows: 'list' },
          features: [{ name: 'Knack', uses: '2' }]
        }),
        part('race', { features: [{ name: 'Gift', uses: '3' }] }),
        part('skill', { start: 2 }),
        part('item'),
        spell
      )
    ]);
    expect(setAside).toEqual([]);

    const takeOurs = (question) =>
      question.options?.find((option) => question.kind === 'choice' && option.id.startsWith('new-'))?.id ??
      scripted({}, (sides) => Math.ceil(sides * 0.6))(question);
    const played = (character, wanted) => finished(play(rulebook, character, wanted, [], takeOurs)).character;
    const made = played(blankCharacter('ours', rulebook), request('create', { mode: 'guided' }));
    const isOfClass = new Sheet(rulebook, made).pool('uses.knack');
    const sheet = new Sheet(rulebook, isOfClass ? made : played(made, request('level-up', {})));

    expect([sheet.value('uses.knack'), sheet.value('uses.gift')]).toEqual([2, 3]);
    expect(sheet.stat('skill.new-skill').method).toBeDefined();
    expect(sheet.stat('skill.new-skill').section).toBeDefined();
    expect(sheet.casters.flatMap((caster) => listOfSpells(caster, sheet)).map(({ name }) => name)).toContain(
      'New spell'
    );
    expect(played(sheet.character, request('buy', { ware: 'new-item' })).items.at(-1).name).toBe('New item');
  });
});

test('a copy from a game that is a pack keeps its steps, and they run once', async () => {
  const blank = await blankGame();
  const mouse = { kind: 'race', id: 'mouse', name: 'Mouse', steps: [{ do: 'give', thing: 'rope' }] };
  const game = compileGame({ ...blank, parts: [...blank.parts, mouse] });
  const plain = assemble({ id: 'ours', revision: 1, name: 'Ours', settings: {} }, game, []);
  const { rulebook } = addPacks(plain, [ruleOf(copyOf('race', 'mouse', plain))]);
  const ropes = quickCharacter(rulebook).items.filter(({ ware }) => ware === 'rope');
  expect(ropes.map(({ count }) => count)).toEqual([1]);
});

const checker = checkerFor(new SampleSheets(await plainRulebook('bx')), []);

test.each([
  ['Stress', 'stress'],
  ['HP', 'hp-2'],
  ['Amount', 'amount-2'],
  ['2nd wind', 'own-2nd-wind'],
  ['d6 pool', 'own-d6-pool'],
  ['Ælf-ære', 'ælf-ære'],
  ['constructor', 'constructor-2']
])('a counter called “%s” gets the id %s', (name, id) => {
  expect(idForPart('counter', name, checker, [])).toBe(id);
});

test.each([
  ['2 * lev', 'level'],
  ['1 + con.', 'con.mod'],
  ['Stren', 'str'],
  ['hit_di', 'hit_die'],
  ['2d', undefined],
  ['level', undefined]
])('“%s” completes to %s', (text, name) => {
  expect(completions(text, formulaNames(checker)).matches[0]?.id).toBe(name);
});
