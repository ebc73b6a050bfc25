- case: R1 Each band raises a foe's multiplier as it does one's own
  rules: commoners
  pc: { class: commoner, hp: 90 }
  steps:
    - { do: suffer-crit, amount: 5, dice: { d100: [40], d12: [5] }, expect: { hp: 80, amount: 10 } }
    - { do: suffer-crit, amount: 5, multiplier: 3, dice: { d100: [41], d12: [5] }, expect: { hp: 60 } }
    - { do: suffer-crit, amount: 5, multiplier: 4, dice: { d100: [90], d12: [5] }, expect: { hp: 30, place: abdomen } }
- case: R1 A mortal wound keeps the weapon's multiplier, and the damage may go below −1
  rules: commoners
  pc: { class: commoner, hp: 10 }
  steps:
    - { do: suffer-crit, amount: 5, multiplier: 3, dice: { d100: [91], d12: [5] }, expect: { hp: -5, has: [dying] } }
    - { do: undo }
    - { do: suffer-crit, amount: 5, dice: { d100: [95], d12: [5] }, expect: { hp: -1, has: [dying], lacks: [disabled] } }
- case: R1 The GM's dice and a picked band raise it too
  rules: commoners
  pc: { class: commoner, hp: 60 }
  steps:
    - { do: suffer-crit, amount: 5, answers: { way: enter, chart: 55, location: 5 }, expect: { hp: 45 } }
    - { do: suffer-crit, amount: 5, answers: { way: pick, band: crippling, place: chest }, expect: { hp: 25 } }
- case: R1 A reroll of the chart changes the damage with it
  rules: commoners
  pc: { class: commoner, hp: 60, rerolls: 1 }
  steps:
    - { do: suffer-crit, amount: 5, multiplier: 3, dice: { d100: [80], d12: [5] }, expect: { hp: 35 } }
    - { do: reroll, dice: { d100: [10], d12: [5] }, expect: { hp: 45, lacks: [bleeding] } }
- case: R1 Outside 3.5 a foe's weapon doubles, and the chart adds to that
  rules: eremus
  add: [crit-chart]
  pc: { class: fighter, hp: 30 }
  steps:
    - { do: suffer-crit, amount: 3, dice: { d100: [71], d12: [5] }, expect: { hp: 18 } }
- case: R1 Someone spared a killing blow takes its damage
  rules: commoners
  pc: { class: commoner, hp: 30 }
  steps:
    - { do: suffer-crit, amount: 4, answers: { death: false }, dice: { d100: [96] }, expect: { hp: 22, lacks: [dead] } }
- case: R1 What a flaw adds to a foe's blow is multiplied with it
  rules: commoners
  pc: { class: commoner, hp: 60, has: [fools-rush-in] }
  steps:
    - { do: suffer-crit, amount: 5, answers: { melee: true }, dice: { d100: [55], d12: [5] }, expect: { hp: 39 } }
    - { do: suffer-crit, amount: 5, answers: { melee: false }, dice: { d100: [1], d12: [5] }, expect: { hp: 29 } }
    - { do: suffer-called-shot, answers: { amount: 5, melee: true }, expect: { hp: 22 } }
- case: R2 A named place takes no d12, and the d12 stays open
  rules: commoners
  pc: { class: fighter, gear: [longsword] }
  steps:
    - { do: attack, ac: 12, place: jaw, dice: { d20: [20, 15], d100: [80] }, expect: { place: jaw, says: cannot speak } }
    - { do: attack, ac: 12, place: right-knee, dice: { d20: [20, 20, 15] }, expect: { place: right-knee, rolled: { crit-chart: 100 } } }
    - { do: attack, ac: 12, dice: { d20: [20, 15], d100: [30], d12: [11, 9] }, expect: { place: windpipe } }
- case: R2 The GM can forbid the choice
  rules: commoners
  settings: { crit-chart.attacker-chooses: false }
  pc: { class: fighter, gear: [longsword] }
  steps:
    - { do: attack, ac: 12, place: groin, dice: { d20: [20, 15], d100: [30], d12: [7] }, expect: { place: chest } }
    - { do: suffer-crit, answers: { way: named }, expect: { result: refused } }
- case: R2 A foe can name the place, in any game
  rules: terminus
  add: [crit-chart]
  pc: { gear: [club] }
  steps:
    - { do: attack, ac: 10, place: neck, dice: { d20: [20, 15], d100: [30] }, expect: { place: neck } }
    - { do: suffer-crit, amount: 1, answers: { way: named, place: groin }, dice: { d100: [41] }, expect: { hp: 7, speed: 20 } }
- case: R3 A shield on a useless arm gives nothing, and is still a burden
  rules: commoners
  pc: { class: fighter, hp: 40, gear: [longsword, heavy-steel-shield] }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [70], d12: [9, 7] }, expect: { ac: 12 } }
    - { do: suffer-crit, amount: 1, dice: { d100: [75], d12: [9, 7] }, expect: { ac: 10, ac.ranged: 10, ac.flat-footed: 10, ac.touch: 10, skill.climb: -2 } }
    - { do: heal, amount: 40, expect: { ac: 10 } }
- case: R3 The leading arm does not bear the shield
  rules: commoners
  pc: { class: fighter, hp: 40, gear: [longsword, heavy-steel-shield] }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [75], d12: [9, 6] }, expect: { ac: 12 } }
- case: R3 Nor does a second weapon defend
  rules: commoners
  pc: { class: fighter, hp: 40, gear: [longsword, dagger], has: [two-weapon-defence] }
  expect: { ac: 11 }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [75], d12: [9, 7] }, expect: { ac: 10 } }
- case: R3 In B/X the shield is lost to AC, and to a parry against missiles
  rules: eremus
  add: [crit-chart]
  pc: { class: fighter, level: 4, hp: 40, gear: [sword, shield] }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [75], d12: [9, 7] }, expect: { ac: 10 } }
    - { do: parry, expect: { ac: 12, ac.ranged: 10 } }
- case: R3 The shield style goes with the shield
  rules: flesh-and-grit
  add: [crit-chart]
  pc: { class: fighter, gear: [sword, shield] }
  expect: { ac: 13, ac.ranged: 14 }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [75], d12: [9, 7] }, expect: { ac: 11, ac.ranged: 11 } }
- case: A penalty to everything reaches grapple and initiative
  rules: commoners
  pc: { class: commoner, hp: 40 }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [41], d12: [12, 1] }, expect: { grapple: -2, initiative: -2 } }
- case: Damaged armour takes nothing from Mage Armor
  rules: commoners
  pc: { class: sorcerer, cha: 12, hp: 40, gear: [leather] }
  steps:
    - { do: cast, spell: mage-armor, target: self, dice: { d100: [99] }, expect: { ac: 14 } }
    - { do: suffer-crit, amount: 1, dice: { d100: [1], d12: [7] }, expect: { ac: 14 } }
    - { do: wait, hours: 1, expect: { ac: 11 } }
- case: A rest that heals a wound fully rolls no die, so there is none to reroll
  rules: eremus
  add: [crit-chart, rerolls]
  pc: { class: fighter, rerolls: 1 }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [1], d12: [5] }, expect: { hp: 8 } }
    - { do: rest, days: 2, expect: { hp: 10, lacks: [wound] } }
    - { do: reroll, expect: { result: refused } }
