- case: Three kinds of AC
  rules: commoners
  pc: { class: fighter, dex: 18, gear: [breastplate, heavy-steel-shield], str: 16 }
  expect: { ac: 20, ac.touch: 13, ac.flat-footed: 17, speed: 20, skill.climb: -3, skill.swim: -9 }
- case: Bonuses of one type do not stack, but dodge bonuses do
  rules: commoners
  pc: { class: fighter, gear: [leather] }
  steps:
    - do: add-condition
      args: { condition: own, name: Force, modifiers: [{ to: ac, value: 4, type: armour }] }
      expect: { ac: 14, ac.touch: 10 }
    - do: add-condition
      times: 2
      args: { condition: own, name: Dance, modifiers: [{ to: ac, value: 1, type: dodge }] }
      expect: { ac: 16, ac.touch: 12, ac.flat-footed: 14 }
- case: Uncanny dodge helps the flat-footed, and not the stunned
  rules: commoners
  pc: { class: rogue, level: 4, dex: 16, has: [flat-footed] }
  expect: { ac: 13 }
  steps:
    - { do: add-condition, args: { condition: stunned }, expect: { ac: 8 } }
- case: A Dexterity penalty stays when flat-footed
  rules: commoners
  pc: { class: fighter, dex: 6, has: [flat-footed] }
  expect: { ac: 8 }
- case: A medium load starts past a third of the most
  rules: commoners
  pc: { class: fighter, dex: 20, gear: [barrel, bell], coins: 199 }
  expect: { load: 33, speed: 30, ac: 15 }
  steps:
    - { do: coins, args: { coin: gp, by: 1 }, expect: { speed: 20, ac: 13, skill.climb: -3 } }
- case: Conditions
  rules: commoners
  pc: { class: fighter, has: [prone, shaken, exhausted] }
  expect: { attack: -8, ac: 3, ac.ranged: 11, speed: 15, save.will: -2 }
  steps:
    - { do: rest, hours: 1, expect: { str: 8, has: [fatigued], lacks: [exhausted] } }
    - { do: rest, nights: 1, expect: { str: 10 } }
- case: A negative level costs five hit points, hurt or not
  rules: commoners
  pc: { class: fighter, level: 5, hp: [28, 30] }
  steps:
    - { do: add-condition, args: { condition: energy-drained }, expect: { hp: 23, hp.max: 25, attack: 4 } }
- case: Strength to damage follows the grip and the weapon
  rules: commoners
  pc: { class: fighter, str: 16, gear: [greatsword, longsword, longbow, composite-longbow, javelin] }
  expect: { damage.1-melee: 4, damage.2-melee: 3, damage.3-ranged: 0, damage.5-ranged: 3, damage.7-ranged: 3 }
- case: Without proficiency
  rules: commoners
  pc: { class: wizard, dex: 16, gear: [light-crossbow] }
  steps:
    - { do: unproficient, args: { item: 1 }, expect: { attack: -1, damage.1-ranged: 0 } }
    - { do: proficient, args: { item: 1 }, expect: { attack: 3, damage.1-ranged: 3 } }
- case: A full attack at level 11
  rules: commoners
  pc: { class: fighter, level: 11, gear: [longsword] }
  steps:
    - { do: full-attack, dice: { d20: [10, 10, 10] }, expect: { says: 'Longsword: AC 21 for 1; AC 16 for 1; AC 11 for 1' } }
- case: Two weapons, the second light
  rules: commoners
  pc: { class: fighter, str: 14, gear: [longsword, short-sword], has: [two-weapon-fighting] }
  steps:
    - do: full-attack
      dice: { d20: [10, 10], d8: [4], d6: [4] }
      expect: { says: 'Short sword 2: hits AC 11', amount: 5 }
- case: A monk of level 11
  rules: commoners
  pc: { class: monk, level: 11, wis: 14 }
  expect: { ac: 14, speed: 60 }
  steps:
    - do: full-attack
      answers: { routine: unarmed flurry }
      dice: { d20: [2, 2, 2, 2], d10: [1, 1, 1, 7] }
      expect: { says: 'Unarmed 4: hits AC 5', amount: 7 }
- case: A threat must hit to be one
  rules: commoners
  pc: { class: fighter, gear: [rapier] }
  steps:
    - { do: attack, ac: 20, dice: { d20: [18] }, expect: { result: miss } }
    - { do: attack, ac: 19, dice: { d20: [18, 20], d6: [2, 3] }, expect: { result: critical, amount: 5 } }
- case: Without the chart a natural 20 is an ordinary critical, which leaves sneak dice alone
  rules: commoners
  drop: [crit-chart]
  pc: { class: rogue, level: 3, str: 12, gear: [battleaxe] }
  steps:
    - do: attack
      ac: 10
      options: { sneak: true }
      dice: { d20: [20, 14], d8: [1, 2, 3], d6: [4, 5] }
      expect: { amount: 18, rolled: {} }
- case: Feats for one weapon, and a feat with a modifier of the player's own
  rules: commoners
  pc: { class: fighter, level: 8, gear: [longsword, dagger] }
  steps:
    - do: choose-feat
      answers: { feats: [weapon-focus, improved-critical, toughness], subject: 'ware:longsword' }
      expect: { attack: 9, attack.2-melee: 8, hp.max: 21 }
    - { do: attack, ac: 10, dice: { d20: [17, 10] }, expect: { result: critical } }
    - { do: add-modifiers, args: { effect: 5, modifiers: [{ to: speed, value: 5 }] }, expect: { speed: 35 } }
- case: Power Attack doubles in two hands
  rules: commoners
  pc: { class: fighter, level: 5, gear: [greataxe], has: [power-attack] }
  steps:
    - { do: power-attack, answers: { amount: 3 }, expect: { attack: 2, damage.1-melee: 6 } }
    - { do: power-attack, answers: { amount: 0 }, expect: { attack: 5 } }
- case: A rage lends hit points, and takes them back
  rules: commoners
  pc: { class: barbarian, level: 4, hp: 30 }
  expect: { speed: 40, rage: 10 }
  steps:
    - { do: rage, expect: { str: 14, hp: 38, ac: 8, rage: 9 } }
    - { do: damage, amount: 32 }
    - { do: wait, rounds: 10, expect: { hp: -2, has: [dying, fatigued] } }
- case: A paladin smites, heals and turns
  rules: commoners
  pc: { class: paladin, level: 4, cha: 14, hp: [1, 30], gear: [longsword] }
  expect: { save.will: 3 }
  steps:
    - { do: attack, ac: 16, options: { smite: true }, dice: { d20: [10], d8: [3] }, expect: { amount: 7 } }
    - { do: attack, options: { smite: true }, expect: { result: refused } }
    - { do: lay-on-hands, answers: { amount: 5 }, expect: { hp: 6, uses.lay-on-hands: 3 } }
    - { do: turn-undead, dice: { d20: [11] }, expect: { says: up to 2 HD, uses.turn-undead: 4 } }
- case: A natural 20 saves, and a natural 1 fails
  rules: commoners
  pc: { class: fighter, level: 20 }
  steps:
    - { do: save, save: will, dc: 40, dice: { d20: [20] }, expect: { result: success } }
    - { do: save, save: fortitude, dc: 5, dice: { d20: [1] }, expect: { result: failure } }
- case: Classes add up, and a lost level takes back its score, ranks and feat
  rules: commoners
  pc: { class: fighter, level: 3, int: 12 }
  expect: { skill-points: 18, feats: 4 }
  steps:
    - do: level-up
      class: rogue
      abilities: [dex]
      dice: { d6: [4] }
      expect: { level: 4, dex: 11, attack: 3, save.reflex: 3, skill-points: 27, hp.max: 14 }
    - { do: train-skills, answers: { skills: { hide: 7 } }, expect: { skill.hide: 7 } }
    - { do: level-down, expect: { level: 3, dex: 10, skill.hide: 0, hp.max: 10 } }
- case: Cross-class ranks cost double, and a trained skill needs ranks
  rules: commoners
  pc: { class: fighter }
  steps:
    - { do: skill, skill: tumble, expect: { result: refused } }
    - { do: train-skills, answers: { skills: { tumble: 2, climb: 3 } }, expect: { says: 1 point left } }
    - { do: skill, skill: tumble, dc: 3, expect: { result: success } }
- case: A trade has ranks of its own
  rules: commoners
  pc: { class: commoner, has: [incompetent] }
  steps:
    - { do: take-up-trade, answers: { skill: craft, trade: bows } }
    - { do: train-skills, answers: { skills: { craft-bows: 4 } }, expect: { skill.craft-bows: 2, skill.craft: -2 } }
- case: The disabled hurt themselves by fighting
  rules: commoners
  pc: { class: fighter }
  steps:
    - { do: damage, amount: 10, expect: { has: [disabled], speed: 15 } }
    - { do: attack, expect: { hp: -1, has: [dying] } }
    - { do: damage, amount: 4 }
    - { do: heal, amount: 1, expect: { hp: -4, has: [stable], lacks: [dying] } }
    - { do: wait, hours: 1, dice: { d100: [11] }, expect: { hp: -4, has: [unconscious] } }
    - { do: wait, hours: 1, dice: { d100: [10] }, expect: { has: [disabled], lacks: [unconscious] } }
- case: Untended, the stable still fade
  rules: commoners
  pc: { class: fighter }
  steps:
    - { do: damage, amount: 12 }
    - { do: wait, rounds: 1, dice: { d100: [1] } }
    - { do: wait, hours: 1, dice: { d100: [50] }, expect: { hp: -3, lacks: [dying] } }
    - { do: stabilise }
    - { do: wait, hours: 1, dice: { d100: [50] }, expect: { hp: -3 } }
- case: Massive damage
  rules: commoners
  pc: { class: fighter, hp: 200 }
  steps:
    - { do: damage, amount: 49, expect: { lacks: [dead] } }
    - { do: damage, amount: 50, dice: { d20: [13] }, expect: { lacks: [dead] } }
    - { do: damage, amount: 50, dice: { d20: [12] }, expect: { has: [dead] } }
- case: Nonlethal damage
  rules: commoners
  pc: { class: fighter, level: 2 }
  steps:
    - { do: damage, amount: 10, options: { nonlethal: true }, expect: { hp: 10, has: [staggered] } }
    - { do: damage, amount: 3, expect: { has: [unconscious] } }
    - { do: wait, hours: 2, expect: { nonlethal: 6, lacks: [unconscious, staggered] } }
    - { do: heal, amount: 2, expect: { hp: 9, nonlethal: 4 } }
- case: Rest heals by level, and mends abilities
  rules: commoners
  pc: { class: fighter, level: 3, hp: [1, 30] }
  steps:
    - { do: ability-damage, answers: { ability: dex, amount: 4 }, expect: { dex: 6, ac: 8 } }
    - { do: rest, nights: 1, expect: { hp: 4, dex: 7 } }
    - { do: rest, days: 1, expect: { hp: 10, dex: 9 } }
- case: A potion
  rules: commoners
  pc: { class: fighter, hp: [1, 30], gear: [potion-of-cure-light-wounds] }
  steps:
    - { do: quaff, dice: { d8: [5] }, expect: { hp: 7 } }
    - { do: quaff, expect: { result: refused } }
- case: Bonus slots, and no spell above the score
  rules: commoners
  pc: { class: wizard, level: 7, int: 13 }
  expect: { slots.wizard.0: 4, slots.wizard.1: 5, slots.wizard.4: 0, spells: 14, spell-level: 3, spell-dc: 11 }
- case: A paladin of level 4 has only a bonus slot
  rules: commoners
  pc: { class: paladin, level: 4, wis: 12 }
  expect: { spells: 1, caster-check: 2 }
- case: A cleric prepares, trades for a cure, and wakes with the same spells
  rules: commoners
  pc: { class: cleric, wis: 12 }
  steps:
    - { do: prepare, answers: { slots: slots.cleric.1, prepare: { bless: 1, doom: 1 } } }
    - { do: cast, args: { spell: bane }, expect: { result: refused } }
    - { do: cast, args: { spell: bless }, expect: { slots.cleric.1: 2, says: DC 12 } }
    - { do: cast, args: { spell: bless }, expect: { result: refused } }
    - { do: cast, args: { spell: cure-light-wounds }, dice: { d8: [4] }, expect: { amount: 5, spells: 4 } }
    - { do: rest, nights: 1, expect: { spells: 6 } }
    - { do: cast, args: { spell: bane }, expect: { result: refused } }
    - { do: cast, args: { spell: doom }, expect: { result: success } }
- case: A domain adds its spells
  rules: commoners
  pc: { class: cleric, level: 3, wis: 12 }
  steps:
    - { do: cast, args: { spell: burning-hands }, expect: { result: refused } }
    - { do: choose-domains, answers: { domains: [fire, sun] } }
    - { do: prepare, spells: [burning-hands] }
    - { do: cast, args: { spell: burning-hands }, dice: { d4: [1, 2, 3] }, expect: { amount: 6 } }
- case: A sorcerer spends a higher slot once the lower are gone, or for metamagic
  rules: commoners
  pc: { class: sorcerer, level: 4, cha: 12, has: [extend-spell] }
  steps:
    - { do: cast, level: 1, options: { metamagic: extend-spell }, expect: { slots.sorcerer.2: 2 } }
    - { do: cast, level: 1, times: 8, expect: { slots.sorcerer.1: 0, slots.sorcerer.2: 1 } }
    - { do: learn-due-spells, expect: { says: Learned } }
    - { do: learn-due-spells, expect: { result: refused } }
- case: Armour spoils an arcane spell, and the slot is lost
  rules: commoners
  pc: { class: wizard, int: 12, gear: [leather] }
  steps:
    - { do: prepare, spells: [erase, erase] }
    - { do: cast, level: 1, dice: { d100: [10] }, expect: { result: failure, slots.wizard.1: 1 } }
    - { do: cast, level: 1, dice: { d100: [11] }, expect: { result: success } }
- case: Level 20 is the top
  rules: commoners
  pc: { class: wizard, level: 20, int: 28 }
  expect: { spell-level: 9, slots.wizard.9: 5, attack: 10, spells-per-round: 2 }
  steps:
    - { do: level-up, expect: { result: refused } }
- case: Spells that the caster takes on apply their numbers
  rules: commoners
  pc: { class: wizard, level: 5, int: 13 }
  steps:
    - { do: learn-spell, args: { spell: haste } }
    - { do: prepare, spells: [haste] }
    - { do: cast, args: { spell: haste } }
    - { do: take-effect, args: { effect: 1 }, expect: { ac: 11, speed: 60, spells-per-round: 2 } }
    - { do: wait, rounds: 5, expect: { ac: 10 } }
- case: A rage that is ended by hand takes its hit points too
  rules: commoners
  pc: { class: barbarian, level: 4, hp: [20, 30] }
  steps:
    - { do: rage }
    - { do: remove-condition, args: { effect: 1 }, expect: { hp: 20, has: [fatigued] } }
    - { do: rage, expect: { result: refused } }
- case: A personal spell applies at once
  rules: commoners
  pc: { class: cleric, level: 6, wis: 11, has: [stunning-fist] }
  steps:
    - { do: prepare, spells: [divine-favour] }
    - { do: cast, args: { spell: divine-favour }, expect: { attack: 6, uses.stunning-fist: 1 } }
- case: A score at 0 leaves you helpless only until it mends
  rules: commoners
  pc: { class: fighter, str: 4 }
  steps:
    - { do: ability-damage, answers: { ability: str, amount: 4 }, expect: { has: [helpless] } }
    - { do: rest, nights: 1, expect: { str: 1, dex: 10, lacks: [helpless] } }
- case: A little Dexterity damage while unconscious leaves no lasting helplessness
  rules: commoners
  pc: { class: fighter }
  steps:
    - { do: damage, amount: 11 }
    - { do: ability-damage, answers: { ability: dex, amount: 1 } }
    - { do: heal, amount: 5, expect: { dex: 9, lacks: [helpless] } }
- case: A tower shield hampers attacks
  rules: commoners
  pc: { class: fighter, str: 18, gear: [longsword, tower-shield] }
  expect: { attack: 3, ac: 14 }
