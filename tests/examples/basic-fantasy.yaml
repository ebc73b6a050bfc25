- case: A human has the class's own saves, and AC 11
  rules: bfrpg
  pc: { class: magic-user }
  expect:
    { ac: 11, speed: 40, attack: 1, save.death: 13, save.wands: 14, save.paralysis: 13, save.breath: 16 }
- case: An elf's bonuses lower three saves
  rules: bfrpg
  pc: { race: elf, class: thief }
  expect:
    save.death: 13
    save.wands: 12
    save.paralysis: 12
    save.breath: 16
    save.spells: 13
    skill.secret-doors: 2
- case: A halfling shoots, hides and acts first
  rules: bfrpg
  pc: { race: halfling, class: fighter, dex: 13, gear: [sling] }
  expect: { attack: 3, initiative: 2, save.death: 8, save.breath: 12, skill.hide-in-woods: 90 }
- case: A halfling fighter rolls a d6
  rules: bfrpg
  pc: { race: halfling, class: fighter, hp: 5 }
  steps:
    - { do: level-up, dice: { d6: [6] }, expect: { hp.max: 11 } }
- case: The cap on a hit die never raises it
  rules: bfrpg
  pc: { race: elf, class: magic-user, con: 3, hp: 3 }
  steps:
    - { do: level-up, dice: { d4: [2] }, expect: { hp.max: 4 } }
- case: A dwarf fighter keeps the d8, and earns no more XP
  rules: bfrpg
  pc: { race: dwarf, class: fighter, str: 18, hp: 5 }
  expect: { skill.stonework: 2 }
  steps:
    - { do: xp, amount: 1000, expect: { xp: 1000 } }
    - { do: level-up, dice: { d8: [8] }, expect: { hp.max: 13 } }
- case: One award stops short of a second level
  rules: bfrpg
  pc: { class: thief }
  steps:
    - { do: xp, amount: 9000, expect: { xp: 2499 } }
- case: A fighter and magic-user sums XP, and has the better of each number
  rules: bfrpg
  pc: { race: elf, class: fighter-magic-user, hp: 6, gear: [longsword, chain-mail] }
  expect: { xp.next: 4500, save.death: 12, save.paralysis: 12, save.spells: 13, slots.1: 1 }
  steps:
    - { do: cast, level: 1, expect: { result: success, slots.1: 0 } }
    - { do: level-up, dice: { d6: [5] }, expect: { hp.max: 11, attack: 2, xp.next: 9000, slots.1: 1 } }
- case: A magic-user and thief has spells and skills
  rules: bfrpg
  pc: { race: elf, class: magic-user-thief, level: 3, hp: 8 }
  expect: { xp.next: 15000, attack: 2, skill.open-locks: 35, slots.2: 1 }
  steps:
    - { do: level-up, dice: { d4: [4] }, expect: { hp.max: 12, skill.move-silently: 40 } }
- case: Past level 9 the gain is fixed, and a lost level takes it back
  rules: bfrpg
  pc: { class: fighter, level: 9, con: 18, hp: 50 }
  steps:
    - { do: level-up, expect: { level: 10, hp.max: 52, hit-dice: 9, save.wands: 9 } }
    - { do: level-down, expect: { level: 9, hp.max: 50, save.wands: 10 } }
- case: A cleric gains 1 past level 9, and stops at 20
  rules: bfrpg
  pc: { class: cleric, level: 19, con: 3, hp: 40 }
  steps:
    - { do: level-up, expect: { hp.max: 41, attack: 8, save.death: 5, slots.6: 3, xp.next: 0 } }
    - { do: level-up, expect: { result: refused } }
- case: A cleric's spells start at level 2
  rules: bfrpg
  pc: { class: cleric, hp: [2, 10] }
  expect: { slots.1: 0, spell-level: 0 }
  steps:
    - { do: cast, spell: cure-light-wounds, expect: { result: refused } }
    - { do: level-up }
    - { do: cast, spell: cure-light-wounds, target: self, dice: { d6: [4] }, expect: { hp: 8, slots.1: 0 } }
    - { do: rest, nights: 1, expect: { slots.1: 1, hp: 9 } }

- case: On a save a 20 always passes
  rules: bfrpg
  pc: { class: fighter }
  steps:
    - { do: roll, args: { stat: save.spells, bonus: -9 }, dice: { d20: [20] }, expect: { result: success } }
    - { do: roll, args: { stat: save.spells, bonus: 19 }, dice: { d20: [1] }, expect: { result: failure } }
- case: A score helps a save only when its switch is set
  rules: bfrpg
  pc: { class: fighter, con: 16, wis: 18, int: 4 }
  expect: { save.death: 12, save.spells: 17 }
  steps:
    - { do: save, save: death, dice: { d20: [10] }, expect: { result: failure } }
    - do: roll
      args: { stat: save.death, tags: [against poison] }
      dice: { d20: [10] }
      expect: { result: success }
    - do: roll
      args: { stat: save.spells, tags: [against charms] }
      dice: { d20: [14] }
      expect: { result: success }
    - do: roll
      args: { stat: save.spells, tags: [against illusions] }
      dice: { d20: [18] }
      expect: { result: failure }
- case: The target of an ability roll falls at each even level
  rules: bfrpg
  pc: { class: fighter, level: 3, str: 8 }
  steps:
    - { do: check, ability: str, dice: { d20: [17] }, expect: { result: success } }
    - { do: check, ability: str, dice: { d20: [16] }, expect: { result: failure } }
    - { do: level-up }
    - { do: check, ability: str, dice: { d20: [16] }, expect: { result: success } }
    - { do: check, ability: str, dc: 10, dice: { d20: [11] }, expect: { result: success } }

- case: A 20 only hits and a 1 only misses
  rules: bfrpg
  pc: { class: fighter, str: 3, gear: [dagger] }
  steps:
    - { do: attack, ac: 30, dice: { d20: [20], d4: [2] }, expect: { result: hit, amount: 1 } }
    - { do: attack, ac: 1, dice: { d20: [1] }, expect: { result: miss, rolled: {} } }
- case: A bow adds Dexterity to hit and nothing to damage, and range counts
  rules: bfrpg
  pc: { class: fighter, str: 18, dex: 13, gear: [longbow] }
  steps:
    - { do: attack, ac: 14, dice: { d20: [12], d8: [5] }, expect: { result: hit, amount: 5 } }
    - { do: attack, ac: 14, args: { tags: [at long range] }, dice: { d20: [13] }, expect: { result: miss } }
    - { do: attack, ac: 14, args: { tags: [at short range] }, dice: { d20: [11] }, expect: { result: hit } }
    - { do: attack, times: 17 }
    - { do: attack, expect: { result: refused } }
- case: A sling adds Strength, and its last stone still deals a d3
  rules: bfrpg
  pc: { class: cleric, str: 13 }
  steps:
    - { do: buy, args: { ware: sling, free: true } }
    - { do: buy, args: { ware: stone } }
    - { do: buy, args: { ware: bullet, free: true } }
    - { do: attack, times: 19 }
    - { do: attack, ac: 10, dice: { d20: [15], d3: [3] }, expect: { amount: 4 } }
    - { do: attack, ac: 10, dice: { d20: [15], d4: [4] }, expect: { amount: 5 } }
- case: A spear in both hands deals a d8
  rules: bfrpg
  pc: { class: fighter, gear: [spear] }
  steps:
    - { do: attack, ac: 10, dice: { d20: [15], d6: [6] }, expect: { amount: 6 } }
    - { do: attack, ac: 10, options: { both-hands: true }, dice: { d20: [15], d8: [8] }, expect: { amount: 8 } }
- case: A sneak attack is at +4, for double damage
  rules: bfrpg
  pc: { class: thief, str: 13, gear: [shortsword] }
  steps:
    - do: attack
      ac: 16
      args: { tags: [on a sneak attack] }
      dice: { d20: [10], d6: [3] }
      expect: { result: hit, amount: 8 }
- case: A sneak attack already counts the blow from behind
  rules: bfrpg
  pc: { class: thief, gear: [shortsword] }
  steps:
    - do: attack
      ac: 16
      args: { tags: [on a sneak attack, from behind] }
      dice: { d20: [10] }
      expect: { result: miss }
- case: Death comes at 0
  rules: bfrpg
  pc: { class: fighter, hp: 4 }
  steps:
    - { do: damage, amount: 3, expect: { lacks: [dead] } }
    - { do: damage, amount: 1, expect: { has: [dead] } }
- case: A short rest heals nothing
  rules: bfrpg
  pc: { class: fighter, hp: [2, 5] }
  steps:
    - { do: rest, hours: 4, expect: { hp: 2 } }
    - { do: rest, days: 1, expect: { hp: 4 } }
    - { do: rest, days: 1, expect: { hp: 5 } }

- case: A light load ends at its last pound
  rules: bfrpg
  pc: { class: fighter, coins: 1200 }
  expect: { load: 60, speed: 40, overloaded: false }
  steps:
    - { do: coins, args: { coin: gp, by: 1 }, expect: { speed: 30, overloaded: true } }
- case: Tenths of a pound add up exactly
  rules: bfrpg
  pc: { class: thief, gear: [backpack, belt-pouch, vial], coins: 1194 }
  expect: { load: 60, speed: 40 }
- case: Past a heavy load nobody moves
  rules: bfrpg
  pc: { class: fighter, str: 18, gear: [plate-mail], coins: 2900 }
  expect: { load: 195, speed: 10, ac: 17 }
  steps:
    - { do: coins, args: { coin: gp, by: 20 }, expect: { load: 196, speed: 0 } }
- case: Enchanted armour is a step quicker
  rules: bfrpg
  pc: { class: fighter, gear: [chain-mail] }
  expect: { speed: 20 }
  steps:
    - do: edit-item
      args: { item: 1, changes: { tags: [metal, magic], armour: { bonus: 5, kind: medium } } }
      expect: { speed: 30, ac: 16 }
- case: A halfling carries less, in armour that weighs a quarter
  rules: bfrpg
  pc: { race: halfling, class: fighter, gear: [chain-mail], coins: 800 }
  expect: { load: 50, speed: 20 }
  steps:
    - { do: coins, args: { coin: gp, by: 20 }, expect: { speed: 10 } }
    - { do: coins, args: { coin: gp, by: 1000 }, expect: { speed: 0 } }
- case: A halfling puts the shield aside for a longsword
  rules: bfrpg
  pc: { race: halfling, class: fighter, gear: [shield] }
  expect: { ac: 12 }
  steps:
    - { do: buy, args: { ware: longsword, free: true } }
    - { do: attack, weapon: longsword, expect: { ac: 11 } }
- case: A torch's time is rolled as it is lit
  rules: bfrpg
  pc: { class: fighter, gear: [torch] }
  expect: { load: 1 }
  steps:
    - { do: light, dice: { d4: [3] } }
    - { do: wait, turns: 6, expect: { has: [torchlight] } }
    - { do: wait, turns: 1, expect: { lacks: [torchlight] } }
- case: So is a lantern's, which needs oil
  rules: bfrpg
  pc: { class: fighter, gear: [lantern, oil] }
  steps:
    - { do: light, dice: { d6: [2] } }
    - { do: wait, turns: 19, expect: { has: [torchlight] } }
    - { do: wait, turns: 1, expect: { lacks: [torchlight] } }
    - { do: light, expect: { result: refused } }

- case: Turning is a d20 against the table
  rules: bfrpg
  pc: { class: cleric, wis: 18 }
  steps:
    - { do: turn-undead, undead: 1, dice: { d20: [13], d6: [3, 4] }, expect: { result: success, amount: 7 } }
    - { do: turn-undead, undead: 1, dice: { d20: [12] }, expect: { result: failure } }
    - { do: turn-undead, undead: 3, dice: { d20: [19] }, expect: { result: success } }
    - { do: turn-undead, undead: 4, expect: { result: refused } }
- case: A high cleric turns or damages without a roll
  rules: bfrpg
  pc: { class: cleric, level: 12 }
  steps:
    - { do: turn-undead, undead: 1, dice: { d6: [6, 5] }, expect: { result: success, says: are damaged } }
    - { do: turn-undead, undead: 3, dice: { d6: [1, 2] }, expect: { result: success, amount: 3, says: flee } }
    - { do: turn-undead, undead: 12, dice: { d20: [19] }, expect: { result: failure } }
- case: Only a cleric who can act turns
  rules: bfrpg
  pc: { class: cleric, has: [paralysed] }
  steps:
    - { do: turn-undead, undead: 1, expect: { result: refused } }
- case: A fighter turns nothing
  rules: bfrpg
  pc: { class: fighter }
  steps:
    - { do: turn-undead, undead: 1, expect: { result: refused } }

- case: Shield guards better against missiles, for five rounds and one a level
  rules: bfrpg
  pc: { class: magic-user, level: 2 }
  steps:
    - { do: cast, spell: shield, expect: { ac: 14, ac.ranged: 17 } }
    - { do: wait, rounds: 6, expect: { running: [shield] } }
    - { do: wait, rounds: 1, expect: { ac: 11, running: [] } }
- case: Magic Missile gains a dart at level 4
  rules: bfrpg
  pc: { class: magic-user, level: 4 }
  steps:
    - { do: cast, spell: magic-missile, dice: { d6: [3, 5] }, expect: { amount: 10 } }
- case: Bless doubles at level 7
  rules: bfrpg
  pc: { class: cleric, level: 7, gear: [mace] }
  expect: { attack: 4 }
  steps:
    - { do: cast, spell: bless, expect: { attack: 6 } }
- case: A scroll costs no slot
  rules: bfrpg
  pc: { class: magic-user }
  steps:
    - { do: read-scroll, answers: { spell: fireball }, dice: { d6: [4] }, expect: { amount: 4, slots.1: 1 } }
- case: Charisma sets reactions and retainers
  rules: bfrpg
  pc: { class: fighter, cha: 18 }
  expect: { reaction: 3, retainers: 7, loyalty: 10 }
  steps:
    - { do: parley, dice: { d6: [2, 3] }, expect: { rolled: { reaction: 8 } } }
    - { do: offer-work, dice: { d6: [4, 5] }, expect: { rolled: { hiring: 12 } } }
