- case: When the third roll misses, the d100 is rolled
  rules: commoners
  pc: { class: fighter, level: 5, gear: [longsword] }
  steps:
    - { do: attack, ac: 15, dice: { d20: [20, 20, 9], d100: [71] }, expect: { rolled: { crit-chart: 71 }, amount: 4 } }
- case: A natural 20 adds nothing to the roll that confirms it
  rules: commoners
  pc: { class: fighter, gear: [longsword] }
  steps:
    - { do: attack, dice: { d20: [20, 1] }, expect: { result: hit, says: makes it 31 } }
    - { do: attack, ac: 15, dice: { d20: [20, 13] }, expect: { result: hit } }
    - { do: check, ability: str, dc: 21, dice: { d20: [20] }, expect: { result: failure } }
- case: Wounds add their bleeding, and rest does not stop it
  rules: commoners
  pc: { class: fighter, hp: 40 }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [41], d12: [5] } }
    - { do: suffer-crit, amount: 1, dice: { d100: [71], d12: [5] } }
    - { do: rest, rounds: 2, expect: { hp: 27, has: [bleeding] } }
    - { do: bind-wounds, expect: { lacks: [bleeding] } }
    - { do: heal, amount: 20, expect: { has: [crippled], lacks: [wound] } }
- case: Armour cannot lose more than its bonus, and can be repaired
  rules: commoners
  pc: { class: fighter, hp: 40, gear: [leather] }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [1], d12: [8] }, expect: { ac: 11, ac.touch: 10 } }
    - { do: suffer-crit, amount: 1, dice: { d100: [71], d12: [8] }, expect: { ac: 10 } }
    - { do: heal, amount: 20, expect: { ac: 10 } }
    - { do: repair-armour, args: { item: 1 }, expect: { ac: 12 } }
- case: A crippled arm cannot attack, but the other can
  rules: commoners
  pc: { class: fighter, hp: 40, gear: [longsword] }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [71], d12: [9, 1] } }
    - { do: attack, expect: { result: refused } }
    - { do: attack, options: { other-hand: true }, dice: { d20: [10] }, expect: { says: hits AC 7 } }
- case: The other arm matters to a two-handed weapon
  rules: commoners
  pc: { class: fighter, hp: 40, gear: [greataxe] }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [41], d12: [9, 7] }, expect: { attack: -1 } }
    - { do: suffer-crit, amount: 1, dice: { d100: [71], d12: [9, 7] } }
    - { do: attack, expect: { result: refused } }
- case: A crippled jaw casts no spells
  rules: commoners
  pc: { class: wizard, int: 12, hp: 40 }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [71], d12: [12, 10] } }
    - { do: cast, level: 1, expect: { result: refused, says: cannot speak } }
- case: Called shots, made and suffered
  rules: commoners
  drop: [crit-chart]
  pc: { class: fighter, level: 5, gear: [longsword] }
  steps:
    - { do: attack, ac: 10, called: knee, dice: { d20: [14] }, expect: { says: speed −5 ft, speed: 30 } }
    - { do: suffer-called-shot, answers: { place: left knee, amount: 2 }, expect: { hp: 8, speed: 25 } }
- case: A commoner keeps the level
  rules: commoners
  pc: { class: commoner, xp: 1000, hp: 4 }
  steps:
    - { do: level-up, path: keep, class: fighter, dice: { d10: [6] }, expect: { level: 2, xp: 1000, hp.max: 10, attack: 1 } }
- case: A commoner stays one, counts a 1 on the d4, and can go back
  rules: commoners
  pc: { class: commoner, xp: 1000, hp: 4 }
  steps:
    - { do: level-up, path: stay, dice: { d4: [1, 3] }, expect: { level: 2, hit-dice: 3, hp.max: 8, feats: 1 } }
    - { do: level-down, expect: { level: 1, hit-dice: 1, hp.max: 4 } }
- case: Trading up keeps wounds, and frees the skill points
  rules: commoners
  pc: { class: commoner, xp: 1000, hp: [1, 4], skills: { climb: 4 } }
  steps:
    - { do: level-up, path: trade, class: rogue, expect: { hp: 3, hp.max: 6, skill.climb: 0, skill-points: 32, xp: 0 } }
- case: A warrior of level 20 has thirty class levels
  rules: commoners
  pc: { class: warrior, level: 20 }
  expect: { level: 20, hit-dice: 30, attack: 30, feats: 7, ranks.max: 33 }
- case: A round has room for so many spells
  rules: commoners
  pc: { class: cleric, level: 8, wis: 16 }
  steps:
    - { do: prepare, spells: [bane, bane, bane, bane] }
    - { do: start-fight }
    - { do: cast, level: 1, times: 2, expect: { says: 2 of 2 this round } }
    - { do: cast, level: 1, expect: { result: refused } }
    - { do: wait, rounds: 1 }
    - { do: cast, level: 1, expect: { result: success } }
- case: Haste adds an attack at the full bonus
  rules: commoners
  pc: { class: fighter, gear: [longsword], has: [hasted] }
  steps:
    - { do: full-attack, dice: { d20: [5, 10] }, expect: { says: 'Longsword 2: hits AC 11' } }
- case: A crossbow's Dexterity penalty is multiplied too
  rules: commoners
  pc: { class: fighter, dex: 8, gear: [heavy-crossbow] }
  steps:
    - { do: attack, ac: 10, dice: { d20: [19, 19], d10: [5, 5] }, expect: { amount: 8 } }
- case: A reroll takes back a death
  rules: commoners
  pc: { class: fighter, hp: 40, rerolls: 1 }
  steps:
    - { do: suffer-crit, amount: 3, dice: { d100: [97], d12: [5] }, expect: { has: [dead] } }
    - { do: reroll, dice: { d100: [12], d12: [7] }, expect: { hp: 34, rerolls: 0, lacks: [dead] } }
- case: A reroll of the damage leaves the attack, and the GM's roll costs one too
  rules: commoners
  pc: { class: fighter, gear: [greatsword] }
  steps:
    - { do: game-night, times: 2, expect: { rerolls: 2 } }
    - { do: attack, ac: 10, dice: { d20: [15], d6: [1, 1] } }
    - { do: reroll, answers: { roll: '1' }, dice: { d6: [6, 5] }, expect: { result: hit, amount: 11 } }
    - { do: reroll-the-gm, expect: { rerolls: 0 } }
- case: Rerolls need not keep
  rules: commoners
  settings: { rerolls.keep: false }
  pc: { class: fighter, rerolls: 1 }
  steps:
    - { do: game-night, expect: { rerolls: 1 } }
- case: A trait buys into a skill
  rules: commoners
  pc: { class: fighter }
  steps:
    - { do: choose-traits, answers: { trait-skills: [spot, heal] }, expect: { skill.spot: 1 } }
    - { do: train-skills, answers: { skills: { spot: 4 } }, expect: { skill.spot: 5, says: 4 points left } }
    - { do: choose-traits, expect: { result: refused } }
- case: Both traits and a reroll buy real base attack bonus
  rules: commoners
  pc: { class: cleric, level: 7, rerolls: 1 }
  steps:
    - { do: choose-traits, answers: { traits: martial }, expect: { attack.base: 6, spells-per-round: 2, rerolls: 0 } }
- case: Favoured levels give a hit point or a skill point
  rules: commoners
  pc: { class: fighter }
  steps:
    - { do: favour-class, answers: { favoured-class: fighter, favoured: skill-points }, expect: { skill-points: 9 } }
    - { do: level-up, dice: { d10: [5] }, answers: { favoured: hp.max }, expect: { hp: 16, hp.max: 16 } }
    - { do: level-up, class: wizard, expect: { hp.max: 17 } }
    - { do: level-down, times: 2, expect: { hp.max: 10, skill-points: 9 } }
- case: A score drifts, and the journal keeps the reason
  rules: commoners
  pc: { class: fighter }
  steps:
    - { do: drift, answers: { ability: con, rises: false, reason: A hungry winter }, expect: { con: 9, says: A hungry winter } }
- case: Severity sets a printed range
  rules: commoners
  pc: { class: commoner }
  steps:
    - { do: roll-flaw, dice: { d6: [3], d100: [92], d10: [6] }, expect: { has: [religious] } }
    - { do: coins, args: { coin: gp, by: 100 }, expect: { says: 15 gp of it } }
    - { do: pay-share, args: { share: 1500, to: your tithe }, expect: { coins: 85 } }
    - { do: roll-flaw, dice: { d6: [3], d100: [44], d10: [9] } }
    - { do: see-gore, dice: { d20: [19] }, expect: { says: against 25 } }
- case: A repeated flaw, or one for the strong, rolls again
  rules: commoners
  pc: { class: fighter, str: 13, has: [insulter] }
  steps:
    - { do: roll-flaw, dice: { d6: [3], d100: [9, 14, 16] }, expect: { has: [technician], lacks: [warrior-narcissist] } }
- case: A rulebook can allow the mature flaws
  rules: commoners
  settings: { flaws.mature: true }
  pc: { class: commoner }
  steps:
    - { do: roll-flaw, dice: { d6: [6], d100: [46] }, expect: { has: [despoiler] } }
- case: The robbers are counted with their row
  rules: commoners
  pc: { class: commoner }
  steps:
    - { do: robbers, dice: { d100: [21], d8: [3, 4] }, expect: { says: 7 archers } }
- case: Table rulings remind on the move that they concern
  rules: commoners
  pc: { class: fighter, coins: 50, gear: [longsword, shortbow] }
  steps:
    - { do: buy, args: { ware: potion-of-cure-light-wounds }, expect: { says: Hardly any exist } }
    - { do: start-fight }
    - { do: attack, options: { charge: true }, expect: { says: before a charge, ac: 8 } }
    - { do: attack, args: { attack: 2-ranged }, expect: { says: spoil a long shot } }
    - { do: place-item, args: { item: 1, place: hand }, expect: { says: Drawing a weapon } }
    - { do: quaff, expect: { says: Both provoke } }
    - { do: step, expect: { says: levelled at you } }
    - { do: skill, skill: hide, expect: { says: Nobody sees all around } }
- case: In B/X the chart confirms with a second attack roll, and doubles
  rules: eremus
  add: [crit-chart]
  pc: { class: fighter, hp: 20, gear: [sword] }
  steps:
    - { do: attack, ac: 12, dice: { d20: [20, 12], d100: [41], d12: [5], d8: [1, 2, 3] }, expect: { amount: 6 } }
    - { do: attack, ac: 12, dice: { d20: [20, 11] }, expect: { result: hit, rolled: {} } }
    - { do: suffer-crit, amount: 2, dice: { d100: [91], d12: [5] }, expect: { hp: -1, has: [dying, bleeding] } }
- case: With Grit, a suffered critical and its bleeding come off Flesh
  rules: flesh-and-grit
  add: [crit-chart]
  pc: { class: fighter }
  steps:
    - { do: suffer-crit, amount: 1, dice: { d100: [41], d12: [5] }, expect: { flesh: 7, grit: 10, save.doom: 14 } }
    - { do: wait, rounds: 2, expect: { flesh: 5, grit: 10 } }
- case: In the funnel a flaw reaches the score of the same role
  rules: terminus
  add: [flaws, rerolls, called-shots, attribute-drift]
  pc: { has: [worn-out], rerolls: 1 }
  expect: { agi: 9, sta: 9, str: 9 }
- case: A flaw's Will save is the save against magic in B/X
  rules: eremus
  add: [flaws]
  pc: { class: fighter, has: [haunted-by-past-actions] }
  steps:
    - { do: rest, nights: 1, dice: { d20: [15] }, expect: { str: 8 } }
    - { do: rest, nights: 1, dice: { d20: [16] }, expect: { str: 10 } }
- case: One's own Heal check stops the bleeding
  rules: commoners
  pc: { class: fighter }
  steps:
    - { do: suffer-crit, amount: 2, dice: { d100: [41], d12: [7] } }
    - { do: skill, skill: heal, dice: { d20: [14] }, expect: { has: [bleeding] } }
    - { do: skill, skill: heal, dice: { d20: [15] }, answers: { own-wounds: false }, expect: { has: [bleeding] } }
    - { do: skill, skill: heal, dc: 15, dice: { d20: [15] }, expect: { lacks: [bleeding] } }
- case: A sleepless night adds no fatigue to exhaustion
  rules: commoners
  pc: { class: fighter, has: [exhausted, sleepless] }
  expect: { str: 4, dex: 4 }
- case: A class that lists no skills can still spend its traits on them
  rules: commoners
  pc: { class: knight }
  steps:
    - { do: choose-traits, answers: { trait-skills: [ride, spot] }, expect: { skill.ride: 1, skill.spot: 1 } }
- case: The unconscious do not roll for the chokes
  rules: commoners
  pc: { class: fighter, has: [the-chokes] }
  steps:
    - { do: start-fight, dice: { d20: [10, 10] } }
    - { do: damage, amount: 11 }
    - { do: wait, rounds: 1, expect: { lacks: [frozen] } }
