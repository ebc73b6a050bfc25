- case: One hit point is still standing
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: damage, amount: 9, expect: { lacks: [dying, unconscious] } }
- case: Exactly 0 bleeds, and scars only on going lower
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: damage, amount: 10, expect: { has: [dying, unconscious], lacks: [scarred] } }
    - { do: attack, expect: { result: refused } }
    - { do: wait, rounds: 1, expect: { hp: -1, has: [scarred] } }
- case: Constitution 10 lives at -4 and dies at -5
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: damage, amount: 14, expect: { lacks: [dead] } }
    - { do: damage, amount: 1, expect: { has: [dead], lacks: [dying] } }
- case: A turn of waiting kills
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: damage, amount: 10 }
    - { do: wait, turns: 1, expect: { hp: -5, has: [dead] } }
- case: A new wound starts the bleeding again
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: damage, amount: 13 }
    - { do: heal, amount: 2, expect: { lacks: [dying] } }
    - { do: damage, amount: 1, expect: { has: [dying] } }
- case: Someone spared stops bleeding
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: damage, amount: 15, answers: { death: false }, expect: { has: [unconscious], lacks: [dead, dying] } }
- case: A week of adventuring is no bed rest
  rules: eremus
  settings: { bleeding-out.penalty: 4 }
  pc: { class: fighter, has: [recovering] }
  steps:
    - { do: wait, days: 8, expect: { has: [recovering], attack: -4, ac: 6 } }
- case: With Grit, bleeding takes Flesh below 0 and rolls no wound
  rules: flesh-and-grit
  add: [bleeding-out]
  pc: { class: fighter, grit: 2, flesh: 3 }
  steps:
    - { do: damage, amount: 6, expect: { flesh: -1, has: [dying], rolled: {} } }
    - { do: wait, rounds: 1, expect: { flesh: -2 } }
- case: A 2 is never a fumble
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 20, dice: { d20: [2] }, expect: { result: miss, rolled: {} } }
- case: Without an AC a natural 1 asks only yes or no
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, dice: { d20: [1] }, answers: { fumbled: false }, expect: { result: miss } }
    - { do: attack, dice: { d20: [1] }, answers: { fumbled: true }, expect: { result: fumble } }
- case: Fumble 2, costs nothing
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 2] }, expect: { result: fumble, rolled: { fumbles: 1 }, attack: 0, ac: 10, hp: 10 } }
- case: Fumble 3, spoils the next attack, however late
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 3] }, expect: { result: fumble, rolled: { fumbles: 3 }, attack: -2 } }
    - { do: wait, hours: 2, expect: { attack: -2 } }
    - { do: attack, ac: 10, dice: { d20: [11] }, expect: { result: miss, attack: 0 } }
- case: Fumble 5, damages the weapon until it is repaired
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 5] }, expect: { result: fumble, rolled: { fumbles: 5 }, damage.1-melee: -1 } }
    - { do: rest, days: 1 }
    - { do: attack, ac: 10, dice: { d20: [10], d8: [5] }, expect: { amount: 4 } }
    - { do: repair-weapon, args: { item: 1 }, expect: { damage.1-melee: 0 } }
- case: Fumble 8, sticks the weapon
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 8] }, expect: { result: fumble, rolled: { fumbles: 7 }, has: [weapon-stuck] } }
    - { do: attack, expect: { result: refused } }
    - { do: free-weapon }
    - { do: attack, ac: 10, dice: { d20: [10] }, expect: { result: hit } }
- case: Fumble 9, flings the weapon
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 9], d10: [7] }, expect: { result: fumble, rolled: { fumbles: 9 }, says: 7 feet, load: 0 } }
    - { do: recover-weapon, expect: { load: 60 } }
- case: Fumble 12, opens your guard until you are hit
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 12] }, expect: { result: fumble, rolled: { fumbles: 11 }, ac: 8 } }
    - { do: damage, amount: 1, expect: { ac: 10 } }
- case: Fumble 13, gives the foe a free attack
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 13] }, expect: { result: fumble, rolled: { fumbles: 13 }, says: free attack } }
- case: Fumble 16, floors you for a round
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 16] }, expect: { result: fumble, rolled: { fumbles: 15 }, has: [prone] } }
    - { do: wait, rounds: 1, expect: { lacks: [prone] } }
- case: Fumble 17, hits your own AC
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 17, 10], d8: [6] }, expect: { result: fumble, rolled: { fumbles: 17 }, hp: 4 } }
- case: Fumble 18, misses your own AC
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 18, 9] }, expect: { result: fumble, rolled: { fumbles: 17 }, hp: 10 } }
- case: Fumble 19, swings at an ally
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 19, 14], d8: [6] }, answers: { ally: true }, expect: { result: fumble, rolled: { fumbles: 19 }, hp: 10, says: their AC is 14 or less } }
- case: Fumble 20, hurts you with no ally near
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 20], d8: [6] }, answers: { ally: false }, expect: { result: fumble, rolled: { fumbles: 19 }, hp: 4 } }
- case: Fumble 10, has no weapon to fling
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 10] }, expect: { result: fumble, rolled: { fumbles: 9 }, says: bare hands } }
- case: Disarming needs a weapon as long, held in one hand
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: disarm, answers: { length: long }, expect: { result: refused } }
    - { do: disarm, answers: { length: two-handed }, expect: { result: refused } }
    - { do: disarm, answers: { length: medium }, dice: { d20: [15] }, expect: { says: at its feet } }
    - { do: disarm, answers: { length: short }, dice: { d20: [20], d10: [6] }, expect: { result: hit, says: 6 feet away } }
- case: Tripping needs legs, and each past two helps the foe
  rules: eremus
  pc: { class: fighter, gear: [staff] }
  steps:
    - { do: trip, answers: { legs: 0 }, expect: { result: refused } }
    - { do: trip, answers: { legs: 2 }, dice: { d20: [15] }, expect: { says: "paralysis, or falls" } }
    - { do: trip, answers: { legs: 4 }, dice: { d20: [15] }, expect: { says: at +2 } }
- case: A sword hooks no leg unless the GM says so
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: trip, answers: { hooks: false }, expect: { result: refused } }
- case: Resisting a disarm or a trip is a save against paralysis
  rules: eremus
  pc: { class: fighter, gear: [sword] }
  steps:
    - { do: resist-disarm, dice: { d20: [14] }, expect: { load: 60 } }
    - { do: resist-disarm, dice: { d20: [13] }, expect: { load: 0 } }
    - { do: resist-trip, dice: { d20: [14] }, expect: { lacks: [prone] } }
    - { do: resist-trip, dice: { d20: [13] }, expect: { has: [prone] } }
- case: Two hands cannot be disarmed
  rules: eremus
  pc: { class: fighter, gear: [two-handed-sword] }
  steps:
    - { do: resist-disarm, expect: { result: refused } }
- case: A grapple is won, drawn or lost on hit dice
  rules: eremus
  pc: { class: fighter, level: 2 }
  steps:
    - { do: grapple, dice: { d20: [12], d8: [4, 3] }, answers: { foe: 6 }, expect: { result: success } }
    - { do: grapple, dice: { d20: [12], d8: [4, 3] }, answers: { foe: 9, helped: true, allies: 2 }, expect: { says: Neither side, lacks: [stunned] } }
    - { do: grapple, dice: { d20: [12], d8: [4, 3] }, answers: { foe: 8 }, expect: { result: failure, has: [stunned] } }
- case: The pinned may break free, or be knocked out
  rules: eremus
  pc: { class: cleric, level: 3 }
  steps:
    - { do: resist-grapple, dice: { d6: [2, 2, 2] }, answers: { foe: 7 }, expect: { has: [overborne] } }
    - { do: resist-grapple, dice: { d6: [2, 2, 3] }, answers: { foe: 7 }, expect: { has: [overborne] } }
    - { do: resist-grapple, dice: { d6: [2, 3, 3] }, answers: { foe: 7 }, expect: { lacks: [overborne] } }
    - { do: resist-grapple, answers: { foe: 7 } }
    - { do: be-knocked-out, dice: { d6: [2] }, expect: { has: [unconscious], lacks: [overborne] } }
- case: A shield parries missiles, and a parry forbids attacking
  rules: eremus
  pc: { class: fighter, str: 16, gear: [sword, shield] }
  steps:
    - { do: parry, expect: { amount: 2, ac: 13, ac.ranged: 13 } }
    - { do: attack, expect: { result: refused } }
- case: A weak parry costs nothing
  rules: eremus
  pc: { class: fighter, str: 5, gear: [sword] }
  steps:
    - { do: parry, expect: { amount: 0, ac: 10 } }
- case: A club gains nothing on metal, but cracks a shell
  rules: eremus
  pc: { class: fighter, gear: [club] }
  steps:
    - { do: attack, ac: 14, foe: chain-mail, dice: { d20: [13] }, expect: { result: miss } }
    - { do: attack, ac: 14, foe: shell, dice: { d20: [12] }, expect: { result: hit } }
- case: A mace stuns on 20, and knocks out the stunned
  rules: eremus
  pc: { class: fighter, gear: [mace] }
  steps:
    - { do: attack, ac: 14, dice: { d20: [19] }, expect: { result: hit } }
    - { do: attack, ac: 20, dice: { d20: [20], d6: [2, 5] }, expect: { result: critical, amount: 2, says: stunned for 5 rounds } }
    - { do: attack, ac: 21, dice: { d20: [20] }, expect: { result: hit } }
    - { do: attack, ac: 14, options: { stunned: true }, dice: { d20: [14], d6: [2, 3] }, expect: { says: out for 3 turns } }
- case: A spear impales only on a 19 or 20 that hits
  rules: eremus
  pc: { class: fighter, gear: [spear] }
  steps:
    - { do: attack, ac: 10, dice: { d20: [18] }, expect: { result: hit } }
    - { do: attack, ac: 20, dice: { d20: [19] }, expect: { result: miss } }
    - { do: attack, ac: 21, dice: { d20: [20] }, expect: { result: hit } }
    - { do: attack, dice: { d20: [19] }, answers: { hits: true }, expect: { result: critical, says: impaled } }
- case: A pole-arm asks how it strikes, and its haft is a staff
  rules: eremus
  pc: { class: fighter, gear: [pole-arm] }
  steps:
    - { do: attack, ac: 10, answers: { type: slashing }, dice: { d20: [20], d10: [6] }, expect: { amount: 12 } }
    - { do: attack, ac: 10, answers: { type: piercing }, dice: { d20: [20], d10: [6] }, expect: { amount: 6 } }
    - { do: attack, ac: 10, options: { haft: true }, dice: { d20: [12], d4: [3] }, expect: { says: 3 bludgeoning } }
- case: Suffering two crushing blows
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: suffer-blow, answers: { type: bludgeoning, amount: 2 }, dice: { d6: [3] }, expect: { hp: 8, has: [stunned] } }
    - { do: suffer-blow, answers: { type: bludgeoning, amount: 2 }, expect: { has: [knocked-out] } }
- case: Being impaled hurts again until the weapon is out
  rules: eremus
  pc: { class: fighter, hp: 20 }
  steps:
    - { do: suffer-blow, answers: { type: piercing, amount: 2, dice: d8 }, expect: { has: [impaled] } }
    - { do: strain, dice: { d8: [3] }, expect: { hp: 15, has: [impaled] } }
    - { do: wrench-out, dice: { d8: [4] }, expect: { hp: 11, lacks: [impaled] } }
    - { do: suffer-blow, answers: { type: piercing, amount: 1 } }
    - { do: ease-out, expect: { hp: 10, lacks: [impaled] } }
- case: A slashing 20 takes a limb only at 0
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: suffer-blow, answers: { type: slashing, amount: 9 }, expect: { lacks: [lost-limb] } }
    - { do: suffer-blow, answers: { type: slashing, amount: 1 }, dice: { d4: [3] }, expect: { has: [lost-limb, dying], speed: 60 } }
- case: Hit points from a new level bring the fallen round
  rules: eremus
  pc: { class: fighter }
  steps:
    - { do: damage, amount: 10 }
    - { do: level-up, dice: { d8: [4] }, expect: { hp: 4, has: [recovering], lacks: [dying] } }
- case: A fumble with the last flask still befalls the thrower
  rules: eremus
  pc: { class: fighter, gear: [oil] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [1, 17, 15], d8: [7] }, expect: { hp: 3 } }
- case: Healing wakes someone who is still marked as dying above 0
  rules: eremus
  pc: { class: fighter, hp: [4, 10], has: [dying] }
  steps:
    - { do: heal, amount: 1, expect: { has: [recovering], lacks: [dying] } }
