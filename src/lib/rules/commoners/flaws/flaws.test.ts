import { describe, expect, test } from 'vitest';
import { check } from '../../../../../tests/examples/runner/cases';
import { characterFrom } from '../../../../../tests/examples/runner/pc';
import { rulebookFor } from '../../../../../tests/support/rulebooks';
import { remindersOf, situationsOf } from '../../../engine/sheet/layout';
import { Sheet } from '../../../engine/sheet/sheet';
import { flawTables } from './conditions';

const rulebook = await rulebookFor('commoners');
const flaws = flawTables.flat();

function sheetWith(has, book = rulebook) {
  return new Sheet(book, characterFrom(book, { class: 'fighter', level: 5, gear: ['dagger'], has }));
}

const SAVES = ['save.fortitude', 'save.reflex', 'save.will'];
const SOCIAL = [
  'skill.bluff',
  'skill.diplomacy',
  'skill.gather-information',
  'skill.intimidate',
  'check.cha'
];
const each = (ids, change) => Object.fromEntries(ids.map((id) => [id, change]));

const STANDING = {
  'slow-to-react-thick-and-inflexible': { 'save.reflex': -2, 'save.will': 0 },
  'weak-of-stomach-soft': { 'save.fortitude': -2, 'save.will': 0 },
  'poor-morale': { 'save.will': -2, 'save.reflex': 0 },
  indecisive: { initiative: -4 },
  slothful: { initiative: -2, 'skill.spot': -2, 'skill.listen': -2 },
  'muscles-like-water': { str: -2, 'attack.melee': -1 },
  'unhealthy-or-brittle-bones': { con: -2, 'hp.max': -5 },
  'glutton-or-typically-sedentary': { dex: -2, ac: -1 },
  'naive-and-slow': { wis: -2 },
  'lacking-in-learning': { int: -2, 'skill-points': -8 },
  'stutter-or-deformity': { cha: -2 },
  'worn-out': { ...each(['str', 'dex', 'con'], -1), int: 0 },
  'mental-faculties-fading': { ...each(['int', 'wis', 'cha'], -1), str: 0 },
  'combatant-without-promise': { 'attack.base': -1, 'attack.ranged': -1 },
  dull: each(SAVES, -1),
  'trusting-and-oblivious': { 'skill.sense-motive': -3 },
  'proud-braggart': { 'skill.appraise': -4, 'skill.balance': 0 },
  'poor-vision': { 'skill.spot': -3, 'skill.listen': 0 },
  'near-deaf': { 'skill.listen': -3, 'skill.spot': 0 },
  incompetent: {
    ...each(['skill.craft', 'skill.knowledge-local', 'skill.perform', 'skill.profession'], -2),
    'skill.climb': 0
  },
  'poor-training': { 'attack.melee': -2, 'attack.ranged': 0 },
  'awful-archer': { 'attack.ranged': -2, 'attack.melee': 0 },
  'not-vicious': { 'damage.1-melee': -2, 'damage.1-ranged': 0 },
  'shoddy-footwork': each(['ac', 'ac.touch', 'ac.flat-footed'], -2),
  'lack-of-confidence': { 'skill.diplomacy': -2, 'skill.intimidate': -2 },
  insulter: { 'skill.diplomacy': -3, 'skill.intimidate': 0 },
  'orthodox-training': { grapple: -3, 'attack.melee': 0, 'check.str': 0 },
  unfit: { running: -5, breath: -10 },
  'cannot-swim': { 'skill.swim': -4, breath: -10 }
};

const SWITCHED = [
  ['heart-of-the-rabbit', 'against fear', each(SAVES, -4)],
  ['susceptible-to-disease', 'against disease', each(SAVES, -4)],
  ['vulnerable-to-poisons', 'against poison', each(SAVES, -3)],
  ['magically-ignorant', 'against magic', each(SAVES, -2)],
  ['awkward-around-women', 'with women', each(SOCIAL, -2)],
  ['unsettling-to-men', 'with men', each(SOCIAL, -2)],
  ['vulnerable-to-desired-sex', 'against a charmer', each(['save.will', 'skill.sense-motive'], -3)],
  ['upper-socialite', 'with commoners or soldiers', each(SOCIAL, -3)],
  ['rural-background-and-accent', 'with nobles or townsfolk', each(SOCIAL, -3)],
  ['lax-personal-security', 'against a pickpocket', { 'skill.spot': -4 }],
  ['lax-personal-security', 'on night watch', each(['skill.spot', 'skill.listen'], -3)],
  ['overly-confidant', 'against an attack of opportunity', { ac: -2 }]
];

const fight = (expected, more = {}) => ({ do: 'start-fight', expect: expected, ...more });
const round = (expected, dice) => ({ do: 'wait', rounds: 1, dice, expect: expected });
const share = (says) => [{ do: 'coins', args: { coin: 'gp', by: 200 }, expect: { says } }];
const poisoned = (poison, str) => ({
  do: 'ability-damage',
  answers: { ability: 'str', amount: 1, poison },
  expect: { str }
});

/** Steps for a fighter of level 5 with a longsword and 20 of 30 hit points. */
const PLAYED = {
  unlucky: [{ do: 'attack', ac: 7, dice: { d20: [2] }, expect: { result: 'miss' } }],
  'lacking-in-excellence': [
    { do: 'attack', ac: 26, dice: { d20: [20] }, expect: { result: 'miss' } },
    { do: 'skill', skill: 'climb', dc: 21, dice: { d20: [20] }, expect: { result: 'failure' } },
    {
      do: 'attack',
      ac: 15,
      dice: { d20: [20, 10] },
      expect: { result: 'critical', rolled: { 'crit-chart': 1 } }
    }
  ],
  'vulnerable-to-poisons': [poisoned(false, 9), poisoned(true, 7)],
  fragile: [poisoned(false, 7)],
  'fools-rush-in': [
    { do: 'damage', amount: 3, options: { melee: true }, expect: { hp: 15 } },
    { do: 'damage', amount: 3, expect: { hp: 12 } }
  ],
  'wide-open': [{ do: 'attack', options: { charge: true }, expect: { ac: 5 } }, round({ ac: 10 })],
  'low-vigour': [
    { do: 'heal', amount: 2, expect: { hp: 21 } },
    { do: 'ability-damage', answers: { ability: 'str', amount: 4 } },
    { do: 'rest', days: 1, expect: { hp: 26, str: 7 } }
  ],
  'warrior-narcissist': [
    fight({ ac: 8 }, { answers: { strength: 5 } }),
    { do: 'size-up', answers: { strength: 18 }, expect: { ac: 10 } }
  ],
  technician: [fight({ ac: 7 }, { answers: { strength: 17 } }), { do: 'end-fight', expect: { ac: 10 } }],
  'wounded-tiger': [
    { do: 'damage', amount: 1, expect: { attack: 0, 'damage.1-melee': 5, has: ['power-attack'], feats: 5 } },
    round({ attack: 5 })
  ],
  flinch: [
    { do: 'damage', amount: 1, expect: { ac: 9 } },
    { do: 'flinch', expect: { ac: 8 } },
    round({ ac: 10 })
  ],
  'bad-finisher': [
    { do: 'attack', ac: 15, dice: { d20: [12] }, expect: { result: 'hit' } },
    { do: 'bad-finish', dice: { d20: [3] }, expect: { result: 'miss' } }
  ],
  'bad-starter': [fight({ ac: 8, attack: 3, 'damage.1-melee': -2 }), round({ ac: 8 }), round({ ac: 10 })],
  'the-chokes': [
    fight({ lacks: ['frozen'] }, { dice: { d20: [10, 2] } }),
    round({ has: ['flat-footed'], lacks: ['helpless'] }, { d20: [1] }),
    { do: 'attack', expect: { result: 'refused' } },
    round({ lacks: ['frozen'] }, { d20: [5] }),
    { do: 'end-fight' },
    round({ lacks: ['frozen'] })
  ],
  unkillable: [
    { do: 'damage', amount: 20, expect: { 'save.will': -1 } },
    { do: 'heal', amount: 5 },
    { do: 'wait', days: 29, expect: { has: ['shaken'] } },
    { do: 'wait', days: 1, expect: { 'save.will': 1 } }
  ],
  showman: [fight({ says: 'goad', has: ['goad'], feats: 5 })],
  'fearful-of-numbers': [
    fight({ attack: 3, has: ['shaken'] }, { answers: { outnumbered: true } }),
    { do: 'count-heads', expect: { attack: 5 } }
  ],
  'nauseated-by-blood-and-viscera': [
    { do: 'see-gore', dice: { d20: [11] }, expect: { lacks: ['nauseated'] } },
    { do: 'see-gore', dice: { d20: [10] }, expect: { has: ['nauseated'] } }
  ],
  'overly-confidant': [{ do: 'damage', amount: 3, options: { opportunity: true }, expect: { hp: 15 } }],
  startled: [
    fight({ has: ['flat-footed'] }, { answers: { surprised: true } }),
    { ...round({ has: ['flat-footed'] }), times: 2 },
    round({ lacks: ['flat-footed'] })
  ],
  'mentally-vulnerable': [
    { do: 'save', save: 'will', dc: 15, times: 2, dice: { d20: [5, 5] }, expect: { 'save.will': -1 } },
    { do: 'save', save: 'reflex', dc: 15, expect: { 'save.will': -1 } },
    { do: 'wait', days: 7, expect: { 'save.will': 0 } },
    { do: 'wait', days: 21, expect: { 'save.will': 1 } }
  ],
  'haunted-by-past-actions': [
    { do: 'rest', nights: 1, dice: { d20: [13] }, expect: { has: ['fatigued'], str: 8 } },
    { do: 'rest', nights: 1, dice: { d20: [14] }, expect: { str: 10 } }
  ],
  'touched-by-the-gods-or-narcolepsy': [
    fight({ lacks: ['paralysed'] }, { dice: { d100: [6] } }),
    fight({ has: ['paralysed'] }, { dice: { d100: [5] } }),
    { do: 'end-fight', expect: { lacks: ['paralysed'] } }
  ],
  'as-solid-as-wind-hesitant-to-engage': [
    fight({ lacks: ['fleeing'] }, { dice: { d20: [10, 19] } }),
    fight({ has: ['fleeing'] }, { dice: { d20: [10, 18], d4: [2] } }),
    round({ has: ['fleeing'] }),
    round({ lacks: ['fleeing'] })
  ],
  'brash-diplomat': [{ do: 'skill', skill: 'diplomacy', dc: 15, expect: { says: 'hostile' } }],
  'master-of-the-slow-draw': [fight({ says: 'standard action' })],
  'random-encounter-magnet': [{ do: 'rest', nights: 1, expect: { says: '15% likelier' } }],
  'bad-hygiene-or-uncontrollable-flatulence': [
    { do: 'check', ability: 'cha', expect: { says: 'unfriendly' } }
  ],
  criminal: [{ do: 'skill', skill: 'diplomacy', expect: { says: 'unfriendly' } }],
  chokes: [fight({ says: 'bystander' })],
  peaceful: [fight({ says: 'no other way' })],
  merciful: [fight({ says: 'quarter' })],
  'thieving-poltroon': [fight({}), { do: 'end-fight', expect: { says: 'bodies' } }],
  artistic: share('20 gp of it is for your art'),
  charity: share('20 gp of it is for the needy'),
  religious: share('20 gp of it is for your tithe'),
  'has-expensive-lover': share('20 gp of it is for your lover')
};

describe('the tables', () => {
  test('hold 40, 43 and 38 flaws, each with an id that is its own', () => {
    expect(flawTables.map((table) => table.length)).toEqual([40, 43, 38]);
    const ids = rulebook.inForce.flatMap(({ conditions = [] }) => conditions.map(({ id }) => id));
    expect(flaws.filter(({ id }) => ids.indexOf(id) !== ids.lastIndexOf(id))).toEqual([]);
  });

  test('show no mature flaw unless the rulebook allows them', async () => {
    const titles = (book) => book.tables.get('flaws-third').rows.flatMap(({ title }) => title ?? []);
    const open = await rulebookFor('commoners', { settings: { 'flaws.mature': true } });
    const hidden = titles(open).filter((title) => !titles(rulebook).includes(title));
    expect(hidden).toEqual(['Despoiler', 'Necrophilia', 'Bestiality', 'Perverted']);
  });
});

describe('a flaw', () => {
  const plain = sheetWith([]);
  const changes = (sheet, ids, tags) =>
    Object.fromEntries(ids.map((id) => [id, sheet.stat(id, tags).value - plain.stat(id, tags).value]));

  test.each(Object.entries(STANDING))('%s changes the sheet', (id, expected) => {
    expect(changes(sheetWith([id]), Object.keys(expected))).toEqual(expected);
  });

  test.each(SWITCHED)('%s is the switch “%s”', (id, situation, expected) => {
    const [sheet, ids] = [sheetWith([id]), Object.keys(expected)];
    for (const stat of ids) expect(situationsOf(sheet.stat(stat))).toContain(situation);
    expect(changes(sheet, ids)).toEqual(each(ids, 0));
    expect(changes(sheet, ids, [situation])).toEqual(expected);
  });

  test.each(Object.entries(PLAYED))('%s acts in play', (id, steps) =>
    check({
      rules: 'commoners',
      pc: { class: 'fighter', level: 5, hp: [20, 30], gear: ['longsword'], has: [id] },
      steps
    })
  );

  test.each([
    ['improved-trip', 'check.str', 'to trip'],
    ['improved-bull-rush', 'check.str', 'to shove'],
    ['improved-overrun', 'check.str', 'to overrun'],
    ['improved-disarm', 'attack.melee', 'to disarm'],
    ['improved-sunder', 'attack.melee', 'to sunder'],
    ['improved-feint', 'skill.bluff', 'to feint']
  ])('R23 orthodox training costs 3 without %s, and nothing with it', (feat, id, situation) => {
    const value = (...has) => sheetWith(has).stat(id, [situation]).value;
    expect(situationsOf(sheetWith(['orthodox-training']).stat(id))).toContain(situation);
    expect(value('orthodox-training')).toBe(value() - 3);
    expect(value('orthodox-training', feat)).toBe(value(feat));
  });

  test('lewd keeps Diplomacy one rank short, and the slow draw rules out Quick Draw', () => {
    const sheet = sheetWith(['lewd', 'master-of-the-slow-draw']);
    expect(['diplomacy', 'bluff'].map((skill) => sheet.stat('ranks.max', [skill]).value)).toEqual([7, 8]);
    expect(['quick-draw', 'cleave'].map((feat) => sheet.stat('feat-allowed', [feat]).value)).toEqual([0, 1]);
  });

  test('that is not tested above has no effect but its feat', () => {
    const tested = [...Object.keys({ ...STANDING, ...PLAYED }), ...SWITCHED.map(([id]) => id), 'lewd'];
    for (const { id, modifiers } of flaws.filter((flaw) => !tested.includes(flaw.id))) {
      expect({ id, modifiers, on: rulebook.conditions.get(id).on }).toEqual({ id, modifiers: [] });
      expect(sheetWith([id]).value('feats')).toBe(plain.value('feats') + 1);
    }
  });

  test('names no number that the 3.5 game lacks', () => {
    expect(remindersOf(sheetWith(flaws.map(({ id }) => id)))).toEqual([]);
  });

  test('becomes a reminder in a game without its number', async () => {
    const eremus = await rulebookFor('eremus', { add: ['flaws'] });
    expect(remindersOf(sheetWith(['poor-morale', 'dull'], eremus))).toEqual(['Poor morale: will −2']);
  });
});
