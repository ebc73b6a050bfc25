import { inSituation, penalty, SOCIAL, type FlawRow } from './flaw';

/** Mostly flaws of body and training. */
export const firstTable: FlawRow[] = [
  [1, 2, 'Unlucky', 'Whenever your d20 shows 2, it counts as a natural 1.'],
  [
    3,
    4,
    'Lacking in excellence',
    'Your natural 20 adds no 10 and is no sure hit. It can still be a critical.'
  ],
  [5, 7, 'Random encounter magnet', 'Hostile encounters are 15% likelier, and badly timed.'],
  [8, 10, 'Fated to battle', 'Champions one or two challenge ratings above you track you down for a duel.'],
  [11, 12, 'Slow to react, thick and inflexible', '−2 on Reflex saves.', penalty(2, 'save.reflex')],
  [13, 15, 'Weak of stomach, soft', '−2 on Fortitude saves.', penalty(2, 'save.fortitude')],
  [16, 19, 'Poor morale', '−2 on Will saves.', penalty(2, 'save.will')],
  [
    20,
    22,
    'Heart of the rabbit',
    '−4 on saves when something frightens or cows you.',
    inSituation('against fear', penalty(4, 'saves'), 'fear')
  ],
  [23, 24, 'Indecisive', 'Initiative is 4 lower.', penalty(4, 'initiative')],
  [
    25,
    26,
    'Slothful',
    '−2 on initiative, Spot and Listen.',
    penalty(2, 'initiative', 'skill.spot', 'skill.listen')
  ],
  [27, 27, 'Muscles like water', 'Strength is 2 lower.', penalty(2, 'str')],
  [28, 29, 'Unhealthy or brittle bones', 'Constitution is 2 lower.', penalty(2, 'con')],
  [30, 31, 'Glutton or typically sedentary', 'Dexterity is 2 lower.', penalty(2, 'dex')],
  [32, 33, 'Naïve and slow', 'Wisdom is 2 lower.', penalty(2, 'wis')],
  [34, 36, 'Lacking in learning', 'Intelligence is 2 lower.', penalty(2, 'int')],
  [37, 39, 'Stutter or deformity', 'Charisma is 2 lower.', penalty(2, 'cha')],
  [
    40,
    40,
    'Worn out',
    'Strength, Dexterity and Constitution are each 1 lower.',
    penalty(1, 'str', 'dex', 'con')
  ],
  [
    41,
    41,
    'Mental faculties fading',
    'Intelligence, Wisdom and Charisma are each 1 lower.',
    penalty(1, 'int', 'wis', 'cha')
  ],
  [42, 43, 'Combatant without promise', 'Base attack bonus is 1 lower.', penalty(1, 'attack.base')],
  [44, 45, 'Dull', 'Every save is 1 worse.', penalty(1, 'saves')],
  [46, 49, 'Trusting and oblivious', '−3 on Sense Motive.', penalty(3, 'skill.sense-motive')],
  [
    50,
    52,
    'Proud braggart',
    '−4 on one skill, picked by the dice. You think it your best, and keep using it.'
  ],
  [
    53,
    55,
    'Susceptible to disease',
    '−4 on saves against sickness.',
    inSituation('against disease', penalty(4, 'saves'), 'disease')
  ],
  [
    56,
    58,
    'Vulnerable to poisons',
    '−3 on saves against poison, and it does 1 more ability damage.',
    inSituation('against poison', penalty(3, 'saves'), 'poison'),
    inSituation('from poison', { modifiers: [{ to: 'ability-damage', value: 1 }] }, 'poison')
  ],
  [
    59,
    61,
    'Fragile',
    'Each time an ability is damaged, it loses 2 more.',
    { modifiers: [{ to: 'ability-damage', value: 2 }] }
  ],
  [62, 65, 'Poor vision', '−3 on Spot.', penalty(3, 'skill.spot')],
  [66, 68, 'Near deaf', '−3 on Listen.', penalty(3, 'skill.listen')],
  [
    69,
    72,
    'Incompetent',
    '−2 on every Craft, Knowledge, Perform and Profession.',
    penalty(2, 'skills.learning')
  ],
  [
    73,
    75,
    'Poor training',
    '−2 on melee attacks.',
    { modifiers: [{ to: 'attack', value: -2, when: ['melee'] }] }
  ],
  [
    76,
    78,
    'Awful archer',
    '−2 on ranged attacks.',
    { modifiers: [{ to: 'attack', value: -2, when: ['ranged'] }] }
  ],
  [
    79,
    80,
    'Not vicious',
    'Melee blows deal 2 less, and so do ranged touches: rays, and thrown flasks.',
    { modifiers: ['melee', 'splash'].map((kind) => ({ to: 'damage', value: -2, when: [kind] })) }
  ],
  [81, 83, 'Fools rush in', 'Each melee blow deals you 2 more: switch it on under Damage.'],
  [84, 85, 'Shoddy footwork', 'AC is 2 lower.', penalty(2, 'ac')],
  [
    86,
    86,
    'Wide open',
    'A charge costs you 5 AC, not 2.',
    inSituation('when charging', penalty(3, 'ac'), 'charging')
  ],
  [
    87,
    89,
    'Low vigour',
    'Hit points and scores heal by half as much. Half a point left over counts towards the next healing.'
  ],
  [
    90,
    91,
    'Magically ignorant',
    '−2 on saves against magic.',
    inSituation('against magic', penalty(2, 'saves'), 'magic')
  ],
  [
    92,
    93,
    'Awkward around women',
    'Tactless, tetchy and lost in their company: −2 in dealings with women.',
    inSituation('with women', penalty(2, SOCIAL))
  ],
  [
    94,
    95,
    'Unsettling to men',
    'You rub them the wrong way: −2 in dealings with men.',
    inSituation('with men', penalty(2, SOCIAL))
  ],
  [
    96,
    98,
    'Vulnerable to desired sex',
    '−3 to resist the wiles of anyone attractive with Charisma 14 or more.',
    inSituation('against a charmer', penalty(3, 'saves', 'skill.sense-motive'))
  ],
  [
    99,
    100,
    'Upper socialite',
    '−3 in dealings with common folk and soldiers.',
    inSituation('with commoners or soldiers', penalty(3, SOCIAL))
  ]
];
