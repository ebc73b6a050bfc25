- case: A dwarf of any class knows stone
  rules: eremus
  settings: { bx.races: true }
  pc: { class: fighter, race: dwarf }
  expect: { skill.listen: 2, skill.stonework: 2, skill.room-traps: 2, skill.secret-doors: 1 }
- case: An elven thief has the better of race and class
  rules: eremus
  settings: { bx.races: true }
  pc: { class: thief, level: 3, race: elf }
  expect: { skill.listen: 3, skill.secret-doors: 2 }
- case: A halfling hides, aims and acts first
  rules: eremus
  settings: { bx.races: true }
  pc: { class: fighter, race: halfling, gear: [sling] }
  expect: { skill.hide-in-woods: 90, skill.hide-in-dungeon: 2, skill.listen: 2, attack: 1, initiative: 1 }
  steps:
    - { do: skill, skill: hide-in-woods, dice: { d100: [90] }, expect: { result: success } }
- case: A penalty reaches a racial skill
  rules: eremus
  add: [fatigue]
  settings: { bx.races: true }
  pc: { class: cleric, race: svirfneblin, has: [lightly-fatigued] }
  expect: { skill.blend-into-stone: 3 }
- case: A half-orc's thieving is training, and does not come with the race
  rules: eremus
  settings: { bx.races: true }
  pc: { class: fighter, race: half-orc }
  steps:
    - { do: roll, args: { stat: skill.pick-pockets }, expect: { result: refused } }
