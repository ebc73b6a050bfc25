import { MATURE, ofCharacter, SHARES, type FlawRow } from './flaw';

/** Vices and fears. */
export const thirdTable: FlawRow[] = [
  [1, 4, 'Traitor', 'Your friends have a price, and it falls when their luck does.', ofCharacter()],
  [
    5,
    7,
    'Dangerously driven',
    'You train, study and strive until it harms you.',
    ofCharacter('strong ambition', 'consuming ambition', 'nothing can stop you')
  ],
  [8, 8, 'Gregarious', 'Your doings unsettle the mighty, and they take notice.', ofCharacter()],
  [9, 11, 'Envy', 'Whatever others have should have been yours.', ofCharacter()],
  [12, 16, 'Corrupt and greedy', 'You want everything, and do not mind how you get it.', ofCharacter()],
  [17, 19, 'Bully', 'You push around anyone weaker than you.', ofCharacter()],
  [
    20,
    21,
    'As solid as wind, hesitant to engage',
    'When a fight starts, save with Will at DC 20 or run for d4 rounds.'
  ],
  [22, 25, 'Anger', 'No slight is too small to enrage you.', ofCharacter()],
  [26, 29, 'Proud', 'You would sooner bleed than be humbled.', ofCharacter()],
  [30, 31, 'Psychopathy', 'Other people’s pain means nothing to you.', ofCharacter()],
  [32, 33, 'Vengeful', 'You repay every injury, with interest.', ofCharacter()],
  [
    34,
    38,
    'Hates a nearby people',
    'You loathe one of the neighbouring peoples. The GM rolls for which.',
    ofCharacter()
  ],
  [39, 40, 'Warmonger', 'You are happiest where the fighting is thickest.', ofCharacter()],
  [41, 42, 'Agent provocateur', 'You stir up crime, and like to see another blamed.', ofCharacter()],
  [
    43,
    45,
    'Liar',
    'The truth is never quite good enough.',
    ofCharacter('you exaggerate', 'you lie outright', 'you deceive by habit')
  ],
  [
    46,
    47,
    'Despoiler',
    'Unchecked, you prey on the defeated and even on your own side. You are chaotic evil.',
    ofCharacter(),
    MATURE
  ],
  [48, 52, 'Superstitious', 'An ill omen can put you off the task in hand.', ofCharacter()],
  [
    53,
    57,
    'Fears a nearby people or demihuman societies',
    'You dread one of the neighbouring peoples. The GM rolls for which.',
    ofCharacter()
  ],
  [
    58,
    61,
    'Drink',
    'You are too fond of the bottle.',
    ofCharacter('a heavy drinker', 'seldom sober', 'a legend in every tavern')
  ],
  [
    62,
    64,
    'Exotic tastes',
    'When you are wanted, you are off chasing some rare pleasure.',
    ofCharacter('now and then', 'often', 'most of the time')
  ],
  [65, 66, 'Claustrophobia', 'Narrow places terrify you.', ofCharacter()],
  [67, 68, 'Acrophobia', 'High places terrify you.', ofCharacter()],
  [
    69,
    70,
    'Zoophobia',
    'Beasts terrify you. A commoner never has this flaw.',
    ofCharacter(),
    { notFor: 'commoner' }
  ],
  [71, 73, 'Hydrophobia', 'Water terrifies you.', ofCharacter()],
  [74, 75, 'Arcana-phobia', 'Magic terrifies you.', ofCharacter()],
  [76, 77, 'Xenophobia', 'Strangers terrify you.', ofCharacter()],
  [78, 78, 'Androphobia', 'Men terrify you.', ofCharacter()],
  [79, 79, 'Gynophobia', 'Women terrify you.', ofCharacter()],
  [80, 81, 'Pyrophobia', 'Fire terrifies you.', ofCharacter()],
  [82, 84, 'Necrophobia', 'Death, corpses and the undead terrify you.', ofCharacter()],
  [85, 86, 'Necrophilia', 'A shameful secret, which stays off stage.', ofCharacter(), MATURE],
  [87, 88, 'Bestiality', 'A shameful secret, which stays off stage.', ofCharacter(), MATURE],
  [
    89,
    89,
    'Has expensive lover',
    'You go about in rags, since your lover takes a share of all you gain.',
    ofCharacter(...SHARES),
    { spendsOn: 'your lover' }
  ],
  [90, 91, 'Infertile', 'You can have no children. Where heirs matter, the gossip does harm.', ofCharacter()],
  [
    92,
    93,
    'Lewd',
    'Your coarse jokes keep calling for Diplomacy checks, and that skill can never have full ranks.',
    ofCharacter(),
    { modifiers: [{ to: 'ranks.max', value: -1, when: ['diplomacy'] }] }
  ],
  [
    94,
    98,
    'Perverted',
    'You keep disreputable company. The details are yours, and stay off stage.',
    ofCharacter(),
    MATURE
  ],
  [99, 99, 'Erotic artist', 'Your verses or pictures would make a priest blush.', ofCharacter()],
  [
    100,
    100,
    'Brash diplomat',
    'You press too hard: whoever your Diplomacy fails to sway turns hostile.',
    ofCharacter()
  ]
];
