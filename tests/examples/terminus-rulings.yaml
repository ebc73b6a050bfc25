- case: Modifiers reach attacks, saves, AC and initiative
  rules: terminus
  pc: { str: 18, agi: 5, sta: 13, per: 20, gear: [sword, leather-armour] }
  expect:
    { level: 0, attack: 3, ac: 10, initiative: -2, save.fortitude: 1, save.reflex: -2, save.will: 4, speed: 30 }
  steps:
    - { do: attack, ac: 13, dice: { d20: [10], d8: [2] }, expect: { result: hit, amount: 5 } }
    - { do: save, save: will, dc: 15, dice: { d20: [11] }, expect: { result: success } }
    - { do: save, save: poison, dc: 15, dice: { d20: [13] }, expect: { result: failure } }
- case: A Luck check is rolled under what is left, and cannot be bought
  rules: terminus
  pc: { luck: 12 }
  steps:
    - { do: check, ability: luck, dice: { d20: [12] }, expect: { result: success } }
    - { do: check, ability: luck, dice: { d20: [13] }, expect: { result: failure } }
    - { do: burn-luck, expect: { result: refused, luck: 12 } }
- case: The dice chain moves one roll, or every roll while it is set
  rules: terminus
  pc: { gear: [club] }
  steps:
    - { do: attack, ac: 19, options: { chain: '-2' }, dice: { d14: [14] }, expect: { result: miss } }
    - { do: save, save: reflex, dc: 22, options: { chain: '1' }, dice: { d24: [22] }, expect: { result: success } }
    - { do: override, args: { stat: die-steps, value: 5 } }
    - { do: check, ability: str, dc: 25, dice: { d30: [25] }, expect: { result: success } }
    - { do: check, ability: luck, dice: { d8: [8] }, expect: { result: success } }
- case: A natural 20 rolls the crit die with Luck, and a natural 1 never hits
  rules: terminus
  pc: { luck: 16, gear: [sword] }
  steps:
    - do: attack
      ac: 30
      dice: { d20: [20], d8: [5], d4: [3], d6: [2] }
      expect: { result: critical, amount: 5, rolled: { telling-blows: 4 }, says: 2 more damage }
    - { do: attack, ac: 1, dice: { d20: [1] }, expect: { result: fumble } }
- case: Burnt Luck turns a miss into a hit, twice over, and stays burnt
  rules: terminus
  pc: { luck: 13, gear: [sword] }
  steps:
    - { do: attack, ac: 12, dice: { d20: [9] }, expect: { result: miss } }
    - { do: burn-luck, answers: { luck: 2 }, expect: { result: miss, luck: 11, luck.mod: 0 } }
    - { do: burn-luck, answers: { luck: 1 }, dice: { d8: [6] }, expect: { result: hit, amount: 6, luck: 10 } }
    - { do: rest, nights: 1, expect: { luck: 10 } }
    - { do: regain-luck, answers: { luck: 2 }, expect: { luck: 12 } }
- case: With no Luck there is none to burn
  rules: terminus
  pc: { luck: 0 }
  steps:
    - { do: save, save: will, dc: 10, dice: { d20: [9] } }
    - { do: burn-luck, expect: { result: refused } }
- case: A thief rolls a Luck die for each point, and regains a point a level each night
  rules: terminus
  pc: {}
  steps:
    - { do: level-up, class: thief, answers: { figures: { luck-die: 4 } } }
    - { do: save, save: will, dc: 12, dice: { d20: [5] }, expect: { result: failure } }
    - { do: burn-luck, answers: { luck: 2 }, dice: { d4: [4, 3] }, expect: { result: success, luck: 8 } }
    - { do: rest, nights: 1, expect: { luck: 9 } }
    - { do: rest, nights: 3, expect: { luck: 10 } }
- case: A halfling gets 2 a point
  rules: terminus
  pc: { class: halfling, level: 2 }
  steps:
    - { do: save, save: will, dc: 11, dice: { d20: [5] } }
    - { do: burn-luck, answers: { luck: 3 }, expect: { result: success, luck: 7 } }
    - { do: rest, nights: 1, expect: { luck: 9 } }
- case: Spellburn adds to the check, and mends a point a day
  rules: terminus
  pc: { class: wizard, level: 1, int: 13 }
  steps:
    - { do: cast, level: 1, dice: { d20: [9] }, expect: { result: failure } }
    - do: cast
      level: 1
      options: { burn: true }
      answers: { spellburn: { str: 2, agi: 1 } }
      dice: { d20: [7] }
      expect: { result: success, says: Spell check 12, str: 8, agi: 9, attack: -1 }
    - { do: wait, days: 1, expect: { str: 9, agi: 9 } }
    - { do: wait, days: 2, expect: { str: 10, agi: 10, lacks: [burnt-body] } }
- case: A cleric casts with Personality, and cannot spellburn
  rules: terminus
  pc: { class: cleric, level: 1, per: 16 }
  steps:
    - do: cast
      level: 1
      options: { burn: true }
      answers: { spellburn: { str: 2 } }
      dice: { d20: [9] }
      expect: { result: success, str: 10 }
- case: A character bleeds out in as many rounds as they have levels
  rules: terminus
  pc: { class: warrior, level: 2 }
  steps:
    - { do: damage, amount: 15, expect: { hp: 0, has: [dying, unconscious] } }
    - { do: wait, rounds: 1, expect: { lacks: [dead] } }
    - { do: wait, rounds: 1, expect: { has: [dead] } }
- case: Healing in time costs a point of Stamina, and leaves a scar
  rules: terminus
  pc: { class: warrior, level: 1 }
  steps:
    - { do: damage, amount: 15 }
    - { do: heal, amount: 3, expect: { hp: 3, sta: 9, has: [death-scar], lacks: [dying] } }
- case: A lucky body was only knocked out
  rules: terminus
  pc: { class: warrior, level: 1 }
  steps:
    - { do: damage, amount: 10 }
    - { do: wait, rounds: 1 }
    - do: recover-body
      dice: { d20: [10], d3: [2] }
      expect: { hp: 1, agi: 9, sta: 10, attack: -4, has: [groggy], lacks: [dead] }
    - { do: wait, hours: 1, expect: { attack: 0 } }
- case: An unlucky body gets no second try
  rules: terminus
  pc: { class: warrior, level: 1 }
  steps:
    - { do: damage, amount: 10 }
    - { do: wait, rounds: 1 }
    - { do: recover-body, dice: { d20: [11] }, expect: { has: [dead] } }
    - { do: recover-body, expect: { result: refused } }
- case: A peasant's body gets none at all
  rules: terminus
  pc: {}
  steps:
    - { do: damage, amount: 10 }
    - { do: recover-body, expect: { result: refused } }
- case: Rest heals 1 a night, and 2 a day
  rules: terminus
  pc: { hp: [2, 10] }
  steps:
    - { do: rest, nights: 1, expect: { hp: 3 } }
    - { do: rest, days: 1, expect: { hp: 5 } }
- case: A survivor types a class, level by level, and a lost level takes its numbers back
  rules: terminus
  pc: { hp: 3, sta: 13 }
  steps:
    - do: survive
      answers: { class: warrior, hit-die: '12', figures: { attack: 1, fortitude: 1, crit-die: 12 } }
      dice: { d12: [7] }
      expect: { level: 1, xp: 10, xp.next: 50, hp: 11, attack: 1, save.fortitude: 2, crit-die: 12 }
    - do: level-up
      answers: { figures: { attack: 2, action-die: 24 } }
      dice: { d12: [2] }
      expect: { hp: 14, attack: 2, save.fortitude: 2, xp.next: 110, says: Now Warrior 2 }
    - { do: attack, ac: 30, dice: { d24: [19] }, expect: { result: miss } }
    - { do: retype-level, answers: { figures: { attack: 3 } }, expect: { attack: 3 } }
    - { do: level-down, expect: { attack: 1, action-die: 20, hp.max: 11 } }
    - { do: level-down, expect: { level: 0, attack: 0, hp.max: 3 } }
- case: A class that is not on the list is named by the player
  rules: terminus
  pc: {}
  steps:
    - { do: survive, answers: { class: other-arcane, class-name: Psychic }, expect: { says: Now Psychic 1, spell-level: 1 } }
- case: A milestone counts once however it is typed, and another counts too
  rules: terminus
  pc: { luck: 18 }
  steps:
    - { do: milestone, name: Rode the ghost train, ability: luck, expect: { luck: 19 } }
    - { do: milestone, name: 'rode the Ghost Train!', ability: str, expect: { result: refused, str: 10 } }
    - { do: milestone, name: Ate a god, ability: luck, expect: { luck: 20, luck.mod: 4 } }
- case: Milestones replace another game's growth rule
  rules: flesh-and-grit
  add: [milestones]
  pc: { class: fighter, con: 12 }
  steps:
    - { do: milestone, name: Walked on the moon, ability: con, expect: { con: 13 } }
    - { do: level-up, expect: { str: 10, dex: 10 } }
- case: Another people brings its features
  rules: terminus
  pc: {}
  steps:
    - { do: change-race, answers: { race: goblin }, expect: { speed: 20, agi: 10 } }
    - { do: save, save: fortitude, dc: 12, args: { tags: [poison] }, dice: { d20: [10] }, expect: { result: success } }
- case: A promotion waits for level 3, and its features come rank by rank
  rules: terminus
  pc: { class: wizard, level: 2 }
  steps:
    - { do: promote, expect: { result: refused } }
    - { do: level-up }
    - { do: promote, answers: { promotion: void-speaker }, expect: { spell-check: 5, save.will: 0 } }
    - { do: level-up, expect: { save.will: 2, says: 'Wizard 4, Void speaker' } }
    - { do: promote, expect: { result: refused } }
- case: A promotion of one's own adds what was typed
  rules: terminus
  pc: { class: warrior, level: 3 }
  steps:
    - do: promote
      answers: { promotion: own, name: Moon knight, bonuses: { ac: 2, save.will: 1 } }
      expect: { ac: 12, save.will: 1 }
- case: Drink is a Fortitude save at DC 15, which Luck can rescue
  rules: terminus
  add: [drinking]
  pc: { sta: 13 }
  steps:
    - { do: drink, times: 2 }
    - { do: drink, dice: { d20: [13] }, expect: { has: [tipsy] } }
    - { do: burn-luck, answers: { luck: 1 }, expect: { luck: 9, lacks: [tipsy] } }
- case: Another dying rule takes the place of the game's
  rules: terminus
  add: [bleeding-out]
  pc: { class: warrior, level: 1 }
  steps:
    - { do: damage, amount: 12, expect: { hp: -2, has: [dying] } }
    - { do: wait, rounds: 2, expect: { hp: -4, lacks: [dead] } }
- case: Another casting rule takes the place of spell checks
  rules: terminus
  add: [mana-die]
  pc: { class: wizard, level: 1 }
  steps:
    - { do: cast, level: 1, dice: { d6: [2] }, expect: { result: success, mana: 4 } }
- case: A hit die that was chosen wrongly can be put right for the levels to come
  rules: terminus
  pc: { hp: 3 }
  steps:
    - { do: level-up, class: warrior, answers: { hit-die: '4' }, dice: { d4: [2] } }
    - { do: retype-level, answers: { hit-die: '12' } }
    - { do: level-up, dice: { d12: [9] }, expect: { hp.max: 14 } }
- case: A die cannot be set by hand to no sides
  rules: terminus
  pc: {}
  steps:
    - { do: override, args: { stat: action-die, value: 0 }, expect: { result: refused, action-die: 20 } }
    - { do: override, args: { stat: action-die, value: 16 }, expect: { action-die: 16 } }
