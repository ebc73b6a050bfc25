import { expect, test } from 'vitest';
import { finished, quickCharacter, scripted } from '../../../../tests/support/playing';
import { rulebookFor } from '../../../../tests/support/rulebooks';
import { blankCharacter, request, scoresOf } from '../../engine';
import { play } from '../../engine/play/run';
import { labelOf } from '../../engine/sheet/effects';
import { bannersOf, cautionsAbout, traitsOf } from '../../engine/sheet/layout';
import { Sheet } from '../../engine/sheet/sheet';

const commoners = await rulebookFor('commoners');
const plain = await rulebookFor('commoners', { drop: commoners.rules.map(({ id }) => id) });

function made(rulebook, mode, replies, die) {
  const blank = blankCharacter('new', rulebook);
  return new Sheet(
    rulebook,
    finished(play(rulebook, blank, request('create', { mode }), [], scripted(replies, die))).character
  );
}

test.each([
  ['with the house rules', commoners],
  ['without them', plain]
])('a quick character has nothing left to choose, %s', (_, rulebook) => {
  for (let seed = 1; seed <= 20; seed++) {
    expect(bannersOf(new Sheet(rulebook, quickCharacter(rulebook, seed)))).toEqual([]);
  }
});

test.each([
  ['with the house rules', commoners],
  ['without them', plain]
])('R4 a quick character is armed, can use the kit and meets each feat’s requirements, %s', (_, rulebook) => {
  for (let seed = 1; seed <= 30; seed++) {
    const sheet = new Sheet(rulebook, quickCharacter(rulebook, seed));
    const labels = traitsOf(sheet).map((held) => labelOf(held, sheet));
    expect(
      sheet.attacks.some(({ item }) => item),
      `seed ${seed}`
    ).toBe(true);
    expect(sheet.gear.flatMap((item) => cautionsAbout(item, sheet))).toEqual([]);
    expect(labels.filter((label) => label.includes('Needs'))).toEqual([]);
    expect(sheet.character.effects.filter(({ data }) => data?.allowed)).toEqual([]);
  }
});

test('a feat copied from paper is kept, and says what it lacks', () => {
  const sheet = made(plain, 'paper', { class: 'fighter', feats: ['great-cleave', 'power-attack'] });
  expect(traitsOf(sheet).map((held) => labelOf(held, sheet))).toEqual([
    'Power Attack · Needs STR 13',
    'Great Cleave · Needs STR 13, Cleave, base attack +4'
  ]);
});

test('R7 a barbarian who was stored in a timed rage finishes it, with all their rage points', () => {
  const { character } = made(plain, 'paper', { class: 'barbarian' });
  const rage = { id: 99, rule: 'srd35-class-powers', condition: 'raging', left: 12, data: { borrowed: 2 } };
  const stored = { ...character, effects: [rage], pools: { 'uses.rage': 0 } };
  const after = (rounds) =>
    new Sheet(plain, finished(play(plain, stored, request('wait', { rounds }), [], scripted())).character);
  expect([1, 2].map((rounds) => [after(rounds).value('str'), after(rounds).value('rage')])).toEqual([
    [14, 4],
    [8, 4]
  ]);
});

test('scores go where the player puts them, and the race comes on top', () => {
  const faces = [1, 2, 3, 4, 5, 6].flatMap((face) => [face, face, face]);
  const sheet = made(
    plain,
    'guided',
    { arrange: true, 'score-2': 'con', race: 'halfling', class: 'fighter', feats: [] },
    () => faces.shift() ?? 4
  );
  expect(scoresOf(sheet)).toEqual({ str: 16, dex: 14, con: 15, int: 9, wis: 6, cha: 5 });
  expect(['hp.max', 'speed.base', 'load.max', 'grapple'].map((id) => sheet.value(id))).toEqual([
    12, 20, 172, 0
  ]);
  expect(sheet.attacks[0]).toMatchObject({ name: 'Longsword', dice: '1d6' });
});

test('a commoner with two flaws has a kit and four feats, and pays the first reroll to be a fighter born', () => {
  const replies = { race: 'human', 'second-flaw': true, traits: 'martial', profession: 'hunter' };
  const sheet = made(commoners, 'guided', replies, (sides) => (sides === 100 ? 1 : 3));
  expect(sheet.title).toBe('Commoner 1');
  expect(sheet.held.filter(({ condition }) => condition.heading === 'Flaws')).toHaveLength(2);
  expect(['feats', 'attack.base', 'rerolls'].map((id) => sheet.value(id))).toEqual([4, 1, 0]);
  expect(sheet.gear.map(({ ware }) => ware)).toEqual(
    expect.arrayContaining(['shortbow', 'arrows', 'padded'])
  );
});

test('a paper sheet can have several classes, flaws with their severity, and feats', () => {
  const answers = scripted({
    level: 2,
    flaws: ['charity'],
    severity: 'maximum',
    feats: ['iron-will'],
    health: { hp: 31 }
  });
  const later = { class: ['warrior', 'wizard'], another: ['yes', 'no'] };
  const answerer = (question) => later[question.id]?.shift() ?? answers(question);
  const { character } = finished(
    play(commoners, blankCharacter('new', commoners), request('create', { mode: 'paper' }), [], answerer)
  );
  const sheet = new Sheet(commoners, character);
  expect(sheet.title).toBe('Warrior 3 / Wizard 2 (level 4)');
  expect(['hp', 'attack.base', 'save.will', 'xp'].map((id) => sheet.value(id))).toEqual([31, 4, 6, 6000]);
  expect(sheet.held[0].name).toBe('Charity (maximum: 20%)');
});

test('a race with a level adjustment needs the XP of a higher level', () => {
  const races = new Map([['ogre', { id: 'ogre', name: 'Ogre', figures: { 'level-adjustment': 2 } }]]);
  expect(made({ ...plain, races }, 'guided', {}).value('xp.next')).toBe(6000);
});
