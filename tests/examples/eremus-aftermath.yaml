- case: R27 A hangover returns only the points that it held back
  rules: eremus
  pc: { class: magic-user, level: 6, sp: 15, has: [hungover] }
  expect: { sp: 12 }
  steps:
    - { do: cast, level: 2, expect: { sp: 9 } }
    - { do: wait, days: 1, expect: { lacks: [hungover], sp: 12, sp.max: 24 } }
- case: R27 Points that were spent before the hangover stay spent
  rules: eremus
  pc: { class: cleric, level: 4, sp: 2, has: [hungover] }
  steps:
    - { do: cure-hangover, expect: { sp: 2, sp.max: 12 } }
- case: R27 A night within the hangover refills what it holds back, and a cure returns that
  rules: eremus
  pc: { class: cleric, level: 4, sp: 2, has: [hungover] }
  steps:
    - { do: rest, nights: 1, expect: { has: [hungover], sp: 6 } }
    - { do: cure-hangover, expect: { sp: 12 } }
    - { do: undo, expect: { has: [hungover], sp: 6 } }
- case: R27 A second hangover on top of the first loses nothing
  rules: eremus
  pc: { class: magic-user, level: 6, has: [hungover] }
  steps:
    - { do: add-condition, args: { condition: hungover } }
    - { do: cure-hangover, expect: { sp: 24 } }
- case: R27 A level that is gained or lost while hungover counts when it ends
  rules: eremus
  pc: { class: magic-user, level: 5, has: [hungover] }
  steps:
    - { do: level-up, expect: { sp: 12 } }
    - { do: cure-hangover, expect: { sp: 24 } }
    - { do: add-condition, args: { condition: hungover } }
    - { do: level-down }
    - { do: cure-hangover, expect: { sp: 20 } }
- case: R27 Spell slots come back after a hangover
  rules: eremus
  drop: [spell-points, spellburn]
  pc: { class: magic-user, level: 6, has: [slightly-drunk] }
  steps:
    - { do: rest, nights: 1, expect: { slots.2: 1, slots.3: 0 } }
    - { do: cast, level: 2 }
    - { do: wait, hours: 1, expect: { slots.1: 2, slots.2: 1, slots.3: 2 } }
- case: R27 The Mana Die gets back the sizes that were held back
  rules: flesh-and-grit
  add: [drinking]
  pc: { class: mage, level: 4, has: [hungover] }
  expect: { mana: 6 }
  steps:
    - { do: cast, times: 2, expect: { mana: 0 } }
    - { do: cure-hangover, expect: { mana: 4 } }
- case: R28 Nights and short rests never add up to bed rest
  rules: eremus
  pc: { class: fighter, has: [recovering] }
  steps:
    - { do: rest, nights: 30, expect: { has: [recovering] } }
    - { do: rest, hours: 7, times: 25, expect: { has: [recovering] } }
    - { do: wait, days: 8, expect: { has: [recovering] } }
    - { do: rest, days: 3 }
    - { do: rest, hours: 23 }
    - { do: rest, days: 3, expect: { has: [recovering] } }
    - { do: rest, days: 1, expect: { lacks: [recovering] } }
- case: R28 The day of coming round is not one of the seven, and a new fall starts them again
  rules: eremus
  pc: { class: fighter, has: [recovering] }
  steps:
    - { do: rest, days: 5 }
    - { do: damage, amount: 10 }
    - { do: stabilise }
    - { do: rest, days: 7, expect: { has: [recovering], lacks: [unconscious] } }
    - { do: rest, days: 1, expect: { lacks: [recovering] } }
- case: R28 A timer that is stored or set by hand stands for whole days in bed
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: add-condition, args: { condition: recovering, for: { hours: 40 } } }
    - { do: rest, nights: 6, expect: { has: [recovering] } }
    - { do: rest, days: 1, expect: { has: [recovering] } }
    - { do: rest, days: 1, expect: { lacks: [recovering] } }
- case: R29 A parry feels drink
  rules: eremus
  pc: { class: fighter, level: 7, str: 13, gear: [sword], has: [slightly-drunk] }
  expect: { attack: 4, ac: 10 }
  steps:
    - { do: parry, expect: { ac: 14, amount: 4 } }
- case: R29 A parry is never below 0
  rules: eremus
  pc: { class: fighter, level: 4, has: [drunk] }
  steps:
    - { do: parry, expect: { ac: 10 } }
- case: R29 A parry takes a fighting style's bonus, and an attack bonus set by hand
  rules: flesh-and-grit
  add: [manoeuvres]
  pc: { class: fighter, level: 2, gear: [sword] }
  steps:
    - { do: parry, expect: { ac: 15 } }
    - { do: wait, rounds: 1 }
    - { do: override, args: { stat: attack.1-melee, value: 7 } }
    - { do: parry, expect: { ac: 18 } }
- case: R30 Tipsy takes 5% from a spellburn
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 1, has: [tipsy] }
  steps:
    - { do: cast, level: 2, burn: true, dice: { d100: [45] }, expect: { result: success, says: −5 for tipsy } }
    - { do: undo }
    - { do: cast, level: 2, burn: true, dice: { d100: [46] }, expect: { result: failure } }
- case: R30 Drink hinders a spellburn in another game, and fatigue does not
  rules: flesh-and-grit
  add: [drinking, spell-points, spellburn]
  pc: { class: mage, int: 18, sp: 1, has: [drunk, lightly-fatigued] }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [60] }, expect: { result: success } }
    - { do: undo }
    - { do: cast, level: 1, burn: true, dice: { d100: [61] }, expect: { result: failure } }
- case: R30 Drink hinders copying a spell
  rules: eremus
  pc: { class: magic-user, int: 13, has: [slightly-drunk] }
  steps:
    - { do: copy-spell, dice: { d100: [60] }, expect: { result: success } }
    - { do: copy-spell, dice: { d100: [61] }, expect: { result: failure } }
- case: R30 No spell is lost for good to a copy that had no chance
  rules: eremus
  pc: { class: magic-user, int: 3, has: [drunk] }
  steps:
    - { do: copy-spell, expect: { result: refused } }
- case: A slip lasts until a hit or an attack, however long that takes
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 11] }, expect: { ac: 8 } }
    - { do: wait, turns: 2, expect: { ac: 8 } }
    - { do: damage, amount: 1, expect: { ac: 10 } }
- case: A second stuck weapon does not free the first
  rules: eremus
  pc: { class: fighter, gear: [sword, mace] }
  steps:
    - { do: attack, weapon: sword, ac: 15, dice: { d20: [1, 7] } }
    - { do: attack, weapon: mace, ac: 15, dice: { d20: [1, 7] } }
    - { do: attack, weapon: sword, ac: 15, expect: { result: refused } }
    - { do: free-weapon }
    - { do: attack, weapon: mace, ac: 15, expect: { result: refused } }
    - { do: attack, weapon: sword, ac: 15, dice: { d20: [15] }, expect: { result: hit } }
- case: Where every attack deals a d6, so does a spear's haft
  rules: flesh-and-grit
  add: [weapon-properties]
  pc: { class: specialist, gear: [spear] }
  steps:
    - { do: attack, ac: 10, options: { haft: true }, dice: { d20: [12], d6: [6] }, expect: { amount: 6 } }
