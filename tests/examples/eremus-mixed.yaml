- case: Drinking in the 3.5 game is a Fortitude save at DC 15
  rules: commoners
  add: [drinking]
  pc: { class: fighter, level: 2 }
  steps:
    - { do: drink }
    - { do: drink, dice: { d20: [12] }, expect: { lacks: [tipsy] } }
    - { do: drink, dice: { d20: [13] }, expect: { has: [tipsy], attack: 1, skill.climb: -1 } }
- case: Drinking in the funnel goes by Stamina
  rules: terminus
  add: [drinking]
  pc: { sta: 13 }
  steps:
    - { do: drink, times: 2 }
    - { do: drink, dice: { d20: [14] }, expect: { lacks: [tipsy] } }
    - { do: drink, dice: { d20: [15] }, expect: { has: [tipsy] } }
- case: Bleeding out replaces the 3.5 dying roll
  rules: commoners
  add: [bleeding-out]
  pc: { class: fighter, con: 12 }
  steps:
    - { do: damage, amount: 14, expect: { has: [dying, scarred] } }
    - { do: wait, rounds: 1, expect: { hp: -5, lacks: [dead] } }
    - { do: wait, rounds: 1, expect: { has: [dead] } }
- case: Bleeding out in the funnel goes by Stamina
  rules: terminus
  add: [bleeding-out]
  pc: { sta: 15 }
  steps:
    - { do: damage, amount: 17, expect: { has: [dying] } }
    - { do: damage, amount: 1, expect: { has: [dead] } }
- case: A 3.5 wizard has a magic-user's points, and burns
  rules: commoners
  add: [spell-points, spellburn]
  pc: { class: wizard, level: 3, int: 15, sp: 1 }
  expect: { sp.max: 12, spell-level: 2 }
  steps:
    - { do: cast, level: 2, burn: true, dice: { d100: [55] }, expect: { result: success, hp.max: 8 } }
    - { do: rest, nights: 1, expect: { hp: 10, hp.max: 10, sp: 12 } }
- case: A longsword doubles on a 20 with no confirming roll, and parries
  rules: commoners
  add: [weapon-properties, manoeuvres]
  pc: { class: fighter, level: 2, gear: [longsword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [19], d8: [4] }, expect: { result: hit, amount: 4 } }
    - { do: attack, ac: 15, dice: { d20: [20], d8: [4] }, expect: { result: critical, amount: 8 } }
    - { do: parry, expect: { ac: 12, ac.ranged: 10 } }
- case: Pips replace the ability rolls of Flesh & Grit
  rules: flesh-and-grit
  add: [pips]
  pc: { class: fighter, str: 8, pips: { str: 1 } }
  steps:
    - { do: level-up, expect: { str: 9, pips.str: 0 } }
- case: A 3.5 paladin's points go by class level
  rules: commoners
  add: [spell-points]
  pc: { class: paladin, level: 11, wis: 14 }
  expect: { sp.max: 6, spell-level: 2 }
- case: A hangover takes half of each class
  rules: commoners
  add: [drinking]
  pc: { class: warrior, level: 4, has: [hungover] }
  expect: { attack: 3 }
- case: Medicine stabilises someone who is bleeding out
  rules: flesh-and-grit
  add: [bleeding-out]
  pc: { class: fighter }
  steps:
    - { do: damage, amount: 21 }
    - { do: be-tended, expect: { has: [unconscious], lacks: [dying, tended] } }
    - { do: wait, turns: 1, expect: { flesh: -1, lacks: [dead] } }
- case: Grit still rolls its die past level 9
  rules: eremus
  add: [grit]
  pc: { class: fighter, level: 9, con: 13 }
  steps:
    - { do: level-up, dice: { d8: [4] }, expect: { flesh.max: 12, grit.max: 15 } }
- case: A first-level cleric has a use for the Mana Die
  rules: eremus
  add: [mana-die]
  pc: { class: cleric }
  steps:
    - { do: cast, level: 1, dice: { d6: [3] }, expect: { result: success, mana: 6 } }
    - { do: cast, level: 2, expect: { result: refused } }
