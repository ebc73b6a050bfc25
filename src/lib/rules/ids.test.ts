import { expect, test } from 'vitest';
import { plainRulebook } from '../../../tests/support/packs';
import { quickCharacter } from '../../../tests/support/playing';
import { core } from '../engine/core';
import { runsOn, withFoundations } from '../engine/mixing';
import { areRivals } from '../engine/procedures';
import { Sheet } from '../engine/sheet/sheet';
import { loadCatalogue } from './catalogue';
import { outsideOf } from '../packs';
import { compileRule } from '../packs/compile';
import { templatesFor } from './templates';

const { games, rules } = await loadCatalogue();

const CONTENT = ['classes', 'races', 'skills', 'wares', 'spells', 'tables', 'conditions', 'settings'];
const KEYED = ['moves', 'amendments', 'rowEffects'];

/** Every id that a rule defines, as `[kind, id, definition]`. Numbers are read off characters who play it. */
function definitionsOf(rule, sheets) {
  const listed = (content) => (typeof content === 'function' ? content(sheets[0].setting) : (content ?? []));
  const numbers = sheets.flatMap((sheet) => [...(rule.stats?.(sheet) ?? []), ...(rule.pools?.(sheet) ?? [])]);
  const ladders = new Set(listed(rule.conditions).flatMap(({ ladder }) => ladder ?? []));
  return [
    ...CONTENT.flatMap((kind) => listed(rule[kind]).map((each) => [kind, each.id, each])),
    ...KEYED.flatMap((kind) => Object.entries(rule[kind] ?? {}).map(([id, each]) => [kind, id, each])),
    ...numbers.map((each) => ['numbers', each.id, each]),
    ...[...ladders].map((id) => ['ladders', id, rule]),
    ...(rule.state ? [['state', rule.state.id, rule.state]] : [])
  ];
}

/** Rules may share one object, and two that fill one procedure are never on together. */
function clashesAmong(defined) {
  const byId = new Map();
  for (const [rule, definitions] of defined)
    for (const [kind, id, definition] of definitions)
      byId.set(`${kind} ${id}`, [...(byId.get(`${kind} ${id}`) ?? []), { rule, id, definition }]);

  const clash = (one, other) =>
    one.rule !== other.rule &&
    one.definition !== other.definition &&
    !areRivals(one.rule, other.rule) &&
    ![one, other].some(({ rule, id }) => rule.replaces?.includes(id));
  const found = [...byId].flatMap(([key, all]) =>
    all.flatMap((one, at) =>
      all
        .slice(at + 1)
        .filter((other) => clash(one, other))
        .map((other) => `${key}: ${one.rule.id} and ${other.rule.id}`)
    )
  );
  return [...new Set(found)];
}

/** A character of each class. */
function sheetsOf(rulebook) {
  const made = quickCharacter(rulebook);
  const ofClass = ({ id }) => ({
    ...made,
    levels: Array(9).fill({ class: id, die: 6, roll: 3, at: {}, gains: {}, choices: {} })
  });
  const levelled = made.levels.length > 0 ? [...rulebook.classes.values()].map(ofClass) : [];
  return [made, ...levelled].map((character) => new Sheet(rulebook, character));
}

test.each(games)('on $name, no two rules define one id, unless one replaces the other', async (game) => {
  const plain = await plainRulebook(game.id);
  const sheets = sheetsOf(plain);
  const defined = [core, game, ...(game.defaults ?? [])].map((rule) => [rule, definitionsOf(rule, sheets)]);
  for (const rule of rules.filter((each) => runsOn(each, game, rules))) {
    const playing = sheetsOf(
      await plainRulebook(
        game.id,
        withFoundations(rule, rules).map(({ id }) => id)
      )
    );
    defined.push(...[rule, ...(rule.defaults ?? [])].map((each) => [each, definitionsOf(each, playing)]));
  }
  for (const template of templatesFor(plain).map((pack) => compileRule(pack, outsideOf(plain))))
    defined.push([template, definitionsOf(template, sheets)]);
  expect(clashesAmong(defined)).toEqual([]);
});

test('two rules that each define a condition of one id are found', () => {
  const rule = (id, more) => ({ id, conditions: [{ id: 'dizzy', name: 'Dizzy' }], ...more });
  const clashes = (...all) => clashesAmong(all.map((each) => [each, definitionsOf(each, [])]));
  expect(clashes(rule('ale'), rule('waltz'))).toEqual(['conditions dizzy: ale and waltz']);
  expect(clashes(rule('ale'), rule('waltz', { replaces: ['dizzy'] }))).toEqual([]);
});
