import { describe, expect, test } from 'vitest';
import { offered } from '../../src/lib/engine';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { OUR_CHANGES } from '../../src/lib/packs/pack';
import { readPacks } from '../../src/lib/packs/text/read';
import { writePacks } from '../../src/lib/packs/text/write';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { sideEffects, withCopy } from '../../src/lib/rules/switches/choosing';
import { search, sectionsOf } from '../../src/lib/rules/switches/finding';
import { thingsOf } from '../../src/lib/rules/switches/lists';
import { change, putBack, remove, reorder, whyItIsFixed } from '../../src/lib/rules/switches/our-changes';
import { offeredIn } from '../../src/lib/rules/switches/rows';
import { templatesFor } from '../../src/lib/rules/templates';
import { catalogue, RulebookPage } from '../support/rulebook-page';
import { quickCharacter } from '../support/playing';
import { written } from '../support/packs';

const names = (things) => things.map(({ name }) => name);

describe.each(builtInRulebooks)('the page of $name', (data) => {
  const page = new RulebookPage(data);
  const ways = page.rows.flatMap((row) => row.ways);

  test('has each built-in rule once, and every rule and setting under a topic', () => {
    for (const { id } of catalogue.rules)
      expect(
        ways.filter((way) => way.id === id),
        id
      ).toHaveLength(1);
    expect(names(page.rows.filter(({ topic, reading }) => topic === 'book' && !reading))).toEqual([
      'By the book'
    ]);
  });

  test('offers the templates that the checker passes', () => {
    const shown = ways.filter(({ pack, obstacle }) => pack && !obstacle && !pack.id.includes('.'));
    expect(names(shown).sort()).toEqual(names(templatesFor(page.state.plain)).sort());
  });

  test('shows all that is on at first, and nothing that cannot be played', () => {
    const sections = sectionsOf(page.rows, new Set());
    expect(sections.flatMap(({ rest }) => rest).filter(({ row }) => row.isChanged)).toEqual([]);
    const shown = sections.flatMap((section) => section.shown).map(({ row }) => row);
    expect(shown.filter(({ isChanged }) => !isChanged).length).toBeLessThan(32);
    expect(shown.filter((row) => row.ways.length > 0 && offeredIn(row).length === 0)).toEqual([]);
  });
});

describe('choosing', () => {
  test('a variant takes the place of its kind’s others, and the book takes it away whole', () => {
    const page = new RulebookPage('bx');
    const [one, other] = offeredIn(page.row('switch.dying'));
    page.tap(one.id).tap(other.id);
    expect(page.chosen.packs).toEqual([other.pack]);
    page.chosen.settings[`${other.id}.limit`] = 4;
    expect(page.tap(other.id).chosen).toEqual({ rules: [], settings: {}, packs: [] });
  });

  test('variants that go together stay on together', () => {
    const page = new RulebookPage('bx');
    const [one, other] = offeredIn(page.row('switch.fight-options'));
    expect(page.tap(one.id).tap(other.id).chosen.packs).toHaveLength(2);
  });

  test('a value of the game’s setting is one of the variants', () => {
    const page = new RulebookPage('bx');
    const [slots] = offeredIn(page.row('switch.load'));
    page.tap(slots.id).tap('bx.encumbrance=basic');
    expect(page.chosen).toEqual({ rules: [], settings: { 'bx.encumbrance': 'basic' }, packs: [] });
    expect(page.tap(slots.id).chosen.settings).toEqual({});
  });

  test('what a choice turns off or brings is known beforehand', () => {
    const page = new RulebookPage(builtInRulebooks.find(({ id }) => id === 'eremus'));
    expect(names(sideEffects(page.way('mana-die'), [], page.state).drops)).toEqual([
      'Spell points',
      'Spellburn'
    ]);
    expect(page.tap('mana-die').chosen.rules).not.toContain('spellburn');
    const bare = new RulebookPage('bx');
    expect(names(sideEffects(bare.way('spellburn'), [], bare.state).brings)).toEqual(['Spell points']);
  });

  test('a copy keeps its settings, and is kept but switched off when another variant is chosen', () => {
    const page = new RulebookPage('bx');
    const ways = offeredIn(page.row('switch.dying'));
    const way = ways.find(({ rule }) => rule.settings?.[0]?.kind === 'number');
    const [setting] = way.rule.settings;
    page.tap(way.id).chosen.settings[setting.id] = setting.max;
    const { chosen, id } = withCopy(page.chosen, way.pack, 'Ours');
    page.take(chosen);
    expect(page.state.rulebook.setting(page.way(`~${id}`).rule.settings[0])).toBe(setting.max);
    expect(page.way(way.id).isOn).toBe(false);
    page.tap(ways.find((other) => other !== way).id);
    expect(page.chosen.packs[0]).toMatchObject({ name: 'Ours', off: true });
  });

  test('a template that was edited is kept when it is switched off, and an untouched one goes', () => {
    const page = new RulebookPage('bx');
    expect(page.tap('~stress').tap('~stress').chosen.packs).toEqual([]);
    page.tap('~stress').edit(([pack]) => [{ ...pack, text: 'Ours.' }]);
    expect(page.tap('~stress').chosen.packs).toMatchObject([{ text: 'Ours.', off: true }]);
  });

  test('an own rule that is set aside stays switched on through other choices', () => {
    const page = new RulebookPage('bx').edit(() => [written('{ name: Later, needs: [spell-points] }')]);
    expect(page.tap('~stress').chosen.packs[0].off).toBeUndefined();
  });
});

describe('a search', () => {
  const { rows } = new RulebookPage('bx');
  const first = (query) => search(rows, query)[0].shown;

  test('finds a variant by its name, and a list by what is in it', () => {
    expect(first('exploding').flatMap(({ named }) => names(named))).toContain('Exploding criticals');
    expect(first('cure light').map(({ row }) => row.id)).toContain('list.spell');
  });

  test('gives the reason against a rule of another game', () => {
    const [{ name, shown }] = search(rows, 'learning by use').slice(-1);
    expect(name).toBe('For other rulebooks');
    expect(shown[0].row.ways[0].obstacle).toBe('It builds on “Percentile”.');
  });
});

describe('edits in place', () => {
  const fighter = { kind: 'class', id: 'fighter' };

  test('write one pack, which goes when all is put back', () => {
    const page = new RulebookPage('bx');
    const usual = page.state.rulebook;
    const ids = usual.scores.map(({ id }) => id);
    page
      .edit((packs) => remove(packs, { kind: 'class', id: 'thief' }, usual))
      .edit((packs) => change(packs, fighter, { name: 'Sellsword', hitDie: 10 }, usual))
      .edit((packs) => reorder(packs, 'score', ids.toReversed(), usual));
    const { rulebook } = page.state;
    expect(page.chosen.packs).toMatchObject([{ id: OUR_CHANGES, name: 'Our changes' }]);
    expect(rulebook.classes.get('fighter')).toMatchObject({ name: 'Sellsword', hitDie: 10 });
    expect(rulebook.scores.map(({ id }) => id)).toEqual(ids.toReversed());
    expect(page.row('list.class').list.summary).toBe('Thief removed; Fighter is “Sellsword”');

    page
      .edit((packs) => putBack(packs, { kind: 'class', id: 'thief' }, usual))
      .edit((packs) => change(packs, fighter, { name: 'Fighter', hitDie: 8 }, usual))
      .edit((packs) => reorder(packs, 'score', ids, usual));
    expect(page.chosen.packs).toEqual([]);
  });

  test('a removed save is rolled as its successor until it is put back', () => {
    const page = new RulebookPage('bx');
    const usual = page.state.rulebook;
    const character = quickCharacter(usual);
    const save = (id) => new Sheet(page.state.rulebook, character).value(`save.${id}`);
    const [death, breath] = [save('poison'), save('breath')];
    page.edit((packs) => remove(packs, { kind: 'save', id: 'death' }, usual, 'breath'));
    expect(save('poison')).toBe(breath);
    page.edit((packs) => putBack(packs, { kind: 'save', id: 'death' }, usual));
    expect([save('poison'), death === breath]).toEqual([death, false]);
  });

  test('bring back a class that the book leaves out, and leave it out again', () => {
    const page = new RulebookPage(builtInRulebooks.find(({ id }) => id === 'bx'));
    const [usual, bard] = [page.state.rulebook, { kind: 'class', id: 'bard' }];
    expect(page.edit((packs) => putBack(packs, bard, usual)).row('list.class').list).toMatchObject({
      count: '8 of 23',
      summary: 'Bard added'
    });
    expect(page.edit((packs) => remove(packs, bard, usual)).chosen.packs).toEqual([]);
  });

  test('come back the same from text, as do variants and their copies', () => {
    const page = new RulebookPage('bx').tap('~switch.criticals.maximum').tap('~switch.score-dice.4d6');
    const usual = page.state.rulebook;
    page.take(withCopy(page.chosen, page.chosen.packs[0], 'Ours').chosen);
    page.edit((packs) =>
      change(remove(packs, { kind: 'save', id: 'death' }, usual, 'wands'), fighter, { hitDie: 10 }, usual)
    );
    expect(readPacks(writePacks(page.chosen.packs)).packs).toEqual(page.chosen.packs);
  });

  test('have the last word over a switch that changes the same figure', () => {
    const other = { ...written('{ name: Dice, change class fighter: { hit-die: 12 } }'), id: 'switch.x.y' };
    const page = new RulebookPage('bx').edit(() => [other]);
    page.edit((packs) => change(packs, fighter, { hitDie: 10 }, page.state.rulebook));
    expect([page.state.rulebook.classes.get('fighter').hitDie, page.setAside]).toEqual([10, []]);
  });

  test('stay in play when a class that they name goes with its rule', () => {
    const page = new RulebookPage('bx').tap('~warden');
    page
      .edit((packs) =>
        remove(
          remove(packs, { kind: 'class', id: 'warden' }, page.state.rulebook),
          fighter,
          page.state.rulebook
        )
      )
      .tap('~warden');
    expect([page.state.rulebook.classes.get('fighter').removed, page.setAside]).toEqual([true, []]);
  });

  test('to a class of the group’s own go into its own rule', () => {
    const page = new RulebookPage('bx').tap('~warden');
    page.edit((packs) => change(packs, { kind: 'class', id: 'warden' }, { hitDie: 4 }, page.state.rulebook));
    expect(page.chosen.packs).toHaveLength(1);
    expect(page.state.rulebook.classes.get('warden').hitDie).toBe(4);
  });

  test.each(builtInRulebooks)(
    'rename and remove in each list of $name, and a character is still made',
    (data) => {
      const page = new RulebookPage(data);
      const usual = page.state.rulebook;
      for (const { list } of page.rows.filter((row) => row.list)) {
        const [kept, ...others] = offered(thingsOf(list.kind, usual));
        const gone = others.find(({ id }) => !whyItIsFixed({ kind: list.kind, id }, usual, false));
        page.edit((packs) => change(packs, { kind: list.kind, id: kept.id }, { name: 'Ours' }, usual));
        if (gone)
          page.edit((packs) =>
            remove(packs, { kind: list.kind, id: gone.id }, usual, list.kind === 'save' ? kept.id : undefined)
          );
        const left = offered(thingsOf(list.kind, page.state.rulebook));
        expect([left[0].name, left.some(({ id }) => id === gone?.id)], list.kind).toEqual(['Ours', false]);
      }
      expect(quickCharacter(page.state.rulebook).name).toBeTruthy();
    }
  );
});
