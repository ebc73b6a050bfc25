- case: R24 A flaw's off balance outlasts an attack, with the fumble rule on
  rules: commoners
  add: [fumbles]
  pc: { class: fighter, str: 18, gear: [longsword], has: [warrior-narcissist] }
  steps:
    - { do: start-fight, answers: { strength: 10 }, expect: { ac: 6 } }
    - { do: attack, ac: 10, dice: { d20: [10] }, expect: { ac: 6 } }
    - { do: damage, amount: 1, expect: { ac: 6 } }
    - { do: add-condition, args: { condition: off-balance }, expect: { ac: 4 } }
    - { do: attack, ac: 10, dice: { d20: [10] }, expect: { ac: 6 } }
    - { do: end-fight, expect: { ac: 10 } }
- case: R25 A character can be exhausted both ways, and each ends in its own way
  rules: commoners
  add: [fatigue]
  pc: { class: fighter, has: [exhausted, utterly-fatigued] }
  expect: { str: 4, attack: -8 }
  steps:
    - { do: rest, hours: 1, expect: { str: 8, has: [fatigued, utterly-fatigued], lacks: [exhausted] } }
    - { do: rest, nights: 1, expect: { str: 10, has: [heavily-fatigued], lacks: [fatigued] } }
- case: R25 A hand-out's exhaustion is the character's own kind
  rules: flesh-and-grit
  pc: { class: fighter }
  steps:
    - do: receive
      args: { handOut: { id: a, from: The GM, portions: [{ conditions: [{ id: exhausted, name: Exhausted }] }] } }
      expect: { has: [utterly-fatigued], grit.max: 0 }
- case: R26 Nonlethal damage that fades does not wake one whom a blow knocked out
  rules: commoners
  add: [manoeuvres]
  pc: { class: fighter, hp: 4 }
  steps:
    - { do: damage, amount: 5, nonlethal: true, expect: { has: [unconscious] } }
    - { do: add-condition, args: { condition: knocked-out, for: { hours: 6 } } }
    - { do: wait, hours: 5, expect: { nonlethal: 0, has: [unconscious] } }
    - { do: wait, hours: 1, expect: { lacks: [unconscious] } }
- case: R26 Coming round from a blow does not end the nonlethal knockout
  rules: commoners
  add: [manoeuvres]
  pc: { class: fighter, hp: 4 }
  steps:
    - { do: damage, amount: 8, nonlethal: true }
    - { do: add-condition, args: { condition: knocked-out, for: { turns: 1 } } }
    - { do: wait, turns: 2, expect: { has: [unconscious] } }
- case: In Terminus a retainer carries on for the master, beside the elite promotions
  rules: terminus
  pc: { class: warrior, level: 1 }
  steps:
    - { do: carry-on, args: { items: [], coins: {}, from: Master }, expect: { says: a retainer no longer } }
