- case: R15 A round is a duration, and so is a roll of rounds
  rules: commoners
  pc: { class: bard, level: 2, cha: 12 }
  steps:
    - { do: cast, spell: lesser-confusion, expect: { running: [lesser-confusion] } }
    - { do: wait, rounds: 1, expect: { running: [] } }
    - { do: rest, nights: 1 }
    - { do: cast, spell: cause-fear, dice: { d4: [3] } }
    - { do: wait, rounds: 2, expect: { running: [cause-fear] } }
    - { do: wait, rounds: 1, expect: { running: [] } }
- case: R18 Greater Magic Weapon is on the weapon named, and counts once
  rules: commoners
  pc: { class: sorcerer, level: 8, cha: 13, gear: [morningstar, dagger] }
  steps:
    - { do: cast, spell: greater-magic-weapon, target: dagger, times: 2, expect: { attack: 4, running: [greater-magic-weapon] } }
    - { do: attack, weapon: dagger, ac: 16, dice: { d20: [10], d4: [1] }, expect: { amount: 3 } }
    - { do: cast, spell: greater-magic-weapon, target: morningstar, expect: { attack: 6 } }
    - { do: attack, weapon: dagger, ac: 16, dice: { d20: [10], d4: [1] }, expect: { amount: 3 } }
- case: R18 A spell on a friend's weapon gives nothing
  rules: commoners
  pc: { class: sorcerer, cha: 12, gear: [morningstar] }
  steps:
    - { do: cast, spell: magic-weapon, answers: { weapon: other }, expect: { attack: 0, running: [magic-weapon] } }
- case: R18 Whetted Word is on one blade
  rules: hecatomb
  pc: { str: 10, siz: 10, gear: [dagger, club] }
  steps:
    - { do: cast, spell: whetted-word, target: club, dice: { d100: [9] }, expect: { damage.1-melee: 0, damage.2-melee: 2 } }
- case: R19 Striking adds a d6 to one weapon for a turn
  rules: eremus
  pc: { class: cleric, level: 6, gear: [mace, club] }
  steps:
    - { do: cast, spell: striking, target: mace, times: 2 }
    - { do: attack, ac: 10, dice: { d20: [15], d6: [3, 4] }, expect: { amount: 7 } }
    - { do: attack, weapon: club, ac: 10, dice: { d20: [15], d4: [3] }, expect: { amount: 3 } }
    - { do: wait, turns: 1 }
    - { do: attack, ac: 10, dice: { d20: [15], d6: [3] }, expect: { amount: 3 } }
- case: R19 A critical does not multiply the dice that a spell adds
  rules: commoners
  pc: { class: sorcerer, level: 6, cha: 13, gear: [light-crossbow] }
  steps:
    - { do: cast, spell: flame-arrow, target: light-crossbow }
    - { do: attack, ac: 10, dice: { d20: [19, 15], d8: [2, 3], d6: [6] }, expect: { result: critical, amount: 11 } }
- case: Bless and Haste count once, from the later casting
  rules: eremus
  pc: { class: cleric, level: 4, gear: [mace] }
  steps:
    - { do: cast, spell: bless, target: self, expect: { attack: 1 } }
    - { do: wait, turns: 3 }
    - { do: cast, spell: bless }
    - { do: take-effect, args: { effect: 3 }, expect: { attack: 1, running: [bless] } }
    - { do: wait, turns: 5, expect: { attack: 1 } }
    - { do: wait, turns: 1, expect: { attack: 0 } }
- case: A reversed spell gives the caster nothing
  rules: eremus
  pc: { class: cleric, level: 4 }
  steps:
    - { do: cast, spell: bless, options: { reversed: true } }
    - { do: take-effect, args: { effect: 1 }, expect: { result: refused } }
- case: The mass form of a spell adds nothing to the single one
  rules: commoners
  pc: { class: sorcerer, level: 8, cha: 14 }
  steps:
    - { do: cast, spell: reduce-person, target: self }
    - { do: cast, spell: mass-reduce-person, target: self, expect: { size: -1, str: 8, dex: 12 } }
- case: True Strike is for the next attack alone
  rules: commoners
  pc: { class: sorcerer, cha: 12, gear: [club] }
  steps:
    - { do: cast, spell: true-strike, expect: { attack: 20 } }
    - { do: save, save: will, expect: { attack: 20 } }
    - { do: attack, ac: 22, dice: { d20: [2] }, expect: { result: hit, attack: 0, running: [] } }
- case: Temporary hit points go first, and end with the spell
  rules: commoners
  pc: { class: sorcerer, level: 4, cha: 12 }
  steps:
    - { do: cast, spell: false-life, dice: { d10: [3] } }
    - { do: damage, amount: 2, nonlethal: true }
    - { do: damage, amount: 5, expect: { hp: 10 } }
    - { do: damage, amount: 5, expect: { hp: 7, running: [] } }
    - { do: cast, spell: false-life }
    - { do: wait, hours: 4 }
    - { do: damage, amount: 1, expect: { hp: 6 } }
- case: Aid on a friend guards nobody here
  rules: commoners
  pc: { class: cleric, level: 3, wis: 12 }
  steps:
    - { do: prepare, spells: [aid] }
    - { do: cast, spell: aid }
    - { do: damage, amount: 2, expect: { hp: 8 } }
- case: Resist Energy stops only the energy that it wards
  rules: commoners
  pc: { class: sorcerer, level: 7, cha: 12, hp: 30 }
  steps:
    - { do: cast, spell: resist-energy, target: self }
    - { do: damage, amount: 23, options: { ward-energy-that-is-warded: true }, expect: { hp: 27 } }
    - { do: damage, amount: 3, expect: { hp: 24 } }
- case: Resist Fire takes 1 off each die, which still deals 1
  rules: eremus
  pc: { class: cleric, level: 4, hp: 30 }
  steps:
    - { do: cast, spell: resist-fire, target: self }
    - { do: damage, amount: 12, options: { ward-magical-fire: true }, answers: { dice: 3 }, expect: { hp: 21 } }
    - { do: damage, amount: 4, options: { ward-magical-fire: true }, answers: { dice: 3 }, expect: { hp: 18 } }
- case: A cure on oneself heals at once
  rules: eremus
  pc: { class: cleric, hp: [2, 10] }
  steps:
    - { do: cast, spell: cure-light-wounds, target: self, dice: { d6: [3] }, expect: { amount: 4, hp: 6 } }
- case: R18 Shillelagh makes one club +1 and two sizes larger, and suits no blade
  rules: commoners
  pc: { class: druid, wis: 12, gear: [club, sickle] }
  steps:
    - { do: prepare, spells: [shillelagh] }
    - { do: cast, spell: shillelagh, target: sickle, expect: { result: refused } }
    - { do: cast, spell: shillelagh, target: club, expect: { attack: 1, ac: 10, size: 0 } }
    - { do: attack, ac: 10, dice: { d20: [12], d6: [3, 4] }, expect: { amount: 8 } }
    - { do: attack, weapon: sickle, ac: 10, dice: { d20: [12], d6: [3] }, expect: { amount: 3 } }
- case: R18 Keen Edge doubles one blade's threats, and adds nothing to Improved Critical
  rules: commoners
  pc: { class: sorcerer, level: 6, cha: 13, gear: [dagger, sickle] }
  steps:
    - { do: cast, spell: keen-edge, target: dagger, expect: { threat.1-melee: 4, threat.2-melee: 1 } }
    - { do: choose-feat, answers: { feats: [improved-critical], subject: 'ware:dagger', allowed: true }, expect: { has: [improved-critical], threat.1-melee: 4 } }
- case: Stoneskin stops 10 a blow until it is worn out
  rules: commoners
  pc: { class: sorcerer, level: 8, cha: 14, hp: 30 }
  steps:
    - { do: cast, spell: stoneskin, target: self }
    - { do: damage, amount: 11, times: 8, expect: { hp: 22, running: [] } }
- case: A potion of haste adds nothing to the spell
  rules: commoners
  drop: [rapid-casting]
  pc: { class: sorcerer, level: 6, cha: 13, gear: [potion-of-haste] }
  steps:
    - { do: cast, spell: haste, target: self, times: 2 }
    - { do: quaff, expect: { ac: 11, attack: 4, speed: 60 } }
