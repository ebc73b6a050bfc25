- case: Spell points at illusionist 10
  rules: eremus
  pc: { class: illusionist, level: 10 }
  expect: { sp.max: 40, spell-level: 5 }
- case: Spell points at illusionist 11
  rules: eremus
  pc: { class: illusionist, level: 11 }
  expect: { sp.max: 44, spell-level: 6 }
- case: Spell points at druid 5
  rules: eremus
  pc: { class: druid, level: 5 }
  expect: { sp.max: 15, spell-level: 3 }
- case: Spell points at druid 7
  rules: eremus
  pc: { class: druid, level: 7 }
  expect: { sp.max: 21, spell-level: 5 }
- case: Spell points at bard 1
  rules: eremus
  pc: { class: bard, level: 1 }
  expect: { sp.max: 0, spell-level: 0 }
- case: Spell points at bard 2
  rules: eremus
  pc: { class: bard, level: 2 }
  expect: { sp.max: 2, spell-level: 1 }
- case: Spell points at bard 10
  rules: eremus
  pc: { class: bard, level: 10 }
  expect: { sp.max: 18, spell-level: 3 }
- case: Spell points at bard 11
  rules: eremus
  pc: { class: bard, level: 11 }
  expect: { sp.max: 20, spell-level: 4 }
- case: Spell points at ranger 7
  rules: eremus
  pc: { class: ranger, level: 7 }
  expect: { sp.max: 0, spell-level: 0 }
- case: Spell points at ranger 8
  rules: eremus
  pc: { class: ranger, level: 8 }
  expect: { sp.max: 2, spell-level: 1 }
- case: Spell points at samurai 11
  rules: eremus
  pc: { class: samurai, level: 11 }
  expect: { sp.max: 8, spell-level: 2 }
- case: Spell points at samurai 12
  rules: eremus
  pc: { class: samurai, level: 12 }
  expect: { sp.max: 10, spell-level: 3 }
- case: Spell points at paladin 8
  rules: eremus
  pc: { class: paladin, level: 8 }
  expect: { sp.max: 0, spell-level: 0 }
- case: Spell points at paladin 9
  rules: eremus
  pc: { class: paladin, level: 9 }
  expect: { sp.max: 2, spell-level: 1 }
- case: Spell points at paladin 13
  rules: eremus
  pc: { class: paladin, level: 13 }
  expect: { sp.max: 10, spell-level: 3 }
- case: Spell points at elf 3
  rules: eremus
  pc: { class: elf, level: 3 }
  expect: { sp.max: 12, spell-level: 2 }
- case: Spell points at half-elf 5
  rules: eremus
  pc: { class: half-elf, level: 5 }
  expect: { sp.max: 20, spell-level: 2 }
- case: Spell points at drow 7
  rules: eremus
  pc: { class: drow, level: 7 }
  expect: { sp.max: 21, spell-level: 5 }
- case: A half-elf without its own limit
  rules: eremus
  settings: { spell-points.own-limit: false }
  pc: { class: half-elf, level: 5 }
  expect: { spell-level: 3 }
- case: Exactly enough points need no burn
  rules: eremus
  pc: { class: magic-user, sp: 2 }
  steps:
    - { do: cast, level: 1, burn: true, expect: { result: success, sp: 0, hp: 10 } }
- case: A burn declined changes nothing
  rules: eremus
  pc: { class: magic-user, sp: 1 }
  steps:
    - { do: cast, level: 1, expect: { result: refused, sp: 1, hp: 10 } }
- case: No burn reaches above the top spell level
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10 }
  steps:
    - { do: cast, level: 3, burn: true, expect: { result: refused, hp: 10 } }
- case: A burn passes by bonus hit points
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10, has: [drunk] }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [30] }, expect: { result: success, hp: 8, temp-hp: 6 } }
- case: A night does not mend a burn
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10 }
  steps:
    - { do: cast, level: 2, burn: true }
    - { do: rest, nights: 1, expect: { hp.max: 7 } }
    - { do: rest, days: 1, dice: { d3: [2] }, expect: { hp: 9, hp.max: 9 } }
    - { do: rest, days: 1, expect: { hp: 10, hp.max: 10 } }
- case: A burn can bring the caster down
  rules: eremus
  pc: { class: cleric, sp: 0, hp: [2, 6] }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [30] }, expect: { result: success, hp: 0, has: [dying] } }
- case: Mishap 2, does no more harm
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10 }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [51], d20: [2] }, expect: { result: failure, rolled: { spell-mishaps: 1 }, hp: 8, hp.max: 8 } }
- case: Mishap 3, burns twice
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10 }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [51], d20: [3] }, expect: { result: failure, rolled: { spell-mishaps: 3 }, hp: 6, hp.max: 6 } }
- case: Mishap 5, hurts only the others again
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10 }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [51], d20: [5] }, expect: { result: failure, rolled: { spell-mishaps: 5 }, hp: 8, says: The others take 2 } }
- case: Mishap 7, stuns
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10 }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [51], d20: [7] }, expect: { result: failure, rolled: { spell-mishaps: 7 }, has: [stunned] } }
    - { do: cast, level: 1, expect: { result: refused } }
- case: Mishap 10, sets off a spell of the burn’s level
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10 }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [51], d20: [10] }, expect: { result: failure, rolled: { spell-mishaps: 9 }, says: Continual Light takes shape } }
- case: A wild spell stops at the list’s top level
  rules: eremus
  pc: { class: cleric, level: 7, sp: 0, hp: 20 }
  steps:
    - { do: cast, level: 5, burn: true, dice: { d20: [9] }, expect: { says: Commune takes shape } }
- case: Mishap 11, leaves a harmless spell to the GM
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10 }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [51], d20: [11] }, expect: { result: failure, rolled: { spell-mishaps: 11 }, hp: 8 } }
- case: Mishap 12 turns a spell’s damage on the caster
  rules: eremus
  pc: { class: druid, level: 5, sp: 3, hp: 20 }
  steps:
    - { do: cast, args: { spell: call-lightning }, burn: true, dice: { d100: [41], d20: [12], d6: [6] }, expect: { hp: 6, hp.max: 19 } }
- case: Mishap 14, reverses the spell
  rules: eremus
  pc: { class: cleric, int: 13, sp: 0 }
  steps:
    - { do: cast, args: { spell: cure-light-wounds }, burn: true, dice: { d100: [51], d20: [14] }, expect: { result: failure, rolled: { spell-mishaps: 13 }, says: Cause Light Wounds } }
- case: Mishap 15, drains an ability until it is rested back
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10 }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [51], d20: [15], d6: [4] }, expect: { result: failure, rolled: { spell-mishaps: 15 }, dex: 8, ac: 9 } }
    - { do: rest, nights: 1, expect: { dex: 8 } }
    - { do: rest, days: 1, expect: { dex: 9 } }
    - { do: rest, days: 2, expect: { dex: 10, lacks: [drained] } }
- case: Mishap 16, stops at 3
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10, str: 4 }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [51], d20: [16], d6: [1] }, expect: { result: failure, rolled: { spell-mishaps: 15 }, str: 3 } }
    - { do: rest, days: 1, expect: { str: 4 } }
- case: Mishap 17, forbids casting for turns
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10 }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [51], d20: [17] }, expect: { result: failure, rolled: { spell-mishaps: 17 }, has: [unable-to-cast] } }
    - { do: wait, turns: 1 }
    - { do: cast, level: 1, burn: true, expect: { result: refused } }
    - { do: wait, turns: 1, expect: { lacks: [unable-to-cast] } }
- case: Mishap 20, knocks out for turns
  rules: eremus
  pc: { class: magic-user, level: 3, int: 13, sp: 0, hp: 10 }
  steps:
    - { do: cast, level: 1, burn: true, dice: { d100: [51], d20: [20] }, expect: { result: failure, rolled: { spell-mishaps: 19 }, has: [unconscious] } }
    - { do: wait, turns: 1, expect: { has: [unconscious] } }
    - { do: wait, turns: 1, expect: { lacks: [unconscious] } }
- case: A thief’s failed scroll burns d6
  rules: eremus
  pc: { class: thief, level: 10, hp: 20 }
  steps:
    - { do: read-scroll, dice: { d100: [90] }, expect: { result: success, hp: 20 } }
    - { do: read-scroll, dice: { d100: [91], d6: [4], d20: [3] }, expect: { result: failure, hp: 12, hp.max: 12 } }
- case: A lesser thief cannot read scrolls
  rules: eremus
  pc: { class: thief, level: 9 }
  steps:
    - { do: read-scroll, expect: { result: refused } }
- case: Healing stops the bleeding even when the burn leaves no room for it
  rules: eremus
  pc: { class: magic-user, sp: 0, hp: 2 }
  steps:
    - { do: cast, level: 1, burn: true, expect: { hp: 0, hp.max: 0, has: [dying] } }
    - { do: heal, amount: 5, expect: { hp: 0, has: [unconscious], lacks: [dying] } }
