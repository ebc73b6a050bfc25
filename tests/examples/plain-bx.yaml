- case: The dwarf's saves and top level
  rules: bx
  pc: { class: dwarf, level: 12 }
  expect: { attack: 7, save.death: 2, save.spells: 6, xp.next: 0, skill.stonework: 2 }
  steps:
    - { do: level-up, expect: { result: refused } }
- case: The elf fights, casts and stops at 10
  rules: bx
  pc: { class: elf, level: 10, gear: [sword, plate-mail] }
  expect: { ac: 16, attack: 7, slots.1: 3, slots.5: 2, xp.next: 0 }
- case: The halfling shoots well and stops at 8
  rules: bx
  pc: { class: halfling, level: 8, gear: [short-bow] }
  expect: { attack: 6, skill.hide-in-woods: 90, xp.next: 0 }
- case: A thief's skills come with the level
  rules: bx
  pc: { class: thief, level: 4 }
  expect: { skill.open-locks: 30, skill.move-silently: 35, skill.read-languages: 80 }
  steps:
    - { do: skill, skill: open-locks, dice: { d100: [30] }, expect: { result: success } }
    - { do: skill, skill: open-locks, dice: { d100: [31] }, expect: { result: failure } }
- case: A cleric has no spell before level 2, and a lost level takes it back
  rules: bx
  pc: { class: cleric, hp: 5 }
  expect: { slots.1: 0, spell-level: 0 }
  steps:
    - { do: cast, level: 1, expect: { result: refused } }
    - { do: level-up, dice: { d6: [4] }, expect: { slots.1: 1, hp.max: 9 } }
    - { do: level-down, expect: { slots.1: 0, hp.max: 5, level: 1 } }
- case: Turning is on 2d6
  rules: bx
  pc: { class: cleric }
  steps:
    - { do: turn-undead, undead: 1, dice: { d6: [3, 4, 2, 3] }, expect: { result: success, amount: 5 } }
    - { do: turn-undead, undead: 2*, dice: { d6: [5, 5] }, expect: { result: failure } }
    - { do: turn-undead, undead: 8, expect: { result: refused } }
- case: Past level 9 a fighter gains 2, whatever the Constitution
  rules: bx
  pc: { class: fighter, level: 9, con: 18, hp: 50 }
  steps:
    - { do: level-up, expect: { hp.max: 52 } }
- case: Over 1,600 coins nobody moves
  rules: bx
  pc: { class: fighter, coins: 1601 }
  expect: { speed: 0, overloaded: true }
- case: A torch burns for six turns
  rules: bx
  pc: { class: fighter, gear: [torch] }
  steps:
    - { do: light }
    - { do: wait, turns: 5, expect: { has: [torchlight] } }
    - { do: wait, turns: 1, expect: { lacks: [torchlight] } }
- case: None of Eremus's rules is in play
  rules: bx
  pc: { class: fighter, hp: 4 }
  steps:
    - { do: drink, expect: { result: refused } }
    - { do: parry, expect: { result: refused } }
    - { do: damage, amount: 4, expect: { has: [dead] } }
- case: An offer of work adds the reaction modifier
  rules: bx
  pc: { class: fighter, cha: 18 }
  steps:
    - { do: offer-work, dice: { d6: [3, 4] }, expect: { rolled: { hiring: 9 } } }
