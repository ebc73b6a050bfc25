- case: Base chances, some from characteristics, and no level, AC or characteristic roll
  rules: hecatomb
  pc: { int: 14, pow: 12, dex: 15 }
  expect: { skill.oratory: 5, skill.lyre: 5, skill.gaming: 26, skill.own-tongue: 70, initiative: 15 }
  steps:
    - { do: level-up, expect: { result: refused } }
    - { do: roll, args: { stat: int }, expect: { result: refused } }
- case: Criticals, specials and fumbles at 41%
  rules: hecatomb
  pc: { skills: { climb: 41 } }
  steps:
    - { do: skill, skill: climb, dice: { d100: [3] }, expect: { result: critical } }
    - { do: skill, skill: climb, dice: { d100: [9] }, expect: { result: success, says: special } }
    - { do: skill, skill: climb, dice: { d100: [10] }, expect: { says: 'Climb: passed' } }
    - { do: skill, skill: climb, dice: { d100: [97] }, expect: { result: failure } }
    - { do: skill, skill: climb, dice: { d100: [98] }, expect: { result: fumble } }
- case: 96 fails a master, and only 100 fumbles
  rules: hecatomb
  pc: { skills: { climb: 120 } }
  steps:
    - { do: skill, skill: climb, dice: { d100: [96] }, expect: { result: failure } }
    - { do: skill, skill: climb, dice: { d100: [100] }, expect: { result: fumble } }
    - { do: skill, skill: climb, dice: { d100: [95] }, expect: { result: success } }
    - { do: end-adventure, dice: { d100: [100], d6: [2] }, expect: { skill.climb: 122 } }
- case: Easy doubles, and difficult halves, rounding up
  rules: hecatomb
  pc: { skills: { spot: 25 } }
  steps:
    - { do: skill, skill: spot, options: { difficulty: easy }, dice: { d100: [50] }, expect: { result: success } }
    - { do: skill, skill: spot, options: { difficulty: difficult }, dice: { d100: [13] }, expect: { result: success } }
    - { do: skill, skill: spot, options: { difficulty: difficult }, dice: { d100: [14] }, expect: { result: failure } }
- case: A roll equal to the rating teaches nothing, and the tick is spent
  rules: hecatomb
  pc: { skills: { climb: 40 } }
  steps:
    - { do: skill, skill: climb, dice: { d100: [20] } }
    - { do: end-adventure, dice: { d100: [40] }, expect: { skill.climb: 40 } }
    - { do: end-adventure, expect: { says: 0 skills ticked } }
- case: A passing penalty does not make learning easier
  rules: hecatomb
  pc: { str: 3, gear: [plate-armour] }
  expect: { load: 7, skill.climb: 20, skill.spot: 25, attack: 5, speed: 10 }
  steps:
    - { do: skill, skill: climb, dice: { d100: [20] }, expect: { result: success } }
    - { do: end-adventure, dice: { d100: [35] }, expect: { says: Climb stays 40% } }
- case: A rating that was set by hand still grows
  rules: hecatomb
  pc: {}
  steps:
    - { do: override, args: { stat: skill.ride, value: 60 } }
    - { do: skill, skill: ride, dice: { d100: [60] } }
    - { do: end-adventure, dice: { d100: [61], d6: [3] }, expect: { skill.ride: 63 } }
- case: An attack rolls the weapon's skill, adds the damage bonus, and ticks
  rules: hecatomb
  pc: { str: 13, siz: 12, gear: [broadsword], skills: { sword: 50 } }
  steps:
    - { do: attack, dice: { d100: [51] }, expect: { result: miss } }
    - { do: attack, dice: { d100: [50], d8: [4], d4: [2] }, expect: { result: hit, amount: 7 } }
    - { do: attack, dice: { d100: [10], d8: [4, 5], d4: [2] }, expect: { says: special hit, amount: 13 } }
    - { do: attack, dice: { d100: [3], d8: [1, 1], d4: [1] }, expect: { result: critical, amount: 5 } }
    - { do: attack, dice: { d100: [99], d10: [8] }, expect: { result: fumble, rolled: { percentile-fumbles: 8 } } }
    - { do: end-adventure, dice: { d100: [90], d6: [5] }, expect: { skill.sword: 55, attack: 55 } }
- case: A weakling's hit deals at least 1
  rules: hecatomb
  pc: { str: 4, siz: 8 }
  steps:
    - { do: attack, dice: { d100: [25], d3: [2], d6: [5] }, expect: { amount: 1 } }
- case: A giant adds a d6 for each further 16
  rules: hecatomb
  pc: { str: 30, siz: 27 }
  steps:
    - { do: attack, dice: { d100: [25], d3: [1], d6: [2, 3, 4] }, expect: { amount: 10 } }
- case: An arrow gets no damage bonus
  rules: hecatomb
  pc: { str: 18, siz: 18, gear: [hunting-bow] }
  steps:
    - { do: attack, dice: { d100: [10], d6: [3] }, expect: { amount: 4 } }
- case: Armour comes off a blow, unless it is a critical
  rules: hecatomb
  pc: { hp: 12, gear: [ring-armour] }
  steps:
    - { do: damage, amount: 3, expect: { hp: 12 } }
    - { do: damage, amount: 8, expect: { hp: 7, lacks: [major-wound] } }
    - { do: damage, amount: 3, critical: true, expect: { hp: 4 } }
- case: Unconscious at 2, awake at 3, dead at 0
  rules: hecatomb
  pc: { hp: [5, 12] }
  steps:
    - { do: damage, amount: 3, expect: { has: [unconscious] } }
    - { do: attack, expect: { result: refused } }
    - { do: heal, amount: 1, expect: { lacks: [unconscious] } }
    - { do: damage, amount: 3, expect: { has: [dead] } }
- case: A major wound hampers until it is healed, at 1d3 a week
  rules: hecatomb
  pc: { hp: 10 }
  steps:
    - { do: damage, amount: 5, dice: { d8: [2] }, expect: { has: [major-wound], attack: 15, skill.climb: 30 } }
    - { do: rest, days: 6, expect: { hp: 5 } }
    - { do: rest, days: 1, dice: { d3: [2] }, expect: { hp: 7 } }
    - { do: wait, days: 14, dice: { d3: [3] }, expect: { hp: 10, attack: 25, lacks: [major-wound] } }
- case: First Aid heals 1d3
  rules: hecatomb
  pc: {}
  steps:
    - { do: skill, skill: first-aid, dice: { d100: [30], d3: [2] }, expect: { says: It heals 2 } }
- case: A parrying weapon loses the damage beyond its points, breaks at 0, and can be mended
  rules: hecatomb
  pc: { gear: [club], skills: { bludgeon: 60 } }
  steps:
    - { do: parry, dice: { d100: [61] }, expect: { result: failure } }
    - { do: parry, dice: { d100: [60] }, answers: { amount: 10 }, expect: { says: Club holds, hp: 10 } }
    - { do: parry, dice: { d100: [60] }, answers: { amount: 14 }, expect: { says: Club 10 → 6 points } }
    - { do: parry, dice: { d100: [60] }, answers: { amount: 12 }, expect: { says: Club breaks, attack: 25 } }
    - { do: parry, expect: { result: refused } }
    - { do: mend-weapon, args: { item: 1 }, expect: { attack: 60 } }
- case: A shield parries with its own skill
  rules: hecatomb
  pc: { gear: [shield] }
  expect: { armour: 0, skill.shield: 25 }
  steps:
    - { do: parry, dice: { d100: [25] }, answers: { amount: 15 }, expect: { says: Shield 14 → 13 points } }
- case: Armour fits within 2 of its Size
  rules: hecatomb
  pc: { siz: 12, gear: [leather-armour] }
  steps:
    - { do: size-armour, args: { item: 1 }, answers: { siz: 14 }, expect: { armour: 2 } }
    - { do: size-armour, args: { item: 1 }, answers: { known: false }, dice: { d6: [4, 5] }, expect: { armour: 0 } }
    - { do: place-item, args: { item: 1, place: worn }, expect: { result: refused, says: does not fit } }
- case: The fit is a setting
  rules: hecatomb
  settings: { breakage.fit: 3 }
  pc: { siz: 12, gear: [leather-armour] }
  steps:
    - { do: size-armour, args: { item: 1 }, answers: { siz: 15 }, expect: { armour: 2 } }
- case: A characteristic is the active force, and ten apart needs no roll
  rules: hecatomb
  pc: { str: 15 }
  steps:
    - { do: resist, args: { stat: str }, passive: 18, dice: { d100: [35] }, expect: { result: success } }
    - { do: resist, active: 20, passive: 10, expect: { result: success } }
    - { do: resist, active: 10, passive: 20, expect: { result: failure } }
- case: A spell is a skill, and its price depends on the roll
  rules: hecatomb
  pc: { int: 15, pow: 9 }
  steps:
    - { do: learn-spell, args: { spell: spit-cinders }, expect: { skill.spell-spit-cinders: 15 } }
    - { do: cast, args: { spell: spit-cinders }, dice: { d100: [15], d8: [6] }, expect: { amount: 6, power: 7 } }
    - { do: cast, args: { spell: spit-cinders }, dice: { d100: [16] }, expect: { result: failure, power: 6 } }
    - { do: cast, args: { spell: spit-cinders }, dice: { d100: [1] }, expect: { result: success, power: 5 } }
    - { do: cast, args: { spell: spit-cinders }, dice: { d100: [99], d8: [3] }, expect: { power: 3, rolled: { miscasts: 3 } } }
    - { do: cast-skill, args: { stat: skill.spell-spit-cinders }, dice: { d100: [9] }, expect: { power: 1 } }
    - { do: cast, args: { spell: spit-cinders }, expect: { result: refused, power: 1 } }
    - { do: rest, nights: 1, expect: { power: 9 } }
    - { do: end-adventure, dice: { d100: [50], d6: [6] }, expect: { skill.spell-spit-cinders: 21 } }
- case: A spell on oneself lasts as long as it says
  rules: hecatomb
  pc: {}
  steps:
    - { do: learn-spell, args: { spell: honeyed-tongue } }
    - { do: cast, args: { spell: honeyed-tongue }, dice: { d100: [10] }, expect: { skill.oratory: 30 } }
    - { do: wait, turns: 1, expect: { skill.oratory: 5 } }
- case: A ceremony takes silver, days and a closing roll, and a failure takes half the days again
  rules: hecatomb
  pc: { coins: 1600, pow: 14, gear: [mace], skills: { enchantment: 50 } }
  steps:
    - { do: begin-ceremony, answers: { ceremony: enchant-a-weapon }, expect: { coins: 100, has: [ceremony] } }
    - { do: work-ceremony, answers: { days: 29 } }
    - { do: close-ceremony, expect: { result: refused } }
    - { do: work-ceremony }
    - { do: close-ceremony, dice: { d100: [51] }, expect: { result: failure, pow: 14, says: 15 days } }
    - { do: work-ceremony, answers: { days: 15 } }
    - { do: close-ceremony, dice: { d100: [50] }, expect: { pow: 13, power: 13, attack: 35, lacks: [ceremony] } }
- case: A fumbled ceremony is lost
  rules: hecatomb
  settings: { ceremonies.bind-an-imp.silver: 0, ceremonies.bind-an-imp.days: 1 }
  pc: { skills: { wizardry: 50 } }
  steps:
    - { do: begin-ceremony, answers: { ceremony: bind-an-imp } }
    - { do: work-ceremony, expect: { says: worked 1 day } }
    - do: close-ceremony
      dice: { d100: [100], d6: [3] }
      expect: { rolled: { ceremonial-backlash: 3 }, lacks: [ceremony, ceremony-boon] }
- case: An art must be studied first, and a ceremony must be paid for
  rules: hecatomb
  pc: { coins: 150 }
  steps:
    - { do: begin-ceremony, answers: { ceremony: brew-healing-draughts }, expect: { result: refused, says: Study } }
    - { do: study-art, answers: { art: alchemy }, dice: { d6: [4] }, expect: { skill.alchemy: 4, coins: 50 } }
    - { do: begin-ceremony, answers: { ceremony: brew-healing-draughts }, expect: { result: refused, says: costs } }
- case: A ceremony of one's own
  rules: hecatomb
  pc: { skills: { theurgy: 40 } }
  steps:
    - { do: begin-ceremony, answers: { ceremony: own, name: End the drought, art: theurgy, terms: { days: 2, pow: 2 } } }
    - { do: work-ceremony }
    - { do: close-ceremony, dice: { d100: [2] }, expect: { result: critical, pow: 10, has: [ceremony-boon] } }
- case: A mule is no load, and a night's lodging is not carried away
  rules: hecatomb
  pc: { coins: 100 }
  steps:
    - { do: buy, args: { ware: night-behind-a-door-that-locks }, expect: { coins: 97 } }
    - { do: remove-item, args: { item: 1 }, expect: { result: refused } }
    - { do: buy, args: { ware: mule }, expect: { coins: 17, load: 0 } }
- case: One roll gives a whole ruin
  rules: hecatomb
  pc: {}
  steps:
    - do: roll-table
      table: sandbox-ruins
      dice: { d12: [4], d10: [2, 1, 10] }
      expect: { rolled: { sandbox-ruins: 4, sandbox-ruin-fall: 2, sandbox-ruin-tenant: 1, sandbox-ruin-secret: 10 } }
- case: The sandbox serves another game
  rules: eremus
  add: [sandbox]
  pc: { class: fighter }
  steps:
    - do: roll-table
      table: sandbox-lost
      dice: { d6: [1, 2, 4], d12: [5] }
      expect: { says: drift 6 miles, rolled: { sandbox-lost: 3, sandbox-astray: 5 } }
- case: Days spent on a wound that magic closed do not count for the next
  rules: hecatomb
  pc: { hp: [9, 10] }
  steps:
    - { do: rest, days: 6 }
    - { do: heal, amount: 1 }
    - { do: damage, amount: 3 }
    - { do: rest, days: 6, expect: { hp: 7 } }
    - { do: rest, days: 1, dice: { d3: [2] }, expect: { hp: 9 } }
- case: There is no Idea roll
  rules: hecatomb
  pc: {}
  steps:
    - { do: check, ability: int, expect: { result: refused } }
