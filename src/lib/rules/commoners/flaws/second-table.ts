import { inSituation, ofCharacter, penalty, SHARES, SOCIAL, type FlawRow } from './flaw';

/** Habits in a fight, then habits of the heart. The source runs Criminal into the row above it. */
export const secondTable: FlawRow[] = [
  [
    1,
    4,
    'Rural background and accent',
    '−3 in dealings with nobles and townsfolk.',
    inSituation('with nobles or townsfolk', penalty(3, SOCIAL))
  ],
  [
    5,
    8,
    'Lack of confidence',
    '−2 on Diplomacy and Intimidate.',
    penalty(2, 'skill.diplomacy', 'skill.intimidate')
  ],
  [
    9,
    11,
    'Insulter',
    'You put everyone down, high or low: −3 on Diplomacy. Keep Intimidate at full ranks.',
    penalty(3, 'skill.diplomacy')
  ],
  [
    12,
    13,
    'Lax personal security',
    'Thieves pick you out: −4 to notice a hand in your purse, and −3 to notice anything on a night watch.',
    inSituation('against a pickpocket', penalty(4, 'skill.spot')),
    inSituation('on night watch', penalty(3, 'skill.spot', 'skill.listen'))
  ],
  [
    14,
    15,
    'Warrior narcissist',
    'You scorn the weak: −1 AC for every 2 points by which your Strength tops your foe’s.',
    { strength: { atLeast: 14 } }
  ],
  [
    16,
    17,
    'Technician',
    'Brute force upsets you: −1 AC for every 2 points by which your foe’s Strength tops yours.',
    { strength: { atMost: 15 } }
  ],
  [
    18,
    20,
    'Wounded tiger',
    'When hurt, you spend a round striking back with all the Power Attack that you have.',
    { feat: 'power-attack' }
  ],
  [21, 23, 'Flinch', 'Every attack on you, hit or miss, costs 1 AC until the round ends.'],
  [24, 25, 'Chokes', 'You cannot bring yourself to act if it might hurt anyone who is not an enemy.'],
  [26, 27, 'Bad finisher', 'A blow that would fell a foe must be rolled again, and the second roll stands.'],
  [28, 30, 'Bad starter', 'For a fight’s first two rounds, surprise included: −2 on attacks, damage and AC.'],
  [31, 32, 'The chokes', 'In each round of a fight, a 1 on a d20 freezes you: no action, and flat-footed.'],
  [
    33,
    34,
    'Unkillable',
    'You believe that you cannot die. Falling to 0 hit points leaves you −2 on every roll for a month.'
  ],
  [35, 36, 'Showman', 'You must taunt each enemy with Goad before you attack it.', { feat: 'goad' }],
  [37, 40, 'Fearful of numbers', 'You are shaken whenever the other side, or the crowd, is bigger.'],
  [
    41,
    42,
    'Orthodox training',
    '−3 on any combat manoeuvre for which you lack the feat, grappling included.'
  ],
  [
    43,
    43,
    'Master of the slow draw',
    'A weapon takes a standard action to draw. You can never learn Quick Draw.',
    { bars: 'quick-draw' }
  ],
  [
    44,
    46,
    'Nauseated by blood and viscera',
    'At the sight of gore, save with Fortitude or be nauseated until you leave it.',
    ofCharacter('DC 15', 'DC 20', 'DC 25')
  ],
  [
    47,
    48,
    'Overly confident',
    'Attacks of opportunity on you have +2 to hit and deal 2 more.',
    inSituation('against an attack of opportunity', penalty(2, 'ac')),
    { id: 'overly-confidant' }
  ],
  [49, 50, 'Startled', 'After a surprise round you stay flat-footed for two more, even with uncanny dodge.'],
  [
    51,
    53,
    'Unfit',
    'You can run, or hold your breath, for half as long as others.',
    { modifiers: ['running', 'breath'].map((to) => ({ to, op: 'times', value: 0.5 })) }
  ],
  [
    54,
    55,
    'Cannot swim',
    '−4 on Swim, and panic halves the time that you can hold your breath.',
    penalty(4, 'skill.swim'),
    { modifiers: [{ to: 'breath', op: 'times', value: 0.5 }] }
  ],
  [
    56,
    57,
    'Mentally vulnerable',
    'Each failed Will save lowers Will by 1 more. A point comes back each week.'
  ],
  [58, 59, 'Cheap', 'You hoard your coin. A big purchase hurts, if you can make it at all.', ofCharacter()],
  [60, 61, 'Austere', 'You wear only the plainest things, magical or not.', ofCharacter()],
  [62, 65, 'Moody', 'Your temper turns like the weather.', ofCharacter()],
  [
    66,
    66,
    'Theatrical and verbose',
    'Every moment is a scene, and you have the longest speech.',
    ofCharacter()
  ],
  [
    67,
    69,
    'Thieving poltroon',
    'You go for the loot first, even while your friends still fight.',
    ofCharacter()
  ],
  [70, 70, 'Mistaken identity', 'You have the face of someone well known and well hated.', ofCharacter()],
  [
    71,
    72,
    'Artistic',
    'Your art takes your time, and a share of all you gain.',
    ofCharacter(...SHARES),
    { spendsOn: 'your art' }
  ],
  [73, 75, 'Feck', 'Every other word is an oath. Some laugh; some do not.', ofCharacter()],
  [
    76,
    78,
    'Hunted',
    'Somebody is after you.',
    ofCharacter('a private grudge', 'a great house, with many eyes', 'wanted in every land')
  ],
  [79, 80, 'Haunted by past actions', 'After each night’s rest, save with Will at DC 15 or wake fatigued.'],
  [81, 83, 'Bad hygiene or uncontrollable flatulence', 'People smell you coming, and start out unfriendly.'],
  [84, 86, 'Criminal', 'A brand and a bad name go before you, and people start out unfriendly.'],
  [
    87,
    88,
    'Merciful',
    'You offer quarter to every foe, and will not see a prisoner killed or tortured.',
    ofCharacter()
  ],
  [89, 89, 'Peaceful', 'However well you fight, you prefer not to.', ofCharacter()],
  [
    90,
    91,
    'Charity',
    'A share of all you gain goes to those in need.',
    ofCharacter(...SHARES),
    { spendsOn: 'the needy' }
  ],
  [
    92,
    94,
    'Religious',
    'You pass no temple by, and tithe a share of all you gain.',
    ofCharacter(...SHARES),
    { spendsOn: 'your tithe' }
  ],
  [95, 96, 'Zealot', 'There is one true faith, and you have no patience with the rest.', ofCharacter()],
  [
    97,
    97,
    'Atheist',
    'You deny that the gods deserve worship, and stand against their priests.',
    ofCharacter()
  ],
  [98, 99, 'Heretic', 'You love your god in a way that the priests condemn.', ofCharacter()],
  [
    100,
    100,
    'Touched by the gods or narcolepsy',
    'In one scene or fight in twenty, a fit or a vision paralyses you until it is over.'
  ]
];
