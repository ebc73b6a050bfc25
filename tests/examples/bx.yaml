- case: 600 coins give a speed of 90
  rules: eremus
  pc: { class: fighter, coins: 600 }
  expect: { speed: 90 }
- case: 601 coins give a speed of 60
  rules: eremus
  pc: { class: fighter, coins: 601 }
  expect: { speed: 60 }
- case: 800 coins give a speed of 60
  rules: eremus
  pc: { class: fighter, coins: 800 }
  expect: { speed: 60 }
- case: 801 coins give a speed of 30
  rules: eremus
  pc: { class: fighter, coins: 801 }
  expect: { speed: 30 }
- case: 1600 coins give a speed of 30
  rules: eremus
  pc: { class: fighter, coins: 1600 }
  expect: { speed: 30 }
- case: 1601 coins give a speed of 0
  rules: eremus
  pc: { class: fighter, coins: 1601 }
  expect: { speed: 0 }
- case: Arms and ammunition need no allowance for gear
  rules: eremus
  pc: { class: fighter, gear: [long-bow, chain-mail] }
  expect: { load: 430 }
- case: All other gear is 80 coins together
  rules: eremus
  pc: { class: fighter, gear: [sword, torch], items: 5 }
  expect: { load: 140 }
- case: Basic encumbrance goes by armour
  rules: eremus
  settings: { bx.encumbrance: basic }
  pc: { class: fighter, gear: [plate-mail, sword], coins: 399 }
  expect: { speed: 60 }
- case: Basic encumbrance slows with treasure
  rules: eremus
  settings: { bx.encumbrance: basic }
  pc: { class: fighter, gear: [leather-armour], coins: 400 }
  expect: { speed: 60 }
- case: Wisdom helps only against magic
  rules: eremus
  pc: { class: fighter, wis: 16 }
  expect: { save.spells: 14, save.wands: 11, save.death: 12, save.breath: 15 }
- case: Strength opens doors
  rules: eremus
  pc: { class: fighter, str: 18 }
  steps:
    - { do: skill, skill: open-doors, dice: { d6: [5] }, expect: { result: success } }
    - { do: skill, skill: open-doors, dice: { d6: [6] }, expect: { result: failure } }
- case: The feeblest opens a door on 1
  rules: eremus
  pc: { class: fighter, str: 3 }
  expect: { skill.open-doors: 1 }
- case: A check always passes on 1, and fails on 20
  rules: eremus
  pc: { class: fighter, str: 3, dex: 18, has: [drunk] }
  steps:
    - { do: check, ability: str, dice: { d20: [1] }, expect: { result: success } }
    - { do: check, ability: dex, args: { bonus: 10 }, dice: { d20: [20] }, expect: { result: failure } }
- case: A back-stab is +4 and double
  rules: eremus
  pc: { class: thief, str: 13, gear: [dagger] }
  steps:
    - { do: attack, ac: 15, args: { tags: [on a back-stab] }, dice: { d20: [10], d4: [3] }, expect: { result: hit, amount: 8 } }
- case: Range helps and hinders a bow
  rules: eremus
  pc: { class: halfling, gear: [short-bow] }
  steps:
    - { do: attack, ac: 12, options: { range: short }, dice: { d20: [10] }, expect: { result: hit } }
    - { do: attack, ac: 12, options: { range: long }, dice: { d20: [11] }, expect: { result: miss } }
- case: A barbarian’s AC at level 3
  rules: eremus
  pc: { class: barbarian, level: 3 }
  expect: { ac: 10 }
- case: A barbarian’s AC at level 4
  rules: eremus
  pc: { class: barbarian, level: 4 }
  expect: { ac: 11 }
- case: A barbarian’s AC at level 9
  rules: eremus
  pc: { class: barbarian, level: 9 }
  expect: { ac: 13 }
- case: A barbarian’s AC at level 14
  rules: eremus
  pc: { class: barbarian, level: 14 }
  expect: { ac: 14 }
- case: Level 9 rolls a die, and level 10 does not
  rules: eremus
  pc: { class: fighter, level: 8, con: 16, hp: 40 }
  steps:
    - { do: level-up, dice: { d8: [5] }, expect: { hp.max: 47 } }
    - { do: level-up, expect: { hp.max: 49 } }
- case: A halfling stops at level 8
  rules: eremus
  pc: { class: halfling, level: 8 }
  steps:
    - { do: level-up, expect: { result: refused } }
- case: An award of 1,000 XP to fighter, str 5
  rules: eremus
  pc: { class: fighter, str: 5 }
  steps:
    - { do: xp, args: { amount: 1000 }, expect: { xp: 800 } }
- case: An award of 1,000 XP to fighter, str 12
  rules: eremus
  pc: { class: fighter, str: 12 }
  steps:
    - { do: xp, args: { amount: 1000 }, expect: { xp: 1000 } }
- case: An award of 1,000 XP to fighter, str 13
  rules: eremus
  pc: { class: fighter, str: 13 }
  steps:
    - { do: xp, args: { amount: 1000 }, expect: { xp: 1050 } }
- case: An award of 1,000 XP to fighter, str 16
  rules: eremus
  pc: { class: fighter, str: 16 }
  steps:
    - { do: xp, args: { amount: 1000 }, expect: { xp: 1100 } }
- case: An award of 1,000 XP to elf, int 16, str 12
  rules: eremus
  pc: { class: elf, int: 16, str: 12 }
  steps:
    - { do: xp, args: { amount: 1000 }, expect: { xp: 1000 } }
- case: An award of 1,000 XP to elf, int 16, str 13
  rules: eremus
  pc: { class: elf, int: 16, str: 13 }
  steps:
    - { do: xp, args: { amount: 1000 }, expect: { xp: 1100 } }
- case: An award of 1,000 XP to halfling, dex 13, str 3
  rules: eremus
  pc: { class: halfling, dex: 13, str: 3 }
  steps:
    - { do: xp, args: { amount: 1000 }, expect: { xp: 1050 } }
- case: An award stops short of a second level unless the GM allows it
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: xp, args: { amount: 9000 }, expect: { xp: 3999 } }
    - { do: xp, args: { amount: 1 }, answers: { one-level: false }, expect: { xp: 4000 } }
- case: A first-level cleric turns skeletons on 7
  rules: eremus
  pc: { class: cleric }
  steps:
    - { do: turn-undead, dice: { d6: [3, 3] }, expect: { result: failure } }
    - { do: turn-undead, dice: { d6: [3, 4, 2, 3] }, expect: { result: success, amount: 5 } }
    - { do: turn-undead, answers: { undead: '3' }, expect: { result: refused } }
- case: A cleric of level 4 destroys skeletons, and turns zombies
  rules: eremus
  pc: { class: cleric, level: 4 }
  steps:
    - { do: turn-undead, expect: { says: destroyed } }
    - { do: turn-undead, answers: { undead: '2' }, expect: { says: flee } }
- case: A paladin of level 2 cannot turn
  rules: eremus
  pc: { class: paladin, level: 2 }
  steps:
    - { do: turn-undead, expect: { result: refused } }
- case: A paladin of level 3 turns as a new cleric, and heals once a day
  rules: eremus
  pc: { class: paladin, level: 3 }
  steps:
    - { do: turn-undead, expect: { says: Needed 7 } }
    - { do: lay-on-hands, expect: { amount: 6 } }
    - { do: lay-on-hands, expect: { result: refused } }
- case: Copying a spell goes by Intelligence
  rules: eremus
  pc: { class: magic-user, int: 13 }
  steps:
    - { do: copy-spell, answers: { spell: sleep }, dice: { d100: [71] }, expect: { result: failure } }
    - { do: cast, args: { spell: sleep }, expect: { result: refused } }
    - { do: copy-spell, answers: { spell: shield }, dice: { d100: [70] } }
    - { do: cast, args: { spell: shield }, expect: { ac: 15, ac.ranged: 17 } }
    - { do: wait, turns: 2, expect: { ac: 10 } }
- case: Plain B/X gives a new cleric no spells
  rules: eremus
  drop: [drinking, spell-points, spellburn, bleeding-out, fumbles, manoeuvres, weapon-properties, pips]
  pc: { class: cleric }
  steps:
    - { do: cast, level: 1, expect: { result: refused } }
- case: A memorised spell holds its slot until it is cast
  rules: eremus
  drop: [drinking, spell-points, spellburn, bleeding-out, fumbles, manoeuvres, weapon-properties, pips]
  pc: { class: cleric, level: 3 }
  steps:
    - { do: memorise, args: { spell: cure-light-wounds } }
    - { do: cast, args: { spell: detect-evil-cleric }, expect: { slots.1: 1 } }
    - { do: cast, args: { spell: detect-evil-cleric }, expect: { result: refused } }
    - { do: cast, args: { spell: cure-light-wounds }, dice: { d6: [4] }, expect: { amount: 5, slots.1: 0 } }
    - { do: cast, args: { spell: cure-light-wounds }, expect: { result: refused } }
    - { do: rest, nights: 1, expect: { slots.1: 2 } }
- case: Plain B/X has no critical and no fumble
  rules: eremus
  drop: [drinking, spell-points, spellburn, bleeding-out, fumbles, manoeuvres, weapon-properties, pips]
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 25, dice: { d20: [20], d8: [4] }, expect: { result: hit, amount: 4 } }
    - { do: attack, ac: 25, dice: { d20: [1] }, expect: { result: miss, rolled: {} } }
- case: Only a full day of rest heals
  rules: eremus
  pc: { class: fighter, hp: [2, 10] }
  steps:
    - { do: rest, nights: 1, expect: { hp: 2 } }
    - { do: rest, days: 2, dice: { d3: [3, 2] }, expect: { hp: 7 } }
- case: A missed rest costs 1 until it is taken
  rules: eremus
  pc: { class: fighter, gear: [sword], has: [unrested] }
  steps:
    - { do: wait, turns: 2, expect: { attack: -1 } }
    - { do: rest, turns: 1, expect: { attack: 0 } }
- case: A flask of oil is gone once it is thrown
  rules: eremus
  pc: { class: fighter, gear: [oil] }
  steps:
    - { do: attack, ac: 10, dice: { d20: [20], d8: [5] }, expect: { result: hit, amount: 5, load: 0 } }
- case: A reversed cure rolls its dice as damage
  rules: eremus
  pc: { class: cleric }
  steps:
    - { do: cast, args: { spell: cure-light-wounds }, options: { reversed: true }, dice: { d6: [4] }, expect: { says: 5 damage } }
