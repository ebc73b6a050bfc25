import { describe, expect, test } from 'vitest';
import { characterFrom } from '../../../../tests/examples/runner/pc';
import { takeStep } from '../../../../tests/examples/runner/steps';
import { scripted } from '../../../../tests/support/playing';
import { rulebookFor } from '../../../../tests/support/rulebooks';
import { play } from '../../engine/play/run';
import { Sheet } from '../../engine/sheet/sheet';

const rulebook = await rulebookFor('commoners');
const fighter = characterFrom(rulebook, {
  class: 'fighter',
  level: 5,
  hp: 40,
  gear: ['longsword', 'chain-shirt']
});
const whole = new Sheet(rulebook, fighter);

function played(...steps) {
  const table = { rulebook, character: fighter, journal: [] };
  const results = steps.map((step) => takeStep(table, step));
  return { ...results.at(-1), sheet: new Sheet(rulebook, table.character) };
}

/** The edges of each band, with the multiplier of a longsword and the bleeding. */
const BANDS = [
  ['Minor hit', [1, 40], 2, 0],
  ['Damaging hit', [41, 70], 3, 1],
  ['Crippling hit', [71, 90], 4, 2],
  ['Mortal wound', [91, 95], 2, 2],
  ['Killing blow', [96, 99], 2, 0],
  ['Supreme death move', [100], 2, 0]
];

const sickened = (size) => ({
  'attack.melee': -size,
  'attack.ranged': -size,
  'save.will': -size,
  'skill.spot': -size
});
const leg = [{ speed: -5 }, { speed: -10 }, { speed: -15, 'attack.melee': -4, ac: -4 }];
const groin = [
  { ...sickened(1), speed: -5 },
  { ...sickened(2), speed: -10 },
  { ...sickened(2), speed: -15, 'attack.melee': -6, ac: -4 }
];
const gut = [sickened(1), sickened(2), sickened(2)];
const chest = [{ ac: -1 }, { ac: -2 }, { ac: -3 }];
const leading = [
  { 'attack.melee': -1, 'attack.ranged': -1 },
  { 'attack.melee': -2, 'attack.ranged': -2 },
  {}
];
const switchOnly = [{}, {}, {}];
const eye = [1, 2, 4].map((size) => ({ 'attack.ranged': -size, 'skill.spot': -size }));

/** The d12s, the place, and how each of the three lighter bands moves the watched numbers. */
const PLACES = [
  [[1, 6], 'left foot or shin', leg],
  [[1, 7], 'right foot or shin', leg],
  [[2, 1], 'left knee', leg],
  [[2, 12], 'right knee', leg],
  [[3, 6], 'left upper leg', leg],
  [[3, 7], 'right upper leg', leg],
  [[4], 'groin', groin],
  [[5], 'abdomen', gut],
  [[6], 'abdomen', gut],
  [[7], 'chest', chest],
  [[8], 'chest', chest],
  [[9, 6], 'leading arm', leading],
  [[10, 7], 'other arm', switchOnly],
  [[11, 8], 'side of the neck', switchOnly],
  [[11, 10], 'windpipe', switchOnly],
  [[11, 11], 'spine', switchOnly],
  [[12, 6], 'head', gut],
  [[12, 7], 'jaw', switchOnly],
  [[12, 10], 'jaw', switchOnly],
  [[12, 11], 'left eye', eye],
  [[12, 12], 'right eye', eye]
];

const WATCHED = ['speed', 'ac', 'attack.melee', 'attack.ranged', 'save.will', 'skill.spot'];

function changesOn(sheet) {
  const changes = WATCHED.map((id) => [id, sheet.value(id) - whole.value(id)]);
  return Object.fromEntries(changes.filter(([, change]) => change !== 0));
}

const suffer = (d100, d12) => ({ do: 'suffer-crit', amount: 6, dice: { d100: [d100], d12 } });

describe.each(BANDS.map((band, index) => [...band, index]))(
  '%s',
  (name, faces, multiplier, bleeds, index) => {
    test.each(PLACES)('scored on %j, the %s', (d12, place) => {
      for (const face of faces) {
        const { entry, character } = played({
          do: 'attack',
          ac: 15,
          dice: { d20: [20, 10], d100: [face], d12 }
        });
        expect(entry.summary).toMatch(
          new RegExp(`^Longsword: critical. ${name} to the ${place}, for ${multiplier} damage: [^.]+.$`)
        );
        expect(character).toEqual(fighter);
      }
    });

    test.each(PLACES)('suffered on %j, the %s', (d12, place, effects) => {
      const { sheet, entry } = played(suffer(faces.at(-1), d12));
      expect(entry.summary).toContain(`${name} to the ${place}`);
      expect(sheet.has('dead')).toBe(index > 3);
      if (index > 3) return;
      expect(sheet.value('hp')).toBe(index === 3 ? -1 : 40 - 6 * multiplier);
      if (index < 3) expect(changesOn(sheet)).toEqual(effects[index]);
      expect(played(suffer(faces.at(-1), d12), { do: 'wait', rounds: 2 }).sheet.value('hp')).toBe(
        sheet.value('hp') - 2 * bleeds
      );
    });
  }
);

test.each([
  [[2, 1], 'left knee'],
  [[9, 7], 'other arm'],
  [[11, 9], 'windpipe'],
  [[12, 7], 'jaw']
])('a wound on %j is a switch for using the %s', (d12, place) => {
  const penalties = [1, 41, 71].map(
    (face) => played(suffer(face, d12)).sheet.stat('check.cha', [`using the ${place}`]).value
  );
  expect(penalties).toEqual([-1, -2, -4]);
});

test('the GM’s dice, a pick and a roll on the table’s page give the same wound as a roll', () => {
  const { effects } = played(suffer(55, [2, 7])).character;
  const also = [
    { table: 'hit-location', row: 1 },
    { table: 'hit-leg', row: 1 }
  ];
  for (const step of [
    { do: 'suffer-crit', answers: { way: 'enter', chart: 55, location: 2, knee: 7 } },
    { do: 'suffer-crit', answers: { way: 'pick', band: 'damaging', place: 'right knee' } },
    { do: 'apply-row', args: { table: 'crit-chart', row: 1, also } }
  ]) {
    expect(played(step).character.effects).toEqual(effects);
  }
});

/** The questions of a critical suffered, by id. `amounts` answer those for the damage. */
function asked(d100, amounts) {
  const ids = [];
  const plainly = scripted({}, (sides) => (sides === 100 ? d100 : 5));
  const { entry } = play(rulebook, fighter, { move: 'suffer-crit' }, [], (question) => {
    ids.push(question.sides ?? question.id);
    return question.id === 'amount' ? amounts.shift() : plainly(question);
  });
  return { ids, amount: entry.outcome.amount };
}

test('R1 the chart comes before the damage, whose rolls may differ', () => {
  expect(asked(55, [5, 2, 9])).toEqual({
    ids: ['way', 100, 12, 'multiplier', 'amount', 'amount', 'amount'],
    amount: 16
  });
});

test('R1 the GM’s total stands for all of the rolls', () => {
  expect(asked(80, [17, 0]).amount).toBe(17);
});

test('R1 no damage is asked for a blow that kills', () => {
  expect(asked(96, []).ids).toEqual(['way', 100, 12, 'death']);
});

test('R3 a magic shield gives nothing on a useless arm, and all of it once the arm is mended', () => {
  const character = structuredClone(characterFrom(rulebook, { class: 'fighter', hp: 40, gear: ['buckler'] }));
  character.items[0].modifiers = [{ to: 'ac', value: 2 }];
  const table = { rulebook, character, journal: [] };
  const ac = () => new Sheet(rulebook, table.character).value('ac');
  takeStep(table, suffer(75, [9, 7]));
  expect(ac()).toBe(10);
  const { id } = table.character.effects.find(({ condition }) => condition === 'crippled');
  takeStep(table, { do: 'remove-condition', args: { effect: id } });
  expect(ac()).toBe(13);
});

test('a mortal wound that empties Flesh rolls one wound', async () => {
  const gritty = await rulebookFor('flesh-and-grit', { add: ['crit-chart'] });
  const table = { rulebook: gritty, character: characterFrom(gritty, { class: 'fighter' }), journal: [] };
  const { entry } = takeStep(table, suffer(91, [5]));
  const dice = entry.answers.filter(({ to }) => /^d\d/.test(to)).map(({ to }) => to);
  expect(dice.filter((to) => /wound/i.test(to))).toHaveLength(1);
});
