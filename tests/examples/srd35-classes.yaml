- case: R5 Synergies add up, and work both ways
  rules: commoners
  pc: { class: rogue, level: 2, skills: { bluff: 5, sense-motive: 5, knowledge-nobility: 5, tumble: 5, jump: 5, handle-animal: 4 } }
  expect: { skill.diplomacy: 6, skill.tumble: 7, skill.jump: 7, skill.balance: 2, skill.ride: 0, skill.disguise: 0 }
- case: R5 A synergy for some uses is a switch on the roll
  rules: commoners
  pc: { class: rogue, level: 2, skills: { use-rope: 5 } }
  steps:
    - { do: skill, skill: climb, dc: 12, dice: { d20: [10] }, expect: { result: failure } }
    - { do: skill, skill: climb, dc: 12, args: { tags: [on a rope] }, dice: { d20: [10] }, expect: { result: success } }
- case: R5 Religion helps a turning check
  rules: commoners
  pc: { class: cleric, level: 2, cha: 8, skills: { knowledge-religion: 5 } }
  steps:
    - { do: turn-undead, dice: { d20: [12] }, expect: { says: up to 3 HD } }
- case: R5 History helps a bard's lore
  rules: commoners
  pc: { class: bard, level: 2, int: 12, skills: { knowledge-history: 5 } }
  expect: { bardic-knowledge: 5 }

- case: R6 Armour training grows, raises the Dexterity limit, and does nothing for a shield or a touch
  rules: commoners
  pc: { class: fighter, level: 7, str: 18, dex: 18, gear: [full-plate, heavy-steel-shield] }
  expect: { ac: 25, ac.touch: 13, skill.climb: -2 }
- case: R6 Armour training needs armour
  rules: commoners
  pc: { class: fighter, level: 3, gear: [heavy-steel-shield] }
  expect: { ac: 12, skill.climb: -2 }
- case: R6 A check penalty never becomes a bonus
  rules: commoners
  pc: { class: fighter, level: 3, gear: [leather] }
  expect: { ac: 13, skill.climb: 0 }
- case: R6 Bravery holds against fear alone
  rules: commoners
  pc: { class: fighter, level: 6 }
  expect: { save.will: 2 }
  steps:
    - { do: save, save: will, dc: 14, args: { tags: [against fear] }, dice: { d20: [10] }, expect: { result: success } }
    - { do: save, save: will, dc: 15, args: { tags: [against fear] }, dice: { d20: [10] }, expect: { result: failure } }
- case: R6 Weapon training raises the earlier group, and goes with its level
  rules: commoners
  pc: { class: fighter, level: 8, gear: [longsword, battleaxe, dagger] }
  steps:
    - { do: choose-weapon-groups, expect: { attack.1-melee: 9, damage.1-melee: 1, attack.2-melee: 8 } }
    - { do: level-up, class: fighter }
    - do: choose-weapon-groups
      answers: { weapon-group: axes }
      expect: { attack.1-melee: 11, damage.1-melee: 2, damage.2-melee: 1, damage.3-melee: 0 }
    - { do: level-down, expect: { damage.1-melee: 1, damage.2-melee: 0 } }

- case: R7 Each round of rage costs a point, and its Constitution adds none
  rules: commoners
  pc: { class: barbarian, level: 2, con: 12, hp: 20 }
  expect: { rage: 8 }
  steps:
    - { do: rage, expect: { rage: 7, rage.max: 8, str: 14 } }
    - { do: wait, rounds: 2, expect: { rage: 5 } }
    - { do: end-rage, expect: { rage: 5, hp: 20, has: [fatigued], lacks: [raging] } }
    - { do: wait, turns: 1, expect: { rage: 5 } }
    - { do: rest, nights: 1, expect: { rage: 8 } }
- case: R7 A rage ends with its points
  rules: commoners
  pc: { class: barbarian }
  steps:
    - { do: rage }
    - { do: wait, rounds: 3, expect: { rage: 0, has: [raging] } }
    - { do: wait, rounds: 1, expect: { lacks: [raging] } }
    - { do: wait, turns: 1 }
    - { do: rage, expect: { result: refused } }

- case: R9 Weapon Finesse bears a shield's check penalty
  rules: commoners
  pc: { class: fighter, dex: 16, gear: [rapier, heavy-steel-shield], has: [weapon-finesse] }
  expect: { attack: 2 }
- case: R9 Strength serves where the shield spoils Dexterity
  rules: commoners
  pc: { class: fighter, str: 14, dex: 16, gear: [dagger, heavy-steel-shield], has: [weapon-finesse] }
  expect: { attack: 3 }
- case: R9 A suit's check penalty spares Weapon Finesse, and a monk's fists have it
  rules: commoners
  pc: { class: monk, dex: 16, gear: [leather], has: [weapon-finesse] }
  expect: { attack: 3 }

- case: A barbarian's damage reduction comes off each blow that does not bypass it
  rules: commoners
  pc: { class: barbarian, level: 10, hp: 60 }
  steps:
    - { do: damage, amount: 5, expect: { hp: 57 } }
    - { do: damage, amount: 1, expect: { hp: 57 } }
    - { do: damage, amount: 5, nonlethal: true, expect: { nonlethal: 3 } }
    - { do: damage, amount: 5, options: { bypasses-reduction: true }, expect: { hp: 52 } }
    - { do: damage, amount: 51, expect: { hp: 3, lacks: [dead] } }
- case: Only the best damage reduction counts
  rules: commoners
  pc: { class: barbarian, level: 7, hp: 60 }
  steps:
    - { do: add-condition, args: { condition: own, name: Ward, modifiers: [{ to: damage-reduction, value: 5 }] } }
    - { do: damage, amount: 8, expect: { hp: 57 } }
- case: Damage reduction does not stop bleeding to death
  rules: commoners
  pc: { class: barbarian, level: 7, hp: [-1, 60] }
  steps:
    - { do: wait, rounds: 2, dice: { d100: [90, 90] }, expect: { hp: -3 } }
- case: Damage reduction leaves energy to its ward, and comes before temporary hit points
  rules: commoners
  pc: { class: sorcerer, level: 8, cha: 18, hp: 40 }
  steps:
    - { do: cast, spell: stoneskin, target: self }
    - { do: cast, spell: resist-energy, target: self }
    - { do: damage, amount: 25, options: { ward-energy-that-is-warded: true }, expect: { hp: 35 } }
    - { do: cast, spell: false-life, dice: { d10: [2] } }
    - { do: damage, amount: 10 }
    - { do: damage, amount: 21, expect: { hp: 34 } }
