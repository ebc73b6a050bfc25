- case: With no threshold the first drink needs a save
  rules: eremus
  pc: { class: fighter, con: 8 }
  steps:
    - { do: drink, dice: { d20: [11] }, expect: { has: [tipsy], drink-threshold: 0 } }
- case: The threshold is never below 0
  rules: eremus
  pc: { class: fighter, con: 3 }
  steps:
    - { do: drink, dice: { d20: [12] }, expect: { result: success, drink-threshold: 0 } }
- case: The hour is not up a turn early
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: drink }
    - { do: wait, turns: 5 }
    - { do: drink, dice: { d20: [11] }, expect: { has: [tipsy] } }
- case: A new hour resets the penalty and keeps the stage
  rules: eremus
  pc: { class: fighter, con: 8 }
  steps:
    - { do: drink, dice: { d20: [11] } }
    - { do: wait, hours: 1, expect: { has: [tipsy] } }
    - { do: drink, dice: { d20: [12] }, expect: { result: success, has: [tipsy] } }
- case: The penalties of being tipsy
  rules: eremus
  pc: { class: thief, has: [tipsy] }
  expect: { attack: -1, save.wands: 15, check.str: 9, skill.climb: 82, skill.listen: 2 }
- case: The penalties of being slightly drunk
  rules: eremus
  pc: { class: thief, has: [slightly-drunk] }
  expect: { attack: -2, save.wands: 16, check.str: 8, skill.climb: 77, skill.listen: 2 }
- case: The penalties of being drunk
  rules: eremus
  pc: { class: thief, has: [drunk] }
  expect: { attack: -4, save.wands: 18, check.str: 6, skill.climb: 67, skill.listen: 2 }
- case: A stage can take a second hour of rest
  rules: eremus
  pc: { class: fighter, has: [tipsy] }
  steps:
    - { do: rest, hours: 1, dice: { d2: [2] }, expect: { has: [tipsy] } }
    - { do: rest, turns: 5, expect: { has: [tipsy] } }
    - { do: rest, turns: 1, expect: { lacks: [tipsy] } }
- case: Sobering gives no bonus hit points back
  rules: eremus
  pc: { class: fighter, level: 3, has: [drunk] }
  steps:
    - { do: damage, amount: 5, expect: { temp-hp: 1 } }
    - { do: rest, hours: 1, expect: { has: [slightly-drunk], temp-hp: 1 } }
    - { do: rest, hours: 1, expect: { temp-hp: 0 } }
- case: Bonus hit points count nine hit dice at most
  rules: eremus
  pc: { class: fighter, level: 12, has: [drunk] }
  expect: { temp-hp: 18 }
- case: System Shock passes at its chance, and sleep lasts d5+3 hours
  rules: eremus
  pc: { class: fighter, con: 8, has: [drunk] }
  steps:
    - { do: drink, dice: { d20: [2], d100: [60], d5: [2] }, expect: { has: [passed-out, unconscious], str: 10 } }
    - { do: drink, expect: { result: refused } }
    - { do: wait, hours: 4, expect: { has: [passed-out] } }
    - { do: wait, hours: 1, dice: { d3: [3] }, expect: { has: [hungover], lacks: [passed-out, drunk, unconscious] } }
    - { do: wait, hours: 71, expect: { has: [hungover] } }
    - { do: wait, hours: 1, expect: { lacks: [hungover] } }
- case: Tipsy leaves no hangover
  rules: eremus
  pc: { class: fighter, has: [tipsy] }
  steps:
    - { do: rest, nights: 1, expect: { lacks: [hungover, tipsy] } }
- case: Slightly drunk leaves an hour’s hangover, after the next night
  rules: eremus
  pc: { class: fighter, level: 7, has: [slightly-drunk] }
  steps:
    - { do: rest, hours: 2, expect: { lacks: [hungover, tipsy] } }
    - { do: rest, nights: 1, expect: { has: [hungover], attack: 2, save.death: 10 } }
    - { do: wait, hours: 1, expect: { lacks: [hungover], attack: 5 } }
    - { do: rest, nights: 1, expect: { lacks: [hungover] } }
- case: A cure for poison undoes the drink and its hangover
  rules: eremus
  pc: { class: fighter, has: [drunk] }
  steps:
    - { do: sober-up, expect: { lacks: [drunk], temp-hp: 0 } }
    - { do: rest, nights: 1, expect: { lacks: [hungover] } }
- case: A cure for disease ends a hangover
  rules: eremus
  pc: { class: thief, level: 4, has: [hungover] }
  expect: { skill.climb: 88 }
  steps:
    - { do: cure-hangover, expect: { lacks: [hungover], skill.climb: 90 } }
