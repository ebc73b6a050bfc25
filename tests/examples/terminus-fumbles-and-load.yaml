- case: R35 The unarmoured roll a d4, and the row applies itself
  rules: terminus
  pc: { gear: [club] }
  steps:
    - { do: attack, dice: { d20: [1], d4: [4] }, expect: { result: fumble, rolled: { blunders: 3 }, ac: 8 } }
    - { do: wait, rounds: 1, expect: { ac: 10 } }
    - { do: attack, ac: 10, dice: { d20: [2] }, expect: { result: miss, rolled: {} } }
- case: R35 A shield alone is a d8, and a dropped weapon can be picked up
  rules: terminus
  pc: { str: 13, gear: [club, shield] }
  steps:
    - { do: attack, ac: 10, dice: { d20: [1], d8: [8] }, expect: { rolled: { blunders: 7 }, load: 100 } }
    - { do: recover-weapon, expect: { load: 150 } }
- case: R35 Leather is a d8, and good Luck comes off the roll
  rules: terminus
  pc: { luck: 16, gear: [club, leather-armour] }
  steps:
    - { do: attack, ac: 10, dice: { d20: [1], d8: [8] }, expect: { rolled: { blunders: 5 }, attack: -2 } }
    - { do: wait, rounds: 2, expect: { attack: 0 } }
- case: R35 Chain is a d12, with a shield or without
  rules: terminus
  pc: { gear: [club, chain-mail, shield] }
  steps:
    - { do: attack, ac: 10, dice: { d20: [1], d12: [10] }, expect: { has: [prone] } }
- case: R35 Plate is a d16, and bad Luck adds to it
  rules: terminus
  pc: { luck: 5, gear: [sword, plate-mail] }
  steps:
    - { do: attack, ac: 10, dice: { d20: [1], d16: [13], d8: [6] }, expect: { result: fumble, hp: 4 } }
- case: R35 The dice are settings
  rules: terminus
  settings: { fumble-dice.none: 6 }
  pc: {}
  steps:
    - { do: attack, ac: 10, dice: { d20: [1], d6: [6] }, expect: { rolled: { blunders: 5 } } }
- case: R35 The house rule for fumbles replaces the die
  rules: terminus
  add: [fumbles]
  pc: { gear: [club] }
  steps:
    - { do: attack, ac: 10, dice: { d20: [1] }, expect: { result: miss, rolled: {} } }
    - { do: attack, ac: 11, dice: { d20: [1, 3] }, expect: { result: fumble, rolled: { fumbles: 3 }, attack: -2 } }
- case: R36 A cleric's natural 20 adds the level again
  rules: terminus
  pc: { class: cleric, level: 5, per: 16, int: 3 }
  steps:
    - { do: cast, level: 1, dice: { d20: [19] }, expect: { total: 26 } }
    - { do: cast, level: 3, dice: { d20: [20] }, expect: { total: 32, result: success } }
    - { do: burn-luck, answers: { luck: 2 }, expect: { total: 34 } }
- case: R36 The spell check's own tile has criticals too, and other checks have none
  rules: terminus
  pc: { class: wizard, level: 2 }
  steps:
    - { do: roll, args: { stat: spell-check }, dice: { d20: [20] }, expect: { says: 'Spell check: 24' } }
    - { do: check, ability: int, dc: 21, dice: { d20: [20] }, expect: { result: failure } }
- case: Strength 10 carries 800 coins freely, and cannot move under more than 1,600
  rules: terminus
  pc: { coins: 800 }
  expect: { overloaded: false, speed: 30 }
  steps:
    - do: coins
      args: { coin: gp, by: 1 }
      expect: { overloaded: true, speed: 15, attack: -2, save.reflex: -2, save.will: 0, check.agi: -2 }
    - { do: coins, args: { coin: gp, by: 799 }, expect: { speed: 15 } }
    - { do: coins, args: { coin: gp, by: 1 }, expect: { speed: 0 } }
- case: Plate and a sword are too much for Strength 5
  rules: terminus
  pc: { str: 5, gear: [sword, plate-mail] }
  expect: { load: 560, load.max: 550, overloaded: true }
