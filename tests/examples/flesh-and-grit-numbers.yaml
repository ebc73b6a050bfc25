- case: R31 Only a save of the same kind decides a second chance
  rules: flesh-and-grit
  pc: { class: fighter }
  steps:
    - { do: save, save: doom, deadly: true, dice: { d20: [2] } }
    - { do: save, save: area, dice: { d20: [2] }, expect: { has: [succumbing], lacks: [dead] } }
    - { do: save, save: magic, dice: { d20: [20] }, expect: { has: [succumbing], lacks: [immobilised] } }
    - { do: save, save: doom, dice: { d20: [2] }, expect: { has: [dead] } }
- case: R31 Two deadly threats each have their own second chance
  rules: flesh-and-grit
  pc: { class: fighter }
  steps:
    - { do: save, save: magic, deadly: true, dice: { d20: [2] } }
    - { do: save, save: area, deadly: true, dice: { d20: [2] }, expect: { lacks: [dead] } }
    - { do: save, save: magic, dice: { d20: [20] }, expect: { has: [succumbing, immobilised] } }
    - { do: save, save: area, dice: { d20: [20] }, expect: { lacks: [succumbing, dead] } }
- case: R31 Succumbing that is added by hand waits for the save against poison
  rules: eremus
  add: [second-chance]
  pc: { class: fighter, has: [succumbing] }
  steps:
    - { do: save, save: breath, dice: { d20: [2] }, expect: { lacks: [dead] } }
    - { do: save, save: death, dice: { d20: [20] }, expect: { has: [immobilised], lacks: [succumbing] } }
- case: R32 Charisma 3 takes 3 from a reaction
  rules: flesh-and-grit
  pc: { class: fighter, cha: 3 }
  expect: { reaction: -3, loyalty: 4 }
- case: R32 Charisma 16 adds 2 to the reaction roll
  rules: flesh-and-grit
  pc: { class: mage, cha: 16 }
  steps:
    - { do: parley, dice: { d6: [5, 5] }, expect: { reaction: 2, rolled: { reaction: 12 } } }
- case: R32 B/X keeps its own table
  rules: eremus
  pc: { class: fighter, cha: 18 }
  expect: { reaction: 2 }
- case: R33 A Fighter's attack bonus is the level
  rules: flesh-and-grit
  pc: { class: fighter, level: 12 }
  expect: { attack: 12 }
- case: R33 A full Mage/Fighter has it to the top level
  rules: flesh-and-grit
  pc: { class: mage, second: fighter, mix: full, level: 20 }
  expect: { attack: 20 }
- case: R33 A group that set a cap keeps it
  rules: flesh-and-grit
  settings: { lotfp.top-attack: 8 }
  pc: { class: fighter, level: 12 }
  expect: { attack: 8 }
- case: A hybrid's second class of Mage brings no Arcana
  rules: flesh-and-grit
  pc: { class: fighter, second: mage, mix: hybrid }
  expect: { skill.arcana: 1, mana: 4 }
- case: A full mix with Mage brings Arcana
  rules: flesh-and-grit
  pc: { class: fighter, second: mage, mix: full }
  expect: { skill.arcana: 3 }
