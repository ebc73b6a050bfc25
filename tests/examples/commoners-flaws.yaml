- case: R8 Each race favours one of its two classes
  rules: commoners
  pc: { class: wizard, race: elf }
  steps:
    - { do: favour, class: fighter, expect: { result: refused } }
    - { do: favour, class: wizard, expect: { hp.max: 11, hp: 11 } }
- case: R8 A half-elf names any class
  rules: commoners
  pc: { class: monk, level: 3, race: half-elf }
  steps:
    - { do: favour, class: monk, expect: { hp.max: 13 } }
- case: R8 A rulebook can open every class to every race
  rules: commoners
  settings: { favoured-class.by-race: false }
  pc: { class: wizard, race: dwarf }
  steps:
    - { do: favour, class: wizard, expect: { hp.max: 11 } }
- case: R20 Half a point counts towards the next healing, of any kind
  rules: commoners
  pc: { class: fighter, level: 3, hp: [2, 30], has: [low-vigour] }
  steps:
    - { do: rest, nights: 1, expect: { hp: 3 } }
    - { do: heal, amount: 5, expect: { hp: 6 } }
    - { do: heal, amount: 1, expect: { hp: 6 } }
    - { do: undo }
    - { do: heal, amount: 3, expect: { hp: 7 } }
    - { do: rest, days: 1, expect: { hp: 10 } }
    - { do: heal, amount: 1, expect: { hp: 11 } }
- case: R20 No half point is put by in good health
  rules: commoners
  pc: { class: fighter, has: [low-vigour] }
  steps:
    - { do: rest, nights: 1 }
    - { do: damage, amount: 3 }
    - { do: rest, nights: 1, expect: { hp: 7 } }
    - { do: rest, nights: 1, expect: { hp: 8 } }
- case: R20 Each score keeps a half point of its own
  rules: commoners
  pc: { class: fighter, hp: [2, 10], has: [low-vigour] }
  steps:
    - { do: damage, ability: str, amount: 4 }
    - { do: rest, nights: 1, expect: { str: 6, hp: 2 } }
    - { do: damage, ability: wis, amount: 4 }
    - { do: rest, nights: 1, expect: { str: 7, wis: 6, hp: 3 } }
    - { do: rest, days: 1, expect: { str: 8, wis: 7, hp: 4 } }
    - { do: rest, nights: 1, expect: { str: 8, wis: 8 } }
- case: R20 Nonlethal damage fades half as fast
  rules: commoners
  pc: { class: fighter, has: [low-vigour] }
  steps:
    - { do: damage, amount: 4, nonlethal: true }
    - { do: wait, hours: 4, expect: { nonlethal: 2 } }
- case: R20 Half a point of magic still saves the dying
  rules: commoners
  pc: { class: fighter, has: [low-vigour] }
  steps:
    - { do: damage, amount: 13 }
    - { do: heal, amount: 1, expect: { hp: -3, has: [stable], lacks: [dying] } }
- case: R20 Flesh and Grit both come back by halves
  rules: flesh-and-grit
  add: [flaws]
  pc: { class: fighter, flesh: [2, 10], grit: [0, 10], has: [low-vigour] }
  steps:
    - { do: rest, turns: 2, dice: { d8: [5, 3] }, expect: { grit: 4 } }
    - { do: rest, nights: 4, expect: { flesh: 4, grit: 10 } }
- case: R20 A burnt score comes back every other day
  rules: terminus
  add: [flaws]
  pc: { class: wizard, level: 1, has: [low-vigour] }
  steps:
    - { do: cast, level: 1, options: { burn: true }, answers: { spellburn: { str: 3 } }, dice: { d20: [15] }, expect: { str: 7 } }
    - { do: wait, days: 4, expect: { str: 9 } }
- case: R21 Startled takes dodge bonuses from a rogue too, against every kind of attack
  rules: commoners
  pc: { class: rogue, level: 4, dex: 16, gear: [leather], has: [startled, combat-expertise] }
  steps:
    - { do: combat-expertise, answers: { amount: 2 }, expect: { ac: 17 } }
    - { do: start-fight, surprised: true, expect: { ac: 12, ac.ranged: 12, ac.touch: 10, ac.flat-footed: 12 } }
    - { do: wait, rounds: 3, expect: { ac: 17, ac.flat-footed: 17 } }
    - { do: start-fight, expect: { ac: 17 } }
- case: R21 A Dexterity penalty stays
  rules: commoners
  pc: { class: barbarian, level: 2, dex: 6, has: [startled] }
  steps:
    - { do: start-fight, surprised: true, expect: { ac: 8 } }
- case: R23 Orthodox training takes 3 from grappling
  rules: commoners
  pc: { class: fighter, gear: [longsword], has: [orthodox-training] }
  expect: { grapple: -2, attack: 1 }
- case: R23 The feat lifts it
  rules: commoners
  pc: { class: fighter, has: [orthodox-training, improved-grapple] }
  expect: { grapple: 5 }
- case: R23 A stunt is a manoeuvre
  rules: flesh-and-grit
  add: [flaws]
  pc: { class: fighter, has: [orthodox-training] }
  steps:
    - { do: attack, ac: 11, options: { stunt: trip }, dice: { d20: [12] }, expect: { result: miss } }
    - { do: attack, ac: 11, dice: { d20: [10] }, expect: { result: hit } }
- case: The unlucky choke on a 2
  rules: commoners
  pc: { class: fighter, has: [the-chokes, unlucky] }
  steps:
    - { do: start-fight, dice: { d20: [10, 2] }, expect: { has: [frozen] } }
    - { do: wait, rounds: 1, dice: { d20: [3] }, expect: { lacks: [frozen] } }
- case: The paralysed do not roll for the chokes
  rules: commoners
  pc: { class: fighter, has: [the-chokes, paralysed] }
  steps:
    - { do: start-fight, dice: { d20: [10, 10] } }
    - { do: wait, rounds: 1, expect: { lacks: [frozen] } }
- case: A trance ends with its scene
  rules: commoners
  pc: { class: fighter, has: [touched-by-the-gods-or-narcolepsy] }
  steps:
    - { do: new-scene, dice: { d100: [5] }, expect: { has: [paralysed] } }
    - { do: new-scene, dice: { d100: [6] }, expect: { lacks: [paralysed] } }
- case: A wounded tiger cannot add a second Power Attack to the first
  rules: commoners
  pc: { class: fighter, level: 4, gear: [longsword], has: [wounded-tiger] }
  steps:
    - { do: damage, amount: 1 }
    - { do: power-attack, answers: { amount: 4 }, expect: { result: refused, attack: 0 } }
- case: A bad finisher rolls one blow of a full attack again, and only once
  rules: commoners
  pc: { class: warrior, level: 4, gear: [longsword], has: [bad-finisher] }
  steps:
    - { do: full-attack, dice: { d20: [10, 12], d8: [3, 8] } }
    - { do: bad-finish, answers: { blow: Longsword 2 }, dice: { d20: [1] }, expect: { says: AC 16 for 3; miss } }
    - { do: bad-finish, expect: { result: refused } }
- case: A bad finisher's rerolled hit must be rolled again too
  rules: commoners
  pc: { class: fighter, rerolls: 1, gear: [longsword], has: [bad-finisher] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [3] } }
    - { do: reroll, dice: { d20: [16] }, expect: { result: hit } }
    - { do: bad-finish, dice: { d20: [4] }, expect: { result: miss } }
- case: A flaw's Strength limit counts what another flaw has taken
  rules: commoners
  pc: { class: fighter, str: 15, has: [muscles-like-water] }
  steps:
    - { do: roll-flaw, dice: { d6: [3], d100: [14, 5] }, expect: { has: [lack-of-confidence], lacks: [warrior-narcissist] } }
- case: Personality, which stands for two mental scores, fades by 1
  rules: terminus
  add: [flaws]
  pc: { has: [mental-faculties-fading] }
  expect: { per: 9, int: 9 }
- case: R22 A ray deals 2 less, and at least 1
  rules: commoners
  pc: { class: sorcerer, level: 12, cha: 18, has: [not-vicious] }
  steps:
    - { do: cast, spell: ray-of-frost, dice: { d3: [3] }, expect: { amount: 1 } }
    - { do: cast, spell: acid-splash, dice: { d3: [1] }, expect: { amount: 1 } }
    - { do: cast, spell: acid-arrow, dice: { d4: [3, 4] }, expect: { amount: 5 } }
    - { do: cast, spell: disintegrate, expect: { amount: 22 } }
- case: R22 It comes off after metamagic
  rules: commoners
  pc: { class: sorcerer, level: 10, cha: 18, has: [not-vicious, empower-spell, maximize-spell] }
  steps:
    - { do: cast, spell: acid-arrow, metamagic: empower-spell, dice: { d4: [4, 4] }, expect: { amount: 10 } }
    - { do: cast, spell: acid-arrow, metamagic: maximize-spell, expect: { amount: 6 } }
- case: R22 Other spells deal their all, unless the player says that one is a ranged touch
  rules: commoners
  pc: { class: sorcerer, cha: 14, has: [not-vicious] }
  steps:
    - { do: cast, spell: magic-missile, dice: { d4: [4] }, expect: { amount: 5 } }
    - { do: cast, spell: shocking-grasp, dice: { d6: [5] }, expect: { amount: 5 } }
    - { do: cast, spell: burning-hands, options: { ranged-touch: true }, dice: { d4: [4] }, expect: { amount: 2 } }
- case: R22 A thrown flask is a ranged touch
  rules: eremus
  add: [flaws]
  pc: { class: fighter, gear: [holy-water], has: [not-vicious] }
  steps:
    - { do: attack, ac: 10, dice: { d20: [15], d8: [6] }, expect: { amount: 4 } }
- case: A blow that damage reduction stops does not rouse a wounded tiger
  rules: commoners
  pc: { class: barbarian, level: 7, has: [wounded-tiger] }
  steps:
    - { do: damage, amount: 1, expect: { hp: 10, lacks: [lashing-out] } }
    - { do: damage, amount: 2, expect: { has: [lashing-out] } }
- case: R20 Spellburn mends only as fast as the hit points do
  rules: commoners
  add: [spell-points, spellburn]
  pc: { class: wizard, int: 18, sp: 0, has: [low-vigour] }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [1] }, expect: { hp: 8, hp.max: 8 } }
    - { do: rest, nights: 2, expect: { hp: 9, hp.max: 9 } }
- case: R20 A score that a mishap drained comes back every other day
  rules: eremus
  add: [flaws]
  pc: { class: magic-user, sp: 0, has: [low-vigour] }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [99], d20: [15] }, expect: { str: 8 } }
    - { do: rest, days: 2, expect: { str: 9 } }
- case: R21 The startled lose their Dexterity in B/X
  rules: eremus
  add: [flaws]
  pc: { class: fighter, dex: 16, has: [startled] }
  steps:
    - { do: start-fight, surprised: true, expect: { ac: 10, ac.ranged: 10 } }
    - { do: wait, rounds: 3, expect: { ac: 12 } }
- case: R21 The startled lose their Agility in the funnel
  rules: terminus
  add: [flaws]
  pc: { agi: 16, has: [startled] }
  expect: { ac: 12 }
  steps:
    - { do: start-fight, surprised: true, expect: { ac: 10 } }
- case: R21 The frozen lose their Dexterity in Flesh & Grit
  rules: flesh-and-grit
  add: [flaws]
  pc: { class: fighter, dex: 16, has: [the-chokes] }
  steps:
    - { do: start-fight, dice: { d20: [1] }, expect: { ac: 11 } }
    - { do: wait, rounds: 1, dice: { d20: [2] }, expect: { ac: 13 } }
- case: R23 A manoeuvre that is a move takes the penalty unasked
  rules: eremus
  add: [flaws]
  pc: { class: fighter, gear: [spear], has: [orthodox-training] }
  steps:
    - { do: disarm, dice: { d20: [15] }, expect: { says: hits AC 12 } }
    - { do: trip, dice: { d20: [15] }, expect: { says: hits AC 12 } }
    - { do: grapple, dice: { d20: [15] }, expect: { says: 15 − 3 = 12 } }
