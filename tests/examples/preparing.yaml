- case: R10 Every class that prepares casts nothing else
  rules: commoners
  pc: { class: druid, wis: 12 }
  steps:
    - { do: cast, spell: entangle, expect: { result: refused } }
    - { do: prepare, spells: [entangle] }
    - { do: cast, spell: faerie-fire, expect: { result: refused } }
    - { do: cast, spell: entangle, expect: { result: success, slots.druid.1: 1 } }
    - { do: cast, spell: entangle, expect: { result: refused } }
    - { do: rest, nights: 1 }
    - { do: cast, spell: summon-natures-ally-i, expect: { result: success } }
    - { do: cast, spell: entangle, expect: { result: refused } }
- case: R10 A paladin prepares too, and an open slot is no cure
  rules: commoners
  pc: { class: paladin, level: 4, wis: 12 }
  steps:
    - { do: cast, spell: cure-light-wounds, expect: { result: refused } }
    - { do: prepare, spells: [bless] }
    - { do: cast, spell: cure-light-wounds, expect: { result: refused } }
- case: R10 Preparing takes 15 minutes a sitting, and is all or nothing
  rules: commoners
  pc: { class: wizard, level: 2, int: 12 }
  steps:
    - { do: prepare, spells: [sleep, sleep, sleep, sleep], expect: { result: refused } }
    - { do: prepare, spells: [mage-armor], expect: { says: 15 minutes } }
    - { do: cast, spell: mage-armor, target: self }
    - { do: prepare, spells: [sleep] }
    - { do: prepare-one, args: { spell: sleep } }
    - { do: wait, rounds: 1049, expect: { ac: 14 } }
    - { do: wait, rounds: 1, expect: { ac: 10 } }
- case: R10 A slot that was used today takes nothing more
  rules: commoners
  pc: { class: wizard, int: 11 }
  steps:
    - { do: prepare, spells: [sleep] }
    - { do: cast, spell: sleep }
    - { do: prepare, spells: [sleep], expect: { result: refused } }
    - { do: undo }
    - { do: cast, spell: sleep, expect: { result: success } }
- case: R10 The choice can be changed until the first spell of the day
  rules: commoners
  pc: { class: cleric, wis: 12 }
  steps:
    - { do: prepare, spells: [bless, doom] }
    - { do: cast, spell: bless }
    - { do: prepare, answers: { slots: slots.cleric.1, prepare: { doom: 0, bane: 1 } } }
    - { do: cast, spell: bane, expect: { result: refused } }
    - { do: rest, nights: 1 }
    - { do: prepare, answers: { slots: slots.cleric.1, prepare: { doom: 0, bane: 1 } } }
    - { do: cast, spell: doom, expect: { result: refused } }
    - { do: cast, spell: bane, expect: { result: success } }
- case: R10 A higher slot holds a lower spell, and is traded for a lower cure
  rules: commoners
  pc: { class: cleric, level: 3, wis: 12 }
  steps:
    - { do: prepare, spells: [bless, bless, bless, bless] }
    - { do: cast, spell: bless, times: 3, expect: { slots.cleric.2: 2 } }
    - { do: cast, spell: cure-light-wounds, dice: { d8: [2] }, expect: { amount: 5, slots.cleric.2: 1 } }
- case: R10 A spell of two classes is cast by the one that prepared it
  rules: commoners
  pc: { class: cleric, wis: 11, int: 18 }
  steps:
    - { do: level-up, class: wizard }
    - { do: rest, nights: 1 }
    - { do: prepare, spells: [cause-fear, cause-fear] }
    - { do: cast, spell: cause-fear, expect: { says: DC 11, slots.wizard.1: 2 } }
    - { do: cast, spell: cause-fear, expect: { says: DC 15, slots.wizard.1: 1 } }
- case: R10 A lost level takes its slot and the spell in it
  rules: commoners
  pc: { class: wizard, level: 2, int: 11 }
  steps:
    - { do: prepare, spells: [sleep, grease] }
    - { do: level-down }
    - { do: cast, spell: grease, expect: { result: refused } }
    - { do: cast, spell: sleep, expect: { result: success } }
- case: R10 A slot given back by hand has its spell in it
  rules: commoners
  pc: { class: wizard, int: 11 }
  steps:
    - { do: prepare, spells: [sleep] }
    - { do: cast, spell: sleep }
    - { do: set-pool, args: { pool: slots.wizard.1, value: 1 } }
    - { do: cast, spell: sleep, expect: { result: success } }
- case: R10 Nothing is prepared under another casting rule
  rules: commoners
  add: [spell-points]
  pc: { class: wizard, int: 12 }
  steps:
    - { do: cast, spell: sleep, expect: { result: success, sp: 2 } }
- case: R11 A spell that only a domain gives fits no other slot, and is not traded
  rules: commoners
  pc: { class: cleric, wis: 11, domains: [fire, travel] }
  steps:
    - { do: prepare, spells: [burning-hands, longstrider], expect: { result: refused } }
    - { do: prepare, spells: [burning-hands] }
    - { do: cast, spell: cure-light-wounds, expect: { result: refused } }
    - { do: cast, spell: burning-hands }
    - { do: cast, spell: burning-hands, expect: { result: refused } }
    - { do: prepare, spells: [bless] }
- case: R11 A spell of both lists fits either slot, in any order
  rules: commoners
  pc: { class: cleric, wis: 11, domains: [good, fire] }
  steps:
    - { do: prepare, spells: [protection-from-evil, bless] }
    - { do: undo }
    - { do: prepare, spells: [protection-from-evil, burning-hands] }
    - { do: undo }
    - { do: prepare, spells: [protection-from-evil, protection-from-evil] }
    - { do: cast, spell: protection-from-evil }
    - { do: cast, spell: cure-light-wounds, expect: { result: success, slots.cleric.1: 0 } }
- case: R11 A domain may give a spell a level early
  rules: commoners
  pc: { class: cleric, level: 3, wis: 12, domains: [travel, sun] }
  steps:
    - { do: prepare, spells: [locate-object, locate-object], expect: { result: refused } }
    - { do: prepare, answers: { slots: slots.cleric.2, domain-spell: locate-object } }
    - { do: cast, spell: locate-object, expect: { result: success, slots.cleric.2: 1 } }
- case: R12 Healing adds a caster level to cures, and to nothing else
  rules: commoners
  pc: { class: cleric, wis: 11, domains: [healing, fire] }
  steps:
    - { do: prepare, spells: [bless, burning-hands] }
    - { do: cast, spell: cure-light-wounds, dice: { d8: [4] }, expect: { amount: 6 } }
    - { do: cast, spell: burning-hands, dice: { d4: [4] }, expect: { amount: 4 } }
- case: R12 Good and Knowledge lengthen their own spells
  rules: commoners
  pc: { class: cleric, wis: 11, domains: [good, knowledge] }
  steps:
    - { do: prepare, spells: [protection-from-evil, detect-magic, bless] }
    - { do: cast, spell: protection-from-evil, expect: { says: 20 rounds } }
    - { do: cast, spell: detect-magic, expect: { says: 20 rounds } }
    - { do: cast, spell: bless, expect: { says: 10 rounds } }
- case: R12 Strength and Protection add the cleric's level once a day
  rules: commoners
  pc: { class: cleric, level: 4, domains: [strength, protection] }
  steps:
    - { do: feat-of-strength, expect: { str: 14 } }
    - { do: wait, rounds: 1, expect: { str: 10 } }
    - { do: feat-of-strength, expect: { result: refused } }
    - { do: protective-ward, expect: { save.reflex: 5 } }
    - { do: save, save: reflex, dc: 15, dice: { d20: [10] }, expect: { result: success, save.reflex: 1 } }
- case: R12 Destruction smites once a day
  rules: commoners
  pc: { class: cleric, level: 3, gear: [club], domains: [destruction, sun] }
  steps:
    - { do: attack, ac: 16, options: { destructive-smite: true }, dice: { d20: [10], d6: [2] }, expect: { amount: 5 } }
    - { do: attack, ac: 16, options: { destructive-smite: true }, expect: { result: refused } }
- case: R12 War gives the god's weapon
  rules: commoners
  pc: { class: cleric, gear: [longsword] }
  steps:
    - { do: choose-domains, answers: { domains: [war, air], gods-weapon: longsword } }
    - { do: wait, rounds: 1, expect: { attack: 1, uses.turn-earth-creatures: 3 } }
- case: R13 A Warmage has a sorcerer's slots and spells
  rules: commoners
  pc: { class: warmage, level: 4, cha: 14 }
  expect: { slots.warmage.1: 7, slots.warmage.2: 4 }
  steps:
    - { do: learn-due-spells, expect: { says: Learned 6 spells } }
    - { do: cast, spell: burning-hands, expect: { amount: 4 } }
- case: R13 A Wu Jen prepares as a wizard
  rules: commoners
  pc: { class: wu-jen, int: 12 }
  steps:
    - { do: cast, spell: sleep, expect: { result: refused } }
    - { do: prepare, spells: [sleep, sleep] }
    - { do: cast, level: 1, expect: { result: success } }
- case: R13 A Healer is a cleric without domains
  rules: commoners
  pc: { class: healer, wis: 11 }
  expect: { slots.healer.1: 1 }
  steps:
    - { do: choose-domains, expect: { result: refused } }
    - { do: prepare, spells: [bless] }
    - { do: cast, spell: cure-light-wounds, dice: { d8: [3] }, expect: { amount: 4 } }
- case: R13 A group can take the borrowed magic away
  rules: commoners
  settings: { srd35-casters.borrowed: false }
  pc: { class: warmage, cha: 14 }
  expect: { spells: 0, spell-level: 0 }
- case: R14 Empower adds half to the whole roll, rounded down
  rules: commoners
  pc: { class: sorcerer, level: 6, cha: 16, has: [empower-spell] }
  steps:
    - { do: cast, spell: magic-missile, metamagic: empower-spell, dice: { d4: [1, 2, 3] }, expect: { amount: 13, slots.sorcerer.3: 3 } }
    - { do: cast, spell: shield, metamagic: extend-spell, expect: { result: refused } }
    - { do: cast, spell: scorching-ray, metamagic: empower-spell, expect: { result: refused } }
- case: R14 Who prepares chooses metamagic when preparing
  rules: commoners
  pc: { class: wizard, level: 7, int: 14, has: [maximize-spell] }
  steps:
    - { do: prepare, spells: [burning-hands] }
    - { do: cast, spell: burning-hands, metamagic: maximize-spell, expect: { result: refused } }
    - { do: prepare, answers: { slots: slots.wizard.4, prepare: { burning-hands+maximize-spell: 1 } } }
    - { do: cast, spell: burning-hands, answers: { metamagic: plain }, expect: { amount: 5 } }
    - { do: cast, spell: burning-hands, expect: { amount: 20, slots.wizard.4: 0 } }
- case: R14 A spell prepared still or quickened is cast so
  rules: commoners
  pc: { class: wizard, level: 9, int: 15, gear: [chain-shirt], has: [still-spell, quicken-spell] }
  steps:
    - { do: prepare, spells: [sleep], metamagic: still-spell }
    - { do: prepare, spells: [grease], metamagic: quicken-spell }
    - { do: start-fight }
    - { do: cast, spell: sleep, expect: { result: success } }
    - { do: cast, spell: grease, dice: { d100: [90] }, expect: { result: success } }
- case: R14 A cure that is traded for takes metamagic as it is cast
  rules: commoners
  pc: { class: cleric, level: 5, wis: 13, has: [empower-spell] }
  steps:
    - { do: prepare, spells: [bless, prayer] }
    - { do: cast, spell: cure-light-wounds, metamagic: empower-spell, dice: { d8: [4] }, expect: { amount: 13 } }
    - { do: cast, spell: prayer, expect: { result: refused } }
