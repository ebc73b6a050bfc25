# A level keeps all that it gave or owes, and losing it takes back exactly that.

- case: L2 A lost level takes back the hit points that it gave
  rules: eremus
  pc: { class: fighter, hp: [3, 10] }
  steps:
    - { do: level-up, dice: { d8: [6] }, expect: { hp: 9, hp.max: 16 } }
    - { do: level-down, expect: { level: 1, hp.max: 10, hp: 3 } }
- case: L2 A lost level takes back the Grit and Flesh that it gave
  rules: flesh-and-grit
  pc: { class: fighter, grit: [2, 10], flesh: [5, 10] }
  steps:
    - { do: level-up, dice: { d8: [5] }, expect: { grit: 7, flesh: 6 } }
    - { do: level-down, expect: { grit.max: 10, flesh.max: 10, grit: 2, flesh: 5 } }
- case: L3 A fighter from paper keeps a hit point at level 1
  rules: eremus
  pc: { class: fighter, level: 5, hp: 5 }
  steps:
    - { do: level-down, times: 4, expect: { level: 1, hp.max: 1, hp: 1, lacks: [dying] } }
- case: L1 A lost level takes back the rank that only it allowed
  rules: commoners
  pc: { class: rogue, level: 5, hp: 30, skills: { hide: 8 } }
  steps:
    - { do: level-down, expect: { level: 4, skill.hide: 7 } }
- case: L6 Intelligence gained later does not re-price past levels
  rules: commoners
  add: [milestones]
  pc: { class: fighter, level: 5, int: 11 }
  expect: { skill-points: 16 }
  steps:
    - { do: milestone, name: Read the library, ability: int, expect: { int: 12, skill-points: 16 } }
- case: L8 Going down and up a level gives its pip once
  rules: eremus
  pc: { class: fighter, str: 12 }
  steps:
    - { do: level-up, expect: { str: 12, pips.str: 1 } }
    - { do: deed, name: Lifted the gate, ability: str, pips: 2, expect: { str: 13, pips.str: 0 } }
    - { do: level-down }
    - { do: level-up, expect: { str: 13, pips.str: 0 } }
- case: L2 A level lost at low health never kills, and regaining it heals nothing
  rules: eremus
  pc: { class: fighter, hp: 10 }
  steps:
    - { do: level-up, dice: { d8: [6] } }
    - { do: damage, amount: 13, expect: { hp: 3 } }
    - { do: level-down, expect: { hp: 1, hp.max: 10 } }
    - { do: level-up, dice: { d8: [6] }, expect: { hp: 3, hp.max: 16 } }
- case: L2 A favoured hit point is added once
  rules: commoners
  pc: { class: fighter, hp: [3, 10] }
  steps:
    - { do: favour-class, answers: { favoured-class: fighter, favoured: skill-points } }
    - { do: level-up, dice: { d10: [5] }, answers: { favoured: hp.max }, expect: { hp: 9, hp.max: 16 } }
    - { do: level-down, expect: { hp: 3, hp.max: 10 } }
- case: L3 Each level from paper has its share of the hit points
  rules: eremus
  pc: { class: fighter, level: 5, hp: 12 }
  steps:
    - { do: level-down, times: 3, expect: { hp.max: 5, hp: 5 } }
- case: L1 Points spent after the level was gained go with it
  rules: flesh-and-grit
  pc: { class: specialist }
  steps:
    - { do: train-skills, answers: { skills: { climb: 5 } } }
    - { do: level-up }
    - { do: train-skills, answers: { skills: { search: 3 } }, expect: { skill.search: 3 } }
    - { do: level-down, expect: { skill.search: 1, skill.climb: 5 } }
- case: L1 Points spent afresh are shared among the levels that earned them
  rules: flesh-and-grit
  pc: { class: specialist, level: 2 }
  steps:
    - { do: train-skills, answers: { skills: { search: 2 } } }
    - { do: retrain-skills }
    - { do: train-skills, answers: { skills: { climb: 6, search: 2 } } }
    - { do: level-down, expect: { skill.climb: 4, skill.search: 2 } }
- case: L8 A level from paper that is lost and regained gives no second pip
  rules: eremus
  pc: { class: fighter, level: 3, str: 12 }
  steps:
    - { do: level-down }
    - { do: level-up, expect: { str: 12, pips.str: 0 } }
    - { do: level-up, expect: { pips.str: 1 } }
- case: L8 A level from paper that is lost and regained raises no score again
  rules: commoners
  pc: { class: fighter, level: 4, str: 14 }
  steps:
    - { do: level-down }
    - { do: level-up, abilities: [str], expect: { level: 4, str: 14 } }
- case: L10 XP can be set, and awards add to it
  rules: flesh-and-grit
  pc: { class: fighter, xp: 900 }
  steps:
    - { do: override, args: { stat: xp, value: 100 }, expect: { xp: 100 } }
    - { do: xp, args: { amount: 100 }, expect: { xp: 200 } }
    - { do: set-xp, answers: { xp: 50 }, expect: { xp: 50 } }
