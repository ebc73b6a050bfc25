- case: A quick knave is of level 1
  rules: knave
  quick: 40
  expect: { level: 1, xp: 0, xp.next: 1000 }
- case: Saves know no naturals
  rules: knave
  pc: { dex: 20, wis: 11 }
  steps:
    - { do: save, save: dex, dc: 10, dice: { d20: [1] }, expect: { result: success } }
    - { do: save, save: wis, dc: 21, dice: { d20: [20] }, expect: { result: failure } }
- case: A helmet and a shield add 1 each to any armour
  rules: knave
  pc: { con: 16, gear: [chain, helmet, shield] }
  expect: { ac: 16, slots: 5, quality.armour: 5 }
- case: Shots go by Wisdom
  rules: knave
  pc: { str: 15, wis: 12, gear: [bow] }
  expect: { attack: 2, slots: 2 }
  steps:
    - { do: attack, ac: 12, dice: { d20: [11], d6: [4] }, expect: { result: hit, amount: 4 } }
- case: Bare hands deal a d4, and two on a 20
  rules: knave
  steps:
    - { do: attack, ac: 25, dice: { d20: [20], d4: [4, 2] }, expect: { result: critical, amount: 6, says: foe’s armour } }
    - { do: attack, ac: 11, dice: { d20: [1] }, expect: { result: miss } }
- case: The table can give bare hands another die
  rules: knave
  settings: { knave.fists: 2 }
  steps:
    - { do: attack, ac: 11, dice: { d20: [15], d2: [2] }, expect: { amount: 2 } }
- case: The ideal weapon adds a die
  rules: knave
  pc: { gear: [mace] }
  steps:
    - { do: attack, ac: 11, options: { ~ideal-weapon: true }, dice: { d20: [15], d8: [2, 7] }, expect: { amount: 9 } }
- case: A weapon at quality 0 is gone
  rules: knave
  pc: { str: 20, gear: [sword] }
  steps:
    - { do: attack, ac: 5, times: 2, expect: { result: miss, quality.weapon: 1, slots: 2 } }
    - { do: attack, ac: 5, expect: { quality.weapon: 0, slots: 0 } }
    - { do: undo, expect: { quality.weapon: 1, slots: 2 } }
- case: Defending must beat the attacker’s defence
  rules: knave
  pc: { gear: [brigandine, shield] }
  steps:
    - { do: defend, dc: 13, dice: { d20: [9] }, expect: { result: failure, quality.armour: 4 } }
    - { do: defend, dc: 13, dice: { d20: [10] }, expect: { result: success } }
    - { do: defend, dc: 30, dice: { d20: [20] }, expect: { result: success, says: foe’s weapon } }
- case: A 1 to defend wears body armour away, and spares the helmet
  rules: knave
  pc: { gear: [helmet, gambeson] }
  steps:
    - { do: defend, dc: 2, dice: { d20: [1] }, expect: { result: failure, quality.armour: 2, ac: 13 } }
    - { do: damage, amount: 1, critical: true, expect: { quality.armour: 1 } }
    - { do: defend, dc: 12, expect: { ac: 12, slots: 1 } }
    - { do: defend, dc: 12, expect: { ac: 12, slots: 1 } }
- case: Mending costs a tenth of the price for each point
  rules: knave
  pc: { gear: [brigandine], coins: 60 }
  steps:
    - { do: ~repair, args: { item: 1 }, expect: { result: refused } }
    - { do: defend, dc: 12, times: 2 }
    - { do: ~repair, args: { item: 1 }, expect: { quality.armour: 3, coins: 10 } }
    - { do: ~repair, args: { item: 1 }, expect: { result: refused, quality.armour: 3 } }
- case: The unconscious stay so until healed, and the raised wake
  rules: knave
  pc: { hp: 3, gear: [sword] }
  steps:
    - { do: damage, amount: 3 }
    - { do: attack, expect: { result: refused } }
    - { do: rest, nights: 2, expect: { hp: 0, has: [unconscious] } }
    - { do: damage, amount: 1, expect: { has: [dead] } }
    - { do: raise, expect: { hp: 1, lacks: [dead, unconscious] } }
- case: Part of a hundred coins fills a slot, and excess is refused
  rules: knave
  pc: { con: 11, items: 9, coins: 101 }
  expect: { slots: 11, slots.max: 11 }
  steps:
    - { do: coins, args: { coin: cp, by: 99 }, expect: { slots: 11 } }
    - { do: coins, args: { coin: gp, by: 1 }, expect: { result: refused } }
    - { do: buy, args: { ware: rope }, expect: { result: refused, coins: 200 } }
- case: Each night eats a ration, and a town needs none
  rules: knave
  pc: { con: 11, hp: [1, 30], gear: [rations, rations, rations] }
  steps:
    - { do: rest, hours: 1, town: true, expect: { hp: 1, slots: 3 } }
    - { do: rest, nights: 2, dice: { d8: [3, 4] }, expect: { hp: 10, slots: 1 } }
    - { do: rest, nights: 1, town: true, expect: { hp: 30, slots: 1 } }
- case: A lower roll still gives 1 hit point, and an equal one none
  rules: knave
  pc: { hp: 8 }
  steps:
    - { do: xp, amount: 1000, expect: { xp: 1000, level: 1 } }
    - { do: level-up, abilities: [str, dex, con], dice: { d8: [3, 4] }, expect: { hp.max: 9 } }
    - { do: level-up, abilities: [str, dex, con], dice: { d8: [3, 3, 3] }, expect: { hp.max: 9, str: 12 } }
- case: A level raises three different abilities, and none past 20
  rules: knave
  pc: { str: 20 }
  steps:
    - { do: level-up, abilities: [str, dex, con], expect: { result: refused, level: 1 } }
    - { do: level-up, abilities: [dex, dex, con], expect: { result: refused } }
- case: A lost level takes back its hit points, abilities and slot
  rules: knave
  pc: { con: 12, hp: 5 }
  steps:
    - { do: level-up, abilities: [con, int, cha], dice: { d8: [8, 6] }, expect: { hp: 14, slots.max: 13 } }
    - { do: level-down, expect: { level: 1, hp: 5, hp.max: 5, con: 12, int: 10, slots.max: 12, xp.next: 1000 } }
- case: Each book works once until a night renews it
  rules: knave
  pc: { gear: [spellbook, spellbook] }
  steps:
    - { do: cast, times: 2, expect: { result: success, slots: 2 } }
    - { do: cast, expect: { result: refused } }
    - { do: wait, days: 1 }
    - { do: cast, expect: { result: refused } }
    - { do: rest, nights: 1 }
    - { do: cast, expect: { result: success } }
- case: A spell lasts a turn for each level
  rules: knave
  pc: { level: 3, gear: [spellbook] }
  steps:
    - { do: cast, spell: haste }
    - { do: wait, turns: 2, expect: { running: [haste] } }
    - { do: wait, turns: 1, expect: { running: [] } }
- case: A knave may start with coin and sturdy hit points
  rules: knave
  settings: { knave.coin-start: true, knave.sturdy-start: true }
  quick: 10
  expect: { ac: 11, carried.items: 0 }
  steps:
    - { do: damage, amount: 4, expect: { lacks: [unconscious, dead] } }
