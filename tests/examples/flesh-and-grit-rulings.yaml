- case: A Fighter's numbers at level 12
  rules: flesh-and-grit
  pc: { class: fighter, level: 12 }
  expect: { attack.base: 12, save.doom: 6, xp.next: 768000, skill-points: 5 }
- case: A Specialist gains a point of attack at level 3, and not before
  rules: flesh-and-grit
  pc: { class: specialist, level: 2 }
  expect: { attack.base: 0 }
  steps:
    - { do: level-up, expect: { attack.base: 1, skill-points: 8 } }
- case: A Mage's table
  rules: flesh-and-grit
  pc: { class: mage, level: 9, int: 5 }
  expect: { attack.base: 2, save.magic: 10, mana: 12, xp.next: 432000, skill.arcana: 3, skill-points: 3 }
- case: The settings change the class tables
  rules: flesh-and-grit
  settings: { lotfp.fighter-saves: [2], lotfp.save-step: 3, lotfp.top-attack: 1 }
  pc: { class: fighter, level: 2 }
  expect: { save.doom: 9, attack.base: 1 }
- case: Only a Fighter adds Strength to damage, and gains more at level 4
  rules: flesh-and-grit
  pc: { class: fighter, level: 4, str: 13, gear: [sword] }
  steps:
    - { do: attack, ac: 10, dice: { d20: [10], d6: [3] }, expect: { amount: 5 } }
- case: A Specialist deals the bare die
  rules: flesh-and-grit
  pc: { class: specialist, str: 18, gear: [sword] }
  steps:
    - { do: attack, ac: 10, dice: { d20: [10], d6: [3] }, expect: { amount: 3 } }
- case: A hit deals at least 1, a natural 20 hits and adds nothing, and a natural 1 misses
  rules: flesh-and-grit
  pc: { class: fighter, str: 3, gear: [sword] }
  steps:
    - { do: attack, ac: 30, dice: { d20: [20], d6: [1] }, expect: { result: critical, amount: 1 } }
    - { do: attack, ac: 0, dice: { d20: [1] }, expect: { result: miss } }
- case: Without the foe's AC the result is conditional
  rules: flesh-and-grit
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, dice: { d20: [11], d6: [4] }, expect: { says: hits AC 14, amount: 4 } }
- case: Below the Strength gate a Dexterity penalty does not count either
  rules: flesh-and-grit
  pc: { class: fighter, str: 14, dex: 5, gear: [medium-armour] }
  expect: { ac: 15 }
- case: A bow gets no style bonus, and spends arrows
  rules: flesh-and-grit
  pc: { class: fighter, dex: 13, gear: [short-bow] }
  expect: { attack: 2 }
  steps:
    - { do: attack, times: 20 }
    - { do: attack, expect: { result: refused, says: no ammunition } }
- case: Advantage cancels a defensive stance
  rules: flesh-and-grit
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: stance, stance: defensive }
    - { do: attack, ac: 15, args: { edge: 1 }, dice: { d20: [12] }, expect: { result: hit } }
- case: Advantage on a check keeps the lower die
  rules: flesh-and-grit
  pc: { class: fighter }
  steps:
    - { do: check, ability: dex, args: { edge: 1 }, dice: { d20: [18, 4] }, expect: { result: success } }
- case: A check against a DC adds the modifier, and fatigue
  rules: flesh-and-grit
  pc: { class: fighter, str: 16, has: [lightly-fatigued] }
  steps:
    - { do: check, ability: str, dc: 15, dice: { d20: [15] }, expect: { result: success } }
    - { do: check, ability: str, dc: 15, dice: { d20: [14] }, expect: { result: failure } }
- case: At 6 in 6 only a second 6 fails
  rules: flesh-and-grit
  pc: { class: specialist, skills: { climb: 6 } }
  steps:
    - { do: skill, skill: climb, dice: { d6: [6, 5] }, expect: { result: success } }
    - { do: skill, skill: climb, dice: { d6: [6, 6] }, expect: { result: failure } }
- case: A skill at 0 fails unrolled
  rules: flesh-and-grit
  pc: { class: fighter, has: [lightly-fatigued] }
  steps:
    - { do: skill, skill: search, expect: { result: failure, says: No chance } }
- case: A second failed save kills
  rules: flesh-and-grit
  pc: { class: fighter }
  steps:
    - { do: save, save: doom, dice: { d20: [2] }, expect: { lacks: [succumbing] } }
    - { do: save, save: doom, deadly: true, dice: { d20: [2] } }
    - { do: attack, expect: { result: refused } }
    - { do: save, save: doom, dice: { d20: [11] }, expect: { has: [dead] } }
    - { do: heal, amount: 1, expect: { result: refused } }
    - { do: raise, expect: { lacks: [dead, succumbing] } }
- case: A stunt deals no damage, and its penalty is never a bonus
  rules: flesh-and-grit
  pc: { class: mage, str: 5, dex: 8, gear: [dagger] }
  steps:
    - { do: stunt, dice: { d20: [15] }, expect: { amount: 0 } }
- case: A stunt takes the better of Strength and Dexterity
  rules: flesh-and-grit
  pc: { class: fighter, level: 3, str: 13, dex: 16, gear: [sword] }
  steps:
    - { do: attack, ac: 12, options: { stunt: trip }, dice: { d20: [15] }, expect: { amount: 5, says: at −5 } }
- case: A wound follows the type of damage, and ends when Flesh is whole
  rules: flesh-and-grit
  pc: { class: fighter, grit: [0, 4], flesh: 5 }
  steps:
    - do: damage
      amount: 9
      options: { type: slashing }
      dice: { d6: [3] }
      expect: { flesh: 0, rolled: { slashing-wounds: 3 }, speed: 60 }
    - { do: heal, amount: 4, expect: { lacks: [wounded], speed: 60 } }
    - { do: heal, amount: 1, expect: { speed: 120 } }
- case: A mortal wound kills in three rounds, unless it is tended
  rules: flesh-and-grit
  pc: { class: fighter, grit: [0, 4], flesh: 5 }
  steps:
    - { do: damage, amount: 5, dice: { d6: [6] }, expect: { has: [fading, unconscious] } }
    - { do: wait, rounds: 2, expect: { lacks: [dead] } }
    - { do: wait, turns: 1, expect: { has: [dead] } }
    - { do: undo }
    - { do: be-tended }
    - { do: wait, turns: 1, expect: { lacks: [dead, fading] } }
- case: Medicine adds to one night only
  rules: flesh-and-grit
  pc: { class: fighter, flesh: [1, 9] }
  steps:
    - { do: be-tended }
    - { do: rest, nights: 2, expect: { flesh: 4, lacks: [tended] } }
- case: A long rest needs no Grit dice
  rules: flesh-and-grit
  pc: { class: fighter, grit: [0, 30] }
  steps:
    - { do: rest, turns: 2, dice: { d8: [2, 3] }, expect: { grit: 5 } }
    - { do: rest, nights: 1, expect: { grit: 30 } }
- case: Grit lost to fatigue does not come back with its maximum
  rules: flesh-and-grit
  pc: { class: fighter, grit: 9 }
  steps:
    - { do: add-condition, args: { condition: utterly-fatigued, for: { turns: 1 } }, expect: { grit: 0, speed: 30 } }
    - { do: wait, turns: 1, expect: { grit: 0, grit.max: 9 } }
- case: A night's rest clears the tally of failures
  rules: flesh-and-grit
  pc: { class: fighter }
  steps:
    - { do: march, dice: { d20: [20] } }
    - { do: rest, nights: 1 }
    - { do: march, dice: { d20: [20] }, expect: { lacks: [lightly-fatigued] } }
- case: Fatigue and a power-up add to the drain
  rules: flesh-and-grit
  pc: { class: mage, level: 3, has: [lightly-fatigued] }
  steps:
    - { do: cast, power-up: true, dice: { d8: [5] }, expect: { mana: 8 } }
    - { do: cast, power-up: true, dice: { d8: [4] }, expect: { mana: 6 } }
- case: Inspire lasts one fight
  rules: flesh-and-grit
  pc: { class: fighter }
  steps:
    - { do: start-fight }
    - { do: add-condition, args: { condition: inspired, modifiers: [{ to: attack, value: 3 }] }, expect: { attack: 4 } }
    - { do: end-fight, expect: { attack: 1 } }
- case: A Fighter with a share of the Mage
  rules: flesh-and-grit
  pc: { class: fighter, level: 6, second: mage, mix: hybrid }
  expect: { hit-die: 6, mana: 6, xp.next: 96000, attack.base: 6, save.doom: 11 }
- case: A Mage with a share of the Fighter
  rules: flesh-and-grit
  pc: { class: mage, level: 5, second: fighter, mix: hybrid, str: 16, gear: [dagger] }
  expect: { attack.base: 4 }
  steps:
    - { do: attack, ac: 10, dice: { d20: [10], d6: [3] }, expect: { amount: 3 } }
- case: A full Specialist/Fighter rolls a d7, and has the best of both
  rules: flesh-and-grit
  pc: { class: specialist, second: fighter, mix: full, str: 16, gear: [dagger] }
  steps:
    - { do: level-up, dice: { d7: [7] }, expect: { grit.max: 17, attack.base: 2, skill-points: 6, xp.next: 7000 } }
    - { do: attack, ac: 10, dice: { d20: [10], d6: [3] }, expect: { amount: 5 } }
- case: Losing a level takes back all that it gave
  rules: flesh-and-grit
  pc: { class: specialist, con: 12 }
  steps:
    - do: level-up
      abilities: [con, int]
      answers: { skills: { climb: 3 } }
      dice: { d6: [4], d20: [13, 11] }
      expect: { con: 13, int: 11, flesh.max: 11, grit: 14, skill.climb: 3 }
    - { do: level-down, expect: { level: 1, con: 12, int: 10, flesh.max: 10, grit: 10, skill.climb: 1 } }
    - { do: level-down, expect: { result: refused } }
- case: Ten things are no load to speak of, and the eleventh is
  rules: flesh-and-grit
  pc: { class: fighter, items: 10, coins: 99 }
  expect: { speed: 120, skill.climb: 1 }
  steps:
    - { do: coins, args: { coin: sp, by: 1 }, expect: { speed: 90, skill.climb: 0 } }
- case: A sneak attack multiplies damage
  rules: flesh-and-grit
  pc: { class: specialist, skills: { sneak-attack: 3 }, gear: [dagger] }
  steps:
    - { do: attack, ac: 14, options: { sneak: true }, dice: { d20: [10], d6: [4] }, expect: { amount: 12 } }
- case: With no house rule the game has hit points and spells per day
  rules: flesh-and-grit
  drop: [grit, mana-die]
  pc: { class: mage, hp: [2, 4] }
  steps:
    - { do: cast, expect: { result: success } }
    - { do: cast, expect: { result: refused } }
    - { do: rest, nights: 1, expect: { hp: 3, spells: 1 } }
    - { do: damage, amount: 3, expect: { has: [dead] } }
- case: The same silver gives no XP twice, but what takes its place in the purse does
  rules: flesh-and-grit
  pc: { class: fighter, coins: 300 }
  steps:
    - { do: bank, silver: 301, expect: { result: refused } }
    - { do: bank, silver: 300 }
    - { do: bank, silver: 1, expect: { result: refused, xp: 300 } }
    - { do: coins, args: { coin: sp, by: -300 } }
    - { do: coins, args: { coin: sp, by: 200 } }
    - { do: bank, silver: 200, expect: { xp: 500 } }
- case: Intelligence lost to a wound takes no skill point away
  rules: flesh-and-grit
  pc: { class: specialist, int: 13 }
  steps:
    - { do: damage, amount: 20, dice: { d6: [5] }, expect: { int: 12, skill-points: 5 } }
- case: A hurt medic can be their own patient
  rules: flesh-and-grit
  pc: { class: specialist, flesh: [1, 9], skills: { medicine: 3 } }
  steps:
    - { do: skill, skill: medicine, answers: { patient: false }, expect: { lacks: [tended] } }
    - { do: skill, skill: medicine, dice: { d6: [3] }, expect: { has: [tended] } }
    - { do: rest, nights: 1, expect: { flesh: 3 } }
- case: Inspiration ends even if no fight was ever begun
  rules: flesh-and-grit
  pc: { class: fighter }
  steps:
    - { do: add-condition, args: { condition: inspired } }
    - { do: wait, turns: 1, expect: { lacks: [inspired] } }
- case: A thrown flask is gone
  rules: flesh-and-grit
  pc: { class: fighter, gear: [oil], items: 5 }
  expect: { load: 1 }
  steps:
    - { do: attack, ac: 12, dice: { d20: [15] }, expect: { result: hit, load: 0 } }
- case: A rest that ends in death is not told as a whole one
  rules: flesh-and-grit
  pc: { class: fighter }
  steps:
    - { do: damage, amount: 20, dice: { d6: [6] } }
    - { do: rest, nights: 1, expect: { has: [dead], says: 'Cut short at Day 1, 08:00' } }
